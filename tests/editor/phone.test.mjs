// By touch, on a small screen.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { isInReach } from "./hands.mjs";
import { inRepository } from "./programs.mjs";
import { PAIR, PHONE, RAMS, start } from "./session.mjs";

const GAME = readFileSync(inRepository("scenarios/example-game.yaml"), "utf8");

test("three turns from the camps, by taps that never miss, and a GIF", async (t) => {
  const { page, saved, press, tap, cellSize, downloaded } = await start(t, "", PHONE);
  await press("#starters [value=camps]");
  await saved();
  for (const [from, to] of [
    ["e7", "f10"],
    ["u20", "t17"],
    ["f10", "h12"],
  ]) {
    await press("#roll");
    assert.ok((await cellSize()) < 20);
    await tap(from);
    assert.ok((await cellSize()) >= 30);
    await tap(to);
    await press("#zoom");
    await press("#end-turn");
  }
  assert.deepEqual((await saved()).match(/moves: .*/g), [
    "moves: [e7-e10-f10]",
    "moves: [u20-u17-t17]",
    "moves: [f10-f12-h12]",
    "moves: []",
  ]);
  await page.tap("#export");
  assert.equal((await downloaded("#make")).bytes.toString("latin1", 0, 6), "GIF89a");
});

test("a pinch zooms about the fingers, one finger pans, and neither moves a piece", async (t) => {
  const { saved, place, touch, tap, choose, cellSize } = await start(t, "position: start\n", PHONE);
  const [[x, y], small] = [await place("d5"), await cellSize()];
  await touch(
    [
      [x - 10, y],
      [x + 10, y],
    ],
    [
      [x - 20, y],
      [x + 20, y],
    ],
    [
      [x - 30, y],
      [x + 30, y],
    ],
  );
  assert.ok(Math.abs((await cellSize()) / small - 3) < 0.1);
  assert.ok(Math.hypot(...(await place("d5")).map((at, axis) => at - [x, y][axis])) < 3);
  await tap("d7");
  const [[left, top], before] = [await place("h9"), await place("d7")];
  await touch([[left, top]], [[left - 20, top + 20]], [[left - 60, top + 60]]);
  assert.deepEqual(
    (await place("d7")).map((at, axis) => Math.round(at - before[axis])),
    [-60, 60],
  );
  assert.equal(await saved(), "position: start\n");
  // The piece is still in hand.
  await tap("d10");
  assert.match(await saved(), /d7-d10/);
  await choose("modes", "setup");
  await touch(
    [
      [100, 200],
      [300, 200],
    ],
    [
      [190, 200],
      [210, 200],
    ],
  );
  const unpainted = await saved();
  await tap("m13");
  assert.equal(await saved(), unpainted);
  await tap("m13");
  assert.match(await saved(), /m13/);
});

