import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isInReach } from "./hands.mjs";
import { inRepository } from "./programs.mjs";
import { PHONE, start } from "./session.mjs";

const yaml = createRequire(inRepository(".ci/"))("js-yaml");
const textOf = (path) => readFileSync(inRepository(path), "utf8");
const fault = (name) => textOf(`tests/data/learning/${name}.yaml`);

/** By a click, since two taps in a row on one spot count as one. */
const clicker = (page, idle) => (selector) => page.click(selector).then(idle);

test("an exercise is missed, hinted at and solved by touch, and makes no file", async (t) => {
  const { page, press, tap, names, idle } = await start(t, "", PHONE);
  const click = clicker(page, idle);
  await press("#exercises [value='07-close-the-contour']");
  await page.waitForSelector("#check");
  assert.doesNotMatch((await page.textContent("main")) + (await page.innerHTML("#picture")), /\bd5\b/);
  await tap("g2", "e4");
  await press("#check");
  assert.match(await page.textContent(".outcome"), /Not yet.*is open/);
  await press("#undo");
  await press("#hint");
  assert.match(await page.textContent(".outcome"), /g2/);
  await tap("g2", "e5", "e6", "d5");
  await press("#check");
  assert.match(await page.textContent(".outcome.solved"), /Right/);
  await click("#show-answer");
  assert.match(await page.textContent("#lesson"), /On d5 the piece links/);
  await click("#learn-next");
  await page.waitForSelector("#lesson:has-text('Two guards')");
  assert.deepEqual(await names(), []);
});

/** The taps of each turn that the learner plays in the course, in order. */
function tapsOfTheCourse() {
  const files = ["lessons", "exercises"].flatMap((shelf) =>
    readdirSync(inRepository(`scenarios/${shelf}`)).map((name) => `scenarios/${shelf}/${name}`),
  );
  const turns = files.flatMap((file) => yaml.load(textOf(file)).turns).filter(({ grade }) => grade === "good");
  const ends = (move) => (move.move ?? move).split("-").filter((_, at, all) => at === 0 || at === all.length - 1);
  return turns.map(({ moves }) => moves.flatMap(ends));
}

test("on a phone in Russian, one button leads through the whole course, and every task is in sight", async (t) => {
  const { page, idle, tap, press, cellSize } = await start(t, "", { ...PHONE, locale: "ru" });
  const click = clicker(page, idle);
  assert.match(await page.textContent("#about"), /настольная игра/);
  assert.ok(await isInReach(page, "#take-course"));
  await press("#take-course");
  for (const taps of tapsOfTheCourse()) {
    await page.waitForSelector("#guide:has-text('Нажмите на свою фишку')");
    await idle();
    const [task, panel] = await Promise.all(
      [page.locator("#lesson .line-lead").last(), page.locator("#panel")].map((part) => part.boundingBox()),
    );
    const heading = await page.textContent("#files");
    assert.ok(task.y >= panel.y && task.y + task.height <= panel.y + panel.height, heading);
    assert.ok((await cellSize()) >= 20, heading);
    await tap(...taps);
    await click("#check");
    assert.ok(await page.isVisible("#lesson .solved"), heading);
    if (await page.isVisible("#learn-next")) await click("#learn-next");
  }
  await page.waitForSelector("#start[open] .news:has-text('Вы прошли все уроки')");
  await page.reload();
  await click("#files");
  assert.equal(await page.locator("#start .done").count(), 26);
  await click("#take-course:has-text('Сыграть с компьютером')");
  await page.waitForSelector("#game-news:has-text('Ваш ход')");
});

test("an attempt outlasts a reload and a change of language, and what is solved is marked", async (t) => {
  const { page, idle, drag, choose } = await start(t);
  const click = clicker(page, idle);
  await choose("exercises", "06-which-first");
  await page.waitForSelector("#check");
  await idle();
  await drag("a3", "a6");
  await drag("e4", "c6");
  await click("#check");
  assert.match(await page.textContent("#lesson"), /Right.*nowhere to hide.*2 of 2/);
  await drag("c6", "h6");
  await idle();
  await page.reload();
  await page.waitForSelector("#guide:has-text('15 of 20')");
  await click("#check");
  await click("#language");
  await page.waitForSelector(".outcome:has-text('только один нападающий')");
  await drag("a6", "g7");
  await click("#check");
  await page.reload();
  await page.waitForSelector(".outcome.solved");

  await click("#files");
  assert.deepEqual(await page.locator("#start .done").allTextContents(), ["6"]);
  await click("#take-course");
  await page.waitForSelector("#lesson h2:has-text('1')");
});

