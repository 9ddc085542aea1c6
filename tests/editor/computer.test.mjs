// A game against the computer, and the review of a game.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { isInReach } from "./hands.mjs";
import { inRepository } from "./programs.mjs";
import { PHONE, start } from "./session.mjs";

const yaml = createRequire(inRepository(".ci/"))("js-yaml");
const FILE = "computer-1.yaml";

const turnsListed = (page, count) =>
  page.waitForFunction((count) => document.querySelectorAll("#turns li").length === count + 1, count);
const news = (page, words) => page.waitForSelector(`#game-news:has-text("${words}")`);

/** The next dice that are thrown show these faces, and later ones are left to chance. */
const loadDice = (page, ...faces) =>
  page.evaluate((faces) => {
    const random = Math.random;
    Math.random = () => (faces.length ? (faces.shift() - 0.5) / 6 : random());
  }, faces);

test("on a phone the computer replies with the dice that fell, glides, and one Undo takes its reply back", async (t) => {
  const { page, press, drag, idle, saved } = await start(t, "", PHONE);
  await page.locator("#play-computer").scrollIntoViewIfNeeded();
  await press("#versus [value='2']");
  await loadDice(page, 1, 2, 6, 5, 3, 3);
  await press("#play-computer");
  await page.waitForSelector("#steps:has-text('30 of 30')");
  assert.ok(await isInReach(page, "#end-turn"));

  await drag("g7", "g9");
  await idle();
  await page.click("#end-turn");
  await page.waitForFunction(() => document.getAnimations().length > 0);
  await turnsListed(page, 3);
  await page.waitForSelector("#steps:has-text('60 of 60')");
  const { title, turns } = yaml.load(await saved(FILE));
  assert.match(title.en, /level 2/);
  assert.deepEqual(
    turns.map(({ side, roll }) => [side, ...roll]),
    [
      ["red-black", 1, 2],
      ["silver-gold", 6, 5],
      ["red-black", 3, 3],
    ],
  );
  assert.ok(turns[1].moves.length > 0);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);

  await press("#undo");
  assert.deepEqual(yaml.load(await saved(FILE)).turns, [turns[0]]);
});