for (const [width, height, locale] of [
  [375, 667, "ru"],
  [667, 375, "ru"],
  [320, 568, "en"],
]) {
  test(`at ${width}x${height} the board comes first, and Roll and End turn are in reach in every tab`, async (t) => {
    const { page, press } = await start(t, GAME, { ...PHONE, locale, viewport: { width, height } });
    const board = await page.locator("#board").boundingBox();
    assert.ok(Math.min(board.width, board.height) >= Math.min(width, height) * 0.88, JSON.stringify(board));
    for (const shown of [
      ...["play", "tell", "ask", "setup"].map((mode) => `#modes [value=${mode}]`),
      "#toggle-turns",
    ]) {
      await press(shown);
      for (const id of ["roll", "end-turn", "files", "undo", "export", "more", "zoom"])
        assert.ok(await isInReach(page, `#${id}`), `${id} after ${shown}`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    }
    await press("#export");
    for (const part of ["#make", "#export-close", "#formats [value=yaml]"])
      assert.ok(await isInReach(page, part), part);
  });
}

test("a line is selected and sent by taps, and a refusal leaves the board clear and goes with its tab", async (t) => {
  const { page, saved, tap, press } = await start(t, `${RAMS}turns: [{side: red, roll: 2}]\n`, PHONE);
  assert.match(await page.textContent("#roll"), /2/);
  await press("#select-line");
  await tap("d2", "d9", "c5");
  assert.match(await saved(), /d2:d9 left/);
  await tap("h6", "a12");
  const [notice, board] = await Promise.all(["#notice", "#board"].map((part) => page.locator(part).boundingBox()));
  assert.ok(notice.y >= board.y + board.height);
  await press("#modes [value=tell]");
  assert.ok(await page.isHidden("#notice"));
});

test("an answer is drawn on the board itself, near enough to read", async (t) => {
  const { page, press, cellSize, saved } = await start(
    t,
    "position: {red: m13, black: o11, gold: n13, silver: z26}\nturns: [{moves: [o11-n11-n12]}]\n",
    PHONE,
  );
  await press("#modes [value=ask]");
  await press("#questions [value=dispute]");
  await page.waitForSelector("#answer .pictures button");
  const first = await page.innerHTML("#picture");
  assert.ok((await cellSize()) >= 30);
  await press("#answer .pictures button >> nth=1");
  assert.notEqual(await page.innerHTML("#picture"), first);
  assert.doesNotMatch((await page.textContent("#answer")) + (await saved()), /--/);
});

test("Roll and End turn have keys, follow the board, and a move taken back leaves the focus near", async (t) => {
  const { page, saved } = await start(t, PAIR);
  const focused = () => page.evaluate(() => document.activeElement.id || document.activeElement.textContent);
  assert.equal(await focused(), "board");
  for (const id of ["roll", "end-turn"]) assert.equal(await page.keyboard.press("Tab").then(focused), id);
  await page.press("#moves button >> nth=1", "Enter");
  await saved();
  assert.match(await focused(), /b2-b3/);
  await page.keyboard.press("e");
  assert.match(await saved(), /side: silver-gold/);
  assert.equal(await page.textContent("#steps"), "Roll the dice first");
  await page.keyboard.press("r");
  assert.match(await saved(), /side: silver-gold[^]*roll: \[\d, \d\]/);
});

test("the buttons of the lowest file open in sight", async (t) => {
  const { page, press } = await start(t, "", PHONE);
  const files = [..."abcdefgh"].map((name) => ({ name, mimeType: "text/plain", buffer: Buffer.from(PAIR) }));
  await page.setInputFiles("#chooser", files);
  await page.waitForFunction(() => document.title.startsWith("h.yaml"));
  await press("#files");
  await press("#existing [value='h.yaml']");
  assert.ok(await isInReach(page, "#delete-file"));
});

test("after End turn the view goes to the pieces of the side that is to move", async (t) => {
  const { page, press, tap, place, cellSize } = await start(t, "position: start\n", PHONE);
  await tap("e7", "e9");
  const size = await cellSize();
  await press("#end-turn");
  const board = await page.locator("#board").boundingBox();
  const [x, y] = await place("e20");
  assert.ok(x > board.x && x < board.x + board.width && y > board.y && y < board.y + board.height);
  assert.equal(Math.round(await cellSize()), Math.round(size));
});

test("no Russian is cut off in the turn's name or in the list of sides", async (t) => {
  const game = `${PAIR}  - moves: [g7-g6]\n    variations: [{turns: [{moves: [g7-f7], undo: true}]}]\n`;
  const { page, press } = await start(t, game, { ...PHONE, locale: "ru" });
  await press("#next-turn");
  assert.ok(
    await page.$eval(
      "#toggle-turns",
      (name) => name.scrollWidth <= name.clientWidth && name.scrollHeight <= name.clientHeight,
    ),
  );
  const [width, needed] = await page.$eval("#side", (list) => {
    const free = document.body.appendChild(list.cloneNode(true));
    free.style.cssText = "position: absolute; width: max-content";
    return [list.offsetWidth, free.offsetWidth];
  });
  assert.ok(width >= needed, `${width} of ${needed}`);
});
