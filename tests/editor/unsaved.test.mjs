// Work that is not in the file: Undo takes it back, a clash is shown, and every tab's is offered again.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hands } from "./hands.mjs";
import { SERVER_ONLY, start } from "./session.mjs";

const GAME = `title: Ours
board: {size: 8x8}
position: {red: b2, silver: h8}
turns:
  - moves: [b2-b3]
    caption: First.
  - side: silver-gold
    moves:
      - h8-g8
    caption: Second.
`;
const unsaved = (page) => page.waitForSelector("#saved[data-state=unsaved]");

async function telling(t, options) {
  const session = await start(t, GAME, options);
  session.page.on("dialog", (dialog) => dialog.accept());
  await session.choose("modes", "tell");
  return session;
}

async function leaveWork(page, work) {
  const folder = SERVER_ONLY.skip
    ? "browser"
    : await page.evaluate(async () => (await import("./state/store.js")).state.folder);
  const entry = [
    `batog-unsaved:${folder}/game.yaml:${Math.random()}`,
    JSON.stringify({ format: 1, base: GAME, text: GAME, unwritten: [], ...work }),
  ];
  await page.evaluate((entry) => localStorage.setItem(...entry), entry);
}

test("Undo takes back words that are too long, and Redo brings them again; the last mark stays", async (t) => {
  const { page, saved, drag } = await telling(t);
  await drag("a1", "a4");
  const marked = await saved();
  await page.fill("#caption-en", "x".repeat(2001));
  await unsaved(page);
  await page.keyboard.press("Control+z");
  assert.equal(await saved(), marked);
  assert.equal(await page.inputValue("#caption-en"), "Second.");
  await page.keyboard.press("Control+Shift+z");
  await page.waitForSelector("#drop-words");
  assert.equal((await page.inputValue("#caption-en")).length, 2001);
});

test("in a broken file Undo takes back the typo, and then leaves a saved caption in the file and its box", async (t) => {
  const { page, saved, write, read, idle } = await telling(t);
  await page.fill("#caption-en", "Saved.");
  const broken = `${await saved()}oops: [\n`;
  await write(broken);
  await page.waitForSelector("#error");
  await page.fill("#caption-en", "Saved. Typo");
  await unsaved(page);
  await page.keyboard.press("Control+z");
  await idle();
  assert.equal(await page.inputValue("#caption-en"), "Saved.");
  await page.keyboard.press("Control+z");
  await page.waitForSelector("#notice:has-text('Mend it first')");
  assert.deepEqual([await read(), await page.inputValue("#caption-en")], [broken, "Saved."]);
});

test("with the server stopped, Undo takes back the typo and nothing that is saved", SERVER_ONLY, async (t) => {
  const { page, saved, stop, idle } = await telling(t);
  await page.fill("#title-en", "Saved");
  await saved();
  await stop();
  await page.fill("#caption-en", "Typo");
  await unsaved(page);
  for (const press of [1, 2]) {
    await page.keyboard.press("Control+z");
    await idle();
    assert.deepEqual(
      [await page.inputValue("#caption-en"), await page.inputValue("#title-en")],
      ["Second.", "Saved"],
      `press ${press}`,
    );
  }
  assert.match(await page.textContent("#notice"), /in the file already/);
});

test("unsaved work that adds a move where the file has gained another is a conflict", async (t) => {
  const { page, write, read } = await start(t, GAME);
  const withMove = (move) => GAME.replace("- h8-g8\n", `$&      - ${move}\n`);
  await write(withMove("g8-g7"));
  await leaveWork(page, { text: withMove("g8-f8") });
  await page.reload();
  await page.click("#rescue");
  await page.waitForSelector("#take-theirs");
  assert.equal(await read(), withMove("g8-g7"));
  assert.doesNotMatch(await page.textContent("#moves"), /g7/);
});

for (const [button, kept] of [
  ["#use-my-words", "Mine."],
  ["#use-their-words", "Theirs."],
]) {
  test(`words that come back to a changed caption are shown beside it, and ${button} chooses`, async (t) => {
    const { page, write, saved } = await telling(t);
    await write(GAME.replace("Second.", "Theirs."));
    await leaveWork(page, {
      unwritten: [{ turn: 2, text: GAME, key: "caption", lang: "en", value: "Mine.", was: "Second.", reason: "" }],
    });
    await page.reload();
    await page.click("#rescue");
    await page.waitForSelector(button);
    assert.match(await page.textContent("#trouble"), /In the file: Theirs\..*Yours: Mine\./);
    await page.click(button);
    assert.equal(await saved(), GAME.replace("Second.", kept));
    assert.equal(await page.inputValue("#caption-en"), kept);
  });
}

test("the work of two tabs is marked on the start screen, is not called saved, and comes back whole", async (t) => {
  const { page, saved } = await start(t, GAME);
  await leaveWork(page, {
    unwritten: [{ turn: 1, text: GAME, key: "caption", lang: "en", value: "One.", was: "First.", reason: "" }],
  });
  await leaveWork(page, { text: GAME.replace("Second.", "Two.") });
  await page.reload();
  await page.waitForSelector("#rescue");
  assert.equal(await page.textContent("#saved"), "Not saved");
  await page.click("#files");
  await page.waitForSelector("#existing :text('Unsaved work')");
  await page.click("#start-close");
  await page.click("#rescue");
  await page.waitForSelector("#trouble", { state: "hidden" });
  assert.equal(await saved(), GAME.replace("First.", "One.").replace("Second.", "Two."));
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test("edits far apart, made at once in two tabs, are both kept", async (t) => {
  // Neither tab looks at the file by itself.
  const { page, saved } = await telling(t, { prepare: () => (window.setInterval = () => 0) });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.fill("#title-en", "Theirs");
  await other.waitForSelector("#saved[data-state=saved]");
  await hands(other).idle();
  await page.fill("#caption-en", "Mine.");
  await page.waitForSelector("#notice:has-text('both changes')");
  assert.equal(await saved(), GAME.replace("Ours", "Theirs").replace("Second.", "Mine."));
});

test(
  "a suspended server is shown, the work gets a copy in the browser, and is saved when the server goes on",
  SERVER_ONLY,
  async (t) => {
    const { page, saved, signal } = await telling(t);
    signal("SIGSTOP");
    await page.fill("#caption-en", "Typed meanwhile.");
    await page.waitForSelector("#trouble:has-text('does not answer')");
    await unsaved(page);
    assert.match(await page.evaluate(() => Object.values(localStorage).join()), /Typed meanwhile/);
    signal("SIGCONT");
    assert.equal(await saved(), GAME.replace("Second.", "Typed meanwhile."));
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  },
);