test("the computer can be stopped, and goes on with the same dice after a reload", async (t) => {
  const { page, idle, saved, drag } = await start(t, "");
  await page.click("#versus [value='3']");
  await page.click("#versus [value='silver-gold']");
  // Nobody is quick enough to press Stop in every run, so the page does as soon as it shows.
  await page.evaluate(() => {
    const stop = document.getElementById("end-turn");
    new MutationObserver(() => stop.textContent === "Stop" && stop.click()).observe(stop, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  await page.click("#play-computer");
  await page.waitForFunction(() => document.getElementById("steps")?.textContent.includes(" of "));
  await page.waitForSelector("#end-turn:has-text('Let it play')");
  await drag("g7", "g9");
  await idle();
  const [stopped] = yaml.load(await saved(FILE)).turns;
  assert.deepEqual(stopped.moves, []);

  await page.reload();
  await page.click("#end-turn:has-text('Let it play')");
  await turnsListed(page, 2);
  const [played] = yaml.load(await saved(FILE)).turns;
  assert.deepEqual(played.roll, stopped.roll);
  assert.ok(played.moves.length > 0);
});

const LAST_PIECE = "position: {red: b1 d1, silver: c3}  # mine\n";

test("a game from the position shown is a new file, ends in a win and leads to its review", async (t) => {
  const { page, drag, saved, read } = await start(t, LAST_PIECE);
  await page.click("#opponent [value='2']");
  await page.click("#play-from-here");
  await news(page, "Your turn");
  await page.waitForSelector("#steps:has-text(' of ')");
  await drag("b1", "b3");
  await drag("d1", "d3");
  await news(page, "You have won");
  assert.equal(yaml.load(await saved(FILE)).turns.length, 1);
  assert.equal(await read("game.yaml"), LAST_PIECE);
  await page.click("#end-turn:has-text('Review')");
  await page.waitForSelector("#graph img");
  assert.match(await page.textContent("#review"), /Red-black: no marks/);

  await page.reload();
  await page.click("#modes [value=play]");
  await page.click("#play-again");
  await page.waitForSelector("#files:has-text('computer-2')");
  await news(page, "Your turn");
  const { title, position } = yaml.load(await saved("computer-2.yaml"));
  assert.deepEqual([title.en.at(-1), position], ["2", { red: "b1 d1", silver: "c3" }]);
});

test("after twenty turns with no kill a draw is offered, and is written as words", async (t) => {
  const { page, saved, idle } = await start(t, "position: {red: m1 n1, silver: m26 n26}\n");
  await page.click("#opponent [value='3']");
  await page.click("#play-from-here");
  for (let turns = 1; turns < 21; turns += 2) {
    await turnsListed(page, turns);
    await news(page, "Your turn");
    await page.waitForSelector("#steps:has-text(' of ')");
    await idle();
    assert.equal(await page.isVisible("#call-draw"), false);
    await page.keyboard.press("E");
    await page.click("#end-anyway");
  }
  await page.click("#call-draw");
  await page.waitForSelector("#notice:has-text('drawn by agreement')");
  const { turns } = yaml.load(await saved(FILE));
  assert.equal(turns.length, 20);
  assert.match(JSON.stringify(turns.at(-1).result), /drawn by agreement/);
  assert.ok(await page.isVisible("#play-from-here"));
});

test("a draw keeps what is written on the turn that was not played", async (t) => {
  const quiet = "  - {roll: 7}\n".repeat(19);
  const text = `position: {red: m1 n1, silver: m26 n26}\nturns:\n  - {side: red}\n${quiet}  - {roll: 7, caption: Stuck.}\n`;
  const { page, saved } = await start(t, "position: {red: m1 n1, silver: m26 n26}\n");
  await page.click("#play-from-here");
  await page.waitForSelector("#steps:has-text(' of ')");
  await page.click("#toggle-yaml");
  await page.fill("#text", text);
  await turnsListed(page, 21);
  await page.click("#turns [value='21']");
  await page.click("#draw");
  await page.waitForSelector("#notice:has-text('drawn by agreement')");
  const last = yaml.load(await saved(FILE)).turns.at(-1);
  assert.equal(last.caption, "Stuck.");
  assert.match(JSON.stringify(last.result), /drawn by agreement/);
});

const TWO_MISSES = `board: {size: 12x4}
position: {red: a1 c1 d1 f1 g1 i1 j1 l1, silver: b3 e3 h3 k3}
turns:
  - {side: red, roll: 2, moves: [a1-a2]}
  - {roll: 2, moves: [b3-b4]}
  - {roll: 2, moves: [a2-a1]}
`;

test("a review leads from its graph to each mark, and the better turn becomes a variation", async (t) => {
  const { page, press, edit, saved, idle } = await start(t, TWO_MISSES, PHONE);
  await edit("ask");
  await press("#questions [value=review]");
  await page.waitForFunction(() => document.querySelectorAll("#graph button").length === 3);
  await press("#graph [value='1']");
  await page.waitForSelector("#answer:has-text('A better turn')");
  assert.equal(await page.isVisible("#graph"), false);
  await page.click("#next-mark");
  await page.waitForSelector("#toggle-turns:has-text('Turn 2')");
  await page.click("#to-graph");
  await page.click("#marked [value='1']");
  await page.click("#play-plan");
  await idle();
  const [first, ...later] = yaml.load(await saved()).turns;
  assert.deepEqual([first.moves, later.length], [["a1-a2"], 2]);
  assert.equal(first.variations[0].turns[0].remove, "b3 e3 h3 k3");

  assert.equal(await page.isVisible("#graph"), false);

  await edit("ask");
  await press("#more");
  await press("#language");
  await page.waitForSelector("#marked:has-text('Зевок')");
});
