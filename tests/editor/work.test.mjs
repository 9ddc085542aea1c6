// In mid-game, and when things go wrong, nothing is lost and nothing else is changed.
import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { SERVER_ONLY, start } from "./session.mjs";

const GAME = `# A game.
board: {size: 7x7}
position: {red: b2, black: d1, gold: c3, silver: g7 a7}
turns:
  - moves: [b2-b3]  # first
    # about the caption
    caption: |  # kept
      Red steps up.
    expect: {steps: 1}  # one
  - moves: [g7-g6]
    caption: Silver waits.
  - moves: [d1-d3]
    expect: {removed: c3}
`;

async function downloaded(page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click("#trouble button:has-text('Download')"),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("words typed into a broken file, or too many, are kept until they can be written", async (t) => {
  const { page, saved, choose } = await start(t, GAME);
  await choose("turns", 2);
  await choose("modes", "tell");
  await page.click("#toggle-yaml");
  await page.fill("#text", GAME.replace("black", "blak"));
  await page.fill("#caption-en", "Silver\nruns.");
  await page.waitForSelector("#saved[data-state=unsaved]");
  assert.match(await downloaded(page), /blak[^]*\n# Silver\n# runs\.\n$/);
  await page.fill("#text", GAME);
  assert.equal(await saved(), GAME.replace("Silver waits.", '"Silver\\nruns."'));

  await page.fill("#caption-en", "x".repeat(2001));
  await page.waitForSelector("#trouble:has-text('2,000')");
  for (const turn of [1, 2]) await choose("turns", turn);
  await page.waitForSelector("#saved[data-state=unsaved]");
  assert.equal((await page.inputValue("#caption-en")).length, 2001);
  await page.fill("#caption-en", "Short.");
  assert.match(await saved(), /Short\./);
});

test("after a restart on the same port, the new page offers the work", SERVER_ONLY, async (t) => {
  const { page, path, saved, choose, stop, restart } = await start(t, GAME);
  await choose("modes", "tell");
  await saved();
  await stop();
  await page.fill("#caption-en", "Typed in the dark");
  await page.waitForSelector("#saved[data-state=unsaved]");
  assert.match(await downloaded(page), /# Typed in the dark/);
  appendFileSync(path, "# meanwhile\n");
  const address = await restart();
  await page.waitForSelector("#trouble:has-text('new address')");
  page.on("dialog", (dialog) => dialog.accept());
  await page.reload();
  assert.match(await page.textContent("body"), /new address/);
  await page.goto(address);
  await page.click("#rescue");
  await page.waitForSelector("#trouble", { state: "hidden" });
  assert.equal(await saved(), `${GAME}    caption: Typed in the dark\n# meanwhile\n`);
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
});

test(
  "waiting words and the choice of a turn follow it when another program puts a turn before it",
  SERVER_ONLY,
  async (t) => {
    const { page, path, saved, choose, stop, restart } = await start(t, GAME);
    const withWhatIf = (text) => text.replace("  - moves: [d1-d3]", "  - {undo: true, moves: [d1-e1]}\n$&");
    await choose("modes", "tell");
    await saved();
    await stop();
    await page.fill("#caption-en", "The kill");
    await page.waitForSelector("#trouble:has-text('start Batog again')");
    writeFileSync(path, withWhatIf(GAME));
    page.on("dialog", (dialog) => dialog.accept());
    await page.goto(await restart());
    await page.click("#rescue");
    await page.waitForSelector("#trouble", { state: "hidden" });
    const told = `${withWhatIf(GAME)}    caption: The kill\n`;
    assert.equal(await saved(), told);

    writeFileSync(path, withWhatIf(told));
    await page.waitForSelector("#notice:has-text('elsewhere')");
    assert.equal(await page.getAttribute("#turns [aria-current=true]", "value"), "5");

    await choose("modes", "tell");
    await choose("turns", 3);
    await page.fill("#caption-en", "x".repeat(2001));
    await page.waitForSelector("#saved[data-state=unsaved]");
    writeFileSync(path, GAME);
    await page.waitForSelector("#trouble:has-text('no longer in the file')");
    assert.equal(await page.inputValue("#caption-en"), "");
    assert.match(await downloaded(page), /# x{2001}/);
  },
);

test("unsaved work in the browser's format 1 opens, and is merged with the file", async (t) => {
  const { page, saved } = await start(t, `${GAME}# theirs\n`.replace("Red steps up.", "Красные идут."));
  const unwritten = [
    { turn: 2, text: GAME, key: "caption", lang: "en", value: "Mine", was: "Silver waits.", reason: "" },
    { turn: 1, text: GAME, key: "caption", lang: "ru", value: "Вперёд.", was: "Красные идут.", reason: "" },
  ];
  const folder = SERVER_ONLY.skip
    ? "browser"
    : await page.evaluate(async () => (await import("./state/store.js")).state.folder);
  const work = { format: 1, base: GAME, text: GAME.replace("A game", "My game"), unwritten };
  await page.evaluate(
    (entry) => localStorage.setItem(...entry),
    [`batog-unsaved:${folder}/game.yaml:tab`, JSON.stringify(work)],
  );
  await page.reload();
  await page.click("#rescue");
  await page.waitForSelector("#trouble", { state: "hidden" });
  assert.equal(
    await saved(),
    `${GAME.replace("A game", "My game").replace("Silver waits.", "Mine").replace("Red steps up.", "Вперёд.")}# theirs\n`,
  );
});

test("a claim stays through a move that is taken back, and can be updated or dropped", async (t) => {
  const { page, saved, choose, drag } = await start(t, GAME);
  await page.click("#moves button");
  await page.waitForSelector(".claim:has-text('c3')");
  await drag("d1", "d3");
  assert.match(await saved(), /expect: {removed: c3}/);
  assert.equal(await page.locator(".claim").count(), 0);
  await choose("turns", 1);
  await drag("d1", "d2");
  await page.click(".update-claim");
  assert.match(await saved(), /expect: {steps: 2} {2}# one/);
  await drag("b3", "b4");
  await page.click(".drop-claim");
  assert.doesNotMatch(await saved(), /steps:/);
});

test("only the words change, in the turn that they were typed for", async (t) => {
  const { page, saved, choose } = await start(t, GAME);
  await choose("turns", 1);
  await choose("modes", "tell");
  await page.fill("#caption-en", "");
  await saved();
  await page.locator("#caption-en").pressSequentially("Red goes.");
  const retyped = GAME.replace("Red steps up.", "Red goes.");
  assert.equal(await saved(), retyped);
  await page.route("**/api", (route) => sleep(200).then(() => route.fallback()));
  await choose("turns", 3);
  await page.locator("#caption-en").pressSequentially("Kill");
  await page.click("#add-turn");
  await choose("modes", "tell");
  await page.locator("#caption-en").pressSequentially("New");
  assert.equal(await saved(), `${retyped}    caption: Kill\n  - side: silver-gold\n    moves: []\n    caption: New\n`);
});

test("words wait for their own turn, however many others are gone through first", SERVER_ONLY, async (t) => {
  const { page, saved, choose } = await start(t, GAME);
  let letThrough;
  const held = new Promise((resolve) => (letThrough = resolve));
  await page.route("**/api", (route) => held.then(() => route.fallback()));
  await choose("turns", 3);
  for (const caption of ["Fourth", "Fifth"]) {
    await page.click("#add-turn");
    await choose("modes", "tell");
    await page.fill("#caption-en", caption);
  }
  letThrough();
  const added = (side, caption) => `  - side: ${side}\n    moves: []\n    caption: ${caption}\n`;
  assert.equal(await saved(), GAME + added("silver-gold", "Fourth") + added("red-black", "Fifth"));
});

test("a move is ready before the piece is let go, and is made only then", SERVER_ONLY, async (t) => {
  const { page, saved, choose, drag } = await start(t, GAME);
  await choose("turns", 1);
  await saved();
  const isEdit = (response) => response.request().postData()?.includes('"op":"edit"');

  let prepared = page.waitForResponse(isEdit);
  await drag("b3", "b5", () => prepared.then(() => page.keyboard.press("Escape")));
  assert.equal(await saved(), GAME);

  prepared = page.waitForResponse(isEdit);
  await drag("b3", "a3", () => prepared.then(() => page.route("**/api", (route) => route.abort())));
  assert.equal(await saved(), GAME.replace("[b2-b3]", "[b2-b3, b3-a3]"));
});

test("Undo takes back only one's own edit, and leaves the caret", async (t) => {
  const { page, write, saved, drag } = await start(t, GAME);
  await drag("b3", "a3");
  await write(`${await saved()}# theirs\n`);
  await page.waitForSelector("#notice:has-text('elsewhere')");
  await page.click("#undo");
  assert.equal(await saved(), `${GAME}# theirs\n`);
  await page.click("#toggle-yaml");
  await page.waitForSelector("#text");
  await page.$eval("#text", (field) => [field.focus(), field.setSelectionRange(4, 4)]);
  await page.keyboard.type("big ");
  await page.keyboard.press("Control+z");
  await saved();
  await page.keyboard.type("fine ");
  assert.equal(await saved(), `${GAME.replace("A game", "A fine game")}# theirs\n`);
});

test("a pass gives its moves back, a double click acts once, and a piece dropped outside stays", async (t) => {
  const { page, saved, choose, place } = await start(t, GAME);
  await choose("turns", 1);
  await page.click("#pass");
  await page.click("#confirm-pass");
  assert.doesNotMatch(await saved(), /b2-b3/);
  await page.uncheck("#pass");
  assert.equal(await saved(), GAME);
  await page.mouse.move(...(await place("d1")));
  await page.mouse.down();
  await page.mouse.move(5, 300, { steps: 4 });
  await page.mouse.up();
  assert.equal(await saved(), GAME);
  await page.dblclick("#add-turn");
  assert.equal(await saved(), `${GAME}  - side: silver-gold\n    moves: []\n`);
  await page.dblclick("#delete-turn");
  assert.equal(await saved(), GAME);
  await choose("modes", "tell");
  for (const cell of ["a1", "a2"]) await page.mouse.dblclick(...(await place(cell)));
  await saved();
  await page.dblclick("#marks button >> nth=0", { delay: 100 });
  assert.equal(await saved(), `${GAME}    marks:\n      - circle: a2\n`);
});

test("a double click on a start card makes one empty file", async (t) => {
  const { page, saved } = await start(t);
  await page.dblclick("#starters button[value=empty]", { delay: 120 });
  assert.equal(await saved(), "position: {}\n");
  await page.click("#files");
  await page.waitForSelector("#start[open]");
  assert.deepEqual(await page.locator("#existing .open").allTextContents(), ["game-1.yaml"]);
});

test("a variation is started, planned, promoted and deleted, and undoing all restores the bytes", async (t) => {
  const { page, saved, choose, drag } = await start(t, GAME);
  const tree = () => page.$$eval("#turns button", (buttons) => buttons.map(({ value }) => value).join(" "));
  await choose("turns", 0);
  await drag("d1", "e1");
  await page.waitForSelector("#keep-variation");
  assert.equal(await saved(), GAME);
  await page.click("#keep-variation");
  await saved();
  await choose("turns", 2);
  await page.click("#add-variation");
  await page.selectOption("#die-1", "1");
  await choose("modes", "ask");
  await choose("questions", "most");
  await page.waitForSelector("#answer .words:has-text('Silver-gold:')");
  await page.click("#play-plan");
  assert.match(await saved(), /side: silver-gold\n +moves: \[.+\]\n +roll: \[1, 1\]/);
  await choose("turns", 2);
  await choose("questions", "most");
  await choose("places", "after");
  await page.waitForSelector("#answer .words:has-text('Red-black:')");
  await page.click("#play-plan");
  await saved();
  assert.equal(await tree(), "0 1 1a.1 2 2a.1 3 3a.1");
  await choose("turns", "2a.1");
  await page.click("#promote-variation");
  await saved();
  assert.equal(await tree(), "0 1 1a.1 2 2a.1 2a.2 2a.2a.1");
  await choose("turns", "2a.2");
  await page.click("#delete-variation");
  await saved();
  assert.equal(await tree(), "0 1 1a.1 2");
  while (await page.isEnabled("#undo")) await page.click("#undo").then(saved);
  assert.equal(await saved(), GAME);
});

test("a broken turn is marked, and those after it can be opened", async (t) => {
  const { page, saved, choose, drag } = await start(t, `${GAME}  - moves: [g6-g5]\n`);
  await choose("turns", 1);
  await drag("d1", "e1");
  await page.waitForSelector("#notice:has-text('Turn 3 now breaks a rule')");
  await choose("turns", 3);
  assert.match(await page.textContent(".offending"), /d1-d3/);
  await choose("turns", 4);
  await saved();
  assert.match(await page.textContent("#moves"), /g6-g5/);
});
