import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, start } from "./session.mjs";

test("an exercise is missed, hinted at and solved by touch, and makes no file", async (t) => {
  const { page, press, tap, names } = await start(t, "", PHONE);
  await press("#exercises [value='07-close-the-contour']");
  await page.waitForSelector("#check");
  assert.doesNotMatch((await page.innerText("main")) + (await page.innerHTML("#picture")), /\bd5\b/);
  await tap("g2", "d4");
  await press("#check");
  assert.match(await page.textContent(".outcome"), /Not yet.*is open/);
  await press("#undo");
  await press("#hint");
  assert.match(await page.textContent(".outcome"), /g2/);
  await tap("g2", "e5", "e6", "d5");
  await press("#check");
  assert.match(await page.textContent(".outcome.solved"), /Right/);
  await press("#show-answer");
  assert.match(await page.textContent("#lesson"), /On d5 the piece links/);
  await press("#learn-next");
  await page.waitForSelector("#lesson:has-text('Kill three')");
  assert.deepEqual(await names(), []);
});

test("the lessons lead through the exercises and back to the start", async (t) => {
  const { page, idle } = await start(t, "", { locale: "ru" });
  const titles = new Set();
  await page.click("#lessons button");
  await page.waitForSelector("#start", { state: "hidden" });
  await page.click("#learn-next");
  await page.click("#watch-turn");
  await page.waitForSelector("#screen > svg > g > use", { state: "attached" });
  while (await page.isHidden("#start")) {
    const seen = await idle().then(() => page.textContent("#lesson"));
    titles.add(await page.textContent("#lesson h2"));
    await page.click((await page.isVisible("#check")) ? "#show-answer" : "#learn-next");
    await page.waitForFunction(
      (seen) =>
        document.getElementById("start").open || ![seen, ""].includes(document.getElementById("lesson").textContent),
      seen,
    );
  }
  assert.deepEqual(
    [...titles].map((title) => title.split(".")[0]),
    ["Урок", "Задача"].flatMap((kind) => [1, 2, 3, 4, 5].map((number) => `${kind} ${number}`)),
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
  const { page, choose, drag, saved, idle, downloaded } = await start(t, game);
  await choose("modes", "tell");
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

test("a turn with nothing to tell leads to the file's question", async (t) => {
  const game = "board: 7x7\nposition: {red: b3, black: d1, gold: c3, silver: g7}\nturns:\n";
  const { page, choose } = await start(t, `${game}  - {ask: Kill it., moves: [d1-d3]}\n  - moves: []\n`);
  await choose("turns", 2);
  await choose("modes", "learn");
  await page.click("#to-question");
  await page.waitForSelector("#lesson:has-text('Kill it.')");
});