test("the row of a hidden question follows a change of language", async (t) => {
  const { page, idle, choose } = await start(t, fault("refuted"));
  await choose("modes", "learn");
  await page.waitForSelector("#check");
  await idle();
  // So the new words are on the screen before the turns come again.
  await page.route("**/api", (route) => sleep(200).then(() => route.fallback()));
  await clicker(page, idle)("#language");
  await page.waitForSelector("#check:has-text('Провер')");
  await idle();
  assert.equal(await page.locator("#turns b").last().textContent(), "Вопрос · ход 1");
});

test("progress in the stored format is read, and an exercise's old address opens it", async (t) => {
  const text = "board: {size: 7x7}\nposition: {red: b3, black: d1, gold: c3, silver: g7}\n";
  const attempt = {
    step: 1,
    text: `${text}turns: [{side: red-black, roll: [1, 1], moves: [d1-d2]}]`,
    hints: 0,
    stage: "checked",
  };
  const stored = JSON.stringify({ format: 1, isSolved: true, isHidden: true, attempt });
  const prepare = `localStorage["batog-exercise:0f612266f39c3f69"] = ${JSON.stringify(stored)};
    localStorage["batog-exercise:damaged"] = "{"`;
  const { page } = await start(t, fault("spoil"), { prepare });
  await page.waitForSelector("#lesson h2:has-text('solved')");
  await page.waitForSelector(".outcome:has-text('diagonal neighbour (d2)')");
  await page.goto(`${page.url().split("#")[0]}#example=3-three-kills&turn=1&mode=learn`);
  await page.waitForSelector("#lesson:has-text('Kill three pieces')");
});

test("no tab, turn, text or export shows the answer until it is asked for", async (t) => {
  const { page, idle, choose, drag, saved, downloaded } = await start(t, fault("refuted"));
  const click = clicker(page, idle);
  await choose("modes", "learn");
  await page.waitForSelector("#check");
  await idle();
  await drag("d1", "e1");
  await idle();
  for (const way of [...["setup", "play", "tell", "ask"].map((tab) => `#modes [value=${tab}]`), "#toggle-yaml"]) {
    await click(way);
    assert.ok(await page.isVisible("#unlock"), way);
    await page.keyboard.press("Escape");
  }
  await page.keyboard.press("PageDown");
  await idle();
  assert.deepEqual(await page.locator("#turns b").allTextContents(), ["Opening position", "Question · turn 1"]);
  assert.ok((await page.isDisabled("#next-turn")) && (await page.isVisible("#moves:has-text('d1-e1')")));
  assert.doesNotMatch(await page.innerHTML("body"), /SECRETANSWER|WHYWRONG|d1-c1-c2/);

  await click("#export");
  const hidden = await downloaded("#make");
  await click("#export-close");
  await click("#modes [value=play]");
  await click("#unlock");
  await page.waitForSelector("#moves:has-text('d1-c1-c2')");
  await click("#export");
  assert.ok(hidden.name.endsWith(".gif") && hidden.bytes.length * 2 < (await downloaded("#make")).bytes.length);
  await click("#export-close");
  await click("#modes [value=learn]");
  await page.waitForSelector("#moves:has-text('d1-e1')");
  assert.equal(await saved(), fault("refuted"));
});

test("a file that was left between two questions opens at the second, and not at its answer", async (t) => {
  const second = "  - {ask: Step up., caption: Secret., moves: [b3-b4]}\n";
  const { page, idle, choose, drag } = await start(t, fault("spoil") + second);
  const click = clicker(page, idle);
  await choose("modes", "learn");
  await choose("turns", 1);
  await page.waitForSelector("#lesson:has-text('Kill the gold piece.')").then(idle);
  await drag("d1", "c2");
  await click("#check");
  await click("#learn-next");
  await page.waitForSelector("#lesson:has-text('Silver is left alone.')");
  await page.goto(`${page.url().split("#")[0]}#example=1-moving`);
  await page.waitForSelector("#lesson:has-text('green cell')");
  await page.click("#files");
  await page.click("#existing .open");
  await page.waitForSelector("#lesson:has-text('Step up.')");
  assert.doesNotMatch(await page.innerHTML("body"), /Secret/);
});

test("a question typed after End turn is not called an exercise, and one tap mends it", async (t) => {
  const game = "board: 7x7\nposition: {red: b3, black: d1, gold: c3, silver: g7}\nturns:\n  - moves: [d1-d3]\n";
  const { page, idle, choose, saved } = await start(t, game);
  const click = clicker(page, idle);
  await click("#end-turn");
  await choose("modes", "tell");
  await page.fill("#ask-en", "Kill it.");
  await page.waitForSelector("#text-ask .flaw:has-text('has no moves')");
  await click("#export");
  await choose("formats", "yaml");
  assert.doesNotMatch(await page.textContent("#preview"), /answer hidden/);
  await click("#preview .flaw button");
  await page.waitForSelector("#preview:has-text('answer hidden'):has-text('kill at least 1') img");
  assert.deepEqual(
    yaml.load(await saved()).turns.map(({ ask }) => ask),
    ["Kill it.", undefined],
  );
});

test("a teacher's exercise in mid-game goes as a file, and trying it changes nothing", async (t) => {
  const game =
    "# Ours.\nboard: 7x7\nposition: {red: b3, black: d1, gold: c3, silver: g7}\nturns:\n  - moves: [g7-g6]  # quiet\n  - moves: [d1-d3]\n";
  const teacher = await start(t, game);
  await teacher.choose("modes", "tell");
  await teacher.page.fill("#ask-en", "Kill <b>one</b>.");
  const text = await teacher.saved();
  await teacher.page.click("#export");
  await teacher.choose("formats", "yaml");
  const { name, bytes } = await teacher.downloaded("#make");

  const { page, drag, saved, choose } = await start(t);
  await page.setInputFiles("#chooser", { name: `${name}.txt`, mimeType: "text/plain", buffer: bytes });
  await page.waitForSelector("#lesson:has-text('Kill <b>one</b>.')");
  assert.equal(await page.locator("#moves button").count(), 0);
  await drag("g6", "g5");
  await page.waitForSelector("#notice");
  await drag("d1", "c2");
  await page.click("#check");
  await page.waitForSelector(".outcome.solved");
  await choose("modes", "play");
  await page.waitForSelector("#moves:has-text('d1-d3')");
  assert.equal(await saved("game.yaml"), text);
});

test("a teacher names the victim, and a pupil goes straight to the question and prints it without its answer", async (t) => {
  const game =
    "caption: Watch.\nboard: 7x7\nposition: {red: b3 f3, black: d1, gold: c3 e3, silver: g7}\nturns:\n  - moves: [g7-g6]\n  - {ask: Kill c3., caption: Secret., moves: [d1-c1-c2]}\n";
  const { page, choose, edit, drag, saved, idle, downloaded } = await start(t, game);
  await edit("tell");
  await choose("turns", 2);
  await page.check("#name-victims");
  assert.match(await saved(), /removed: c3/);
  await choose("turns", 0);
  await choose("modes", "learn");
  await page.click("#to-question");
  await page.waitForSelector("#check");
  await idle();
  await drag("d1", "e2");
  await page.click("#check");
  await page.waitForSelector(".outcome:has-text('Not yet')");
  await page.click("#export");
  await choose("formats", "svg");
  const svg = String((await downloaded("#make")).bytes);
  assert.ok(svg.includes("Kill c3.") && !svg.includes("Secret"));
});

test("Learn opens at the question that the turn shown would give away", async (t) => {
  const game = "board: 7x7\nposition: {red: b3, black: d1, gold: c3, silver: g7}\nturns:\n";
  const { page, choose } = await start(t, `${game}  - {ask: Kill it., moves: [d1-d3]}\n  - moves: []\n`);
  await choose("modes", "learn");
  await page.waitForSelector("#lesson:has-text('Kill it.')");
});
