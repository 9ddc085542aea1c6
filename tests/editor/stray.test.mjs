// One stray tap replaces no roll and no turn, and makes no file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAIR, PHONE, start } from "./session.mjs";

test("a tap on rolled dice, or on Roll in a turn that is over, asks first", async (t) => {
  const game = `${PAIR}  - moves: [g7-g6]\n  - moves: [b3-b4]\n`;
  const { page, saved, choose } = await start(t, game);
  for (const turn of [1, 2]) {
    await choose("turns", turn);
    await page.click("#roll");
    await page.waitForSelector("#roll-again");
    await page.keyboard.press("r");
    assert.equal(await saved(), game);
  }
  await page.click("#roll-again");
  assert.match(await saved(), /g7-g6\]\n +roll: \[\d, \d\]/);
});

test("End turn with no roll and no move names the side that would lose its turn", async (t) => {
  const { page, saved } = await start(t, PAIR);
  await page.click("#end-turn");
  const handedOver = await saved();
  await page.click("#end-turn");
  assert.equal(await saved(), handedOver);
  assert.match(await page.textContent("#notice"), /Silver-gold has neither rolled nor moved/);
  await page.click("#skip-turn");
  assert.match(await saved(), /side: silver-gold[^]*side: red-black/);
});

test("Pass and Start again ask before they take moves out, and a deleted turn offers Undo", async (t) => {
  const { page, saved, choose } = await start(t, PAIR);
  await page.click("#pass");
  assert.equal(await saved(), PAIR);
  assert.equal(await page.isChecked("#pass"), false);
  await page.click("#delete-turn");
  await page.click("#undo-deletion");
  assert.equal(await saved(), PAIR);
  await choose("modes", "setup");
  await page.selectOption("#template", "camps");
  assert.equal(await saved(), PAIR);
  await page.click("#confirm-start-over");
  assert.equal(await saved(), "position: start\n");
});

test("a Ram's head is moved by two taps, like any piece", async (t) => {
  const table = "board: {size: 12x5}\nposition: {red: a3:i3, silver: j3 a5}\nturns: [{side: red, roll: 2}]\n";
  const { page, saved, tap } = await start(t, table, PHONE);
  assert.equal(await page.getAttribute(".ram[value=i3]", "aria-pressed"), "true");
  await tap("i3");
  assert.equal(await saved(), table);
  await tap("i1");
  assert.match(await saved(), /i3-i1/);
});

test("an example that is tapped again opens its copy, until that has been changed", async (t) => {
  const { page, saved, choose, names } = await start(t);
  async function openExample() {
    await choose("examples", "twin-rams");
    await page.waitForSelector("#start", { state: "hidden" });
    await saved("twin-rams.yaml");
  }
  await openExample();
  await page.click("#files");
  await openExample();
  assert.deepEqual(await names(), ["twin-rams.yaml"]);
  await page.click("#delete-turn");
  await page.click("#files");
  await openExample();
  assert.deepEqual((await names()).sort(), ["twin-rams-2.yaml", "twin-rams.yaml"]);
});

test("a move that is tried in Learn stays out of the file, even if the tab is changed before it lands", async (t) => {
  const exercise = `${PAIR}    ask: Kill c3.\n`;
  const { page, saved, choose, edit, place } = await start(t, exercise);
  await choose("modes", "learn");
  // The tabs ask only once.
  await edit("play");
  await choose("modes", "learn");
  await page.waitForSelector("#check");
  await saved();
  await page.mouse.move(...(await place("b2")));
  await page.mouse.down();
  await page.mouse.move(...(await place("a2")));
  await page.evaluate(() => addEventListener("pointerup", () => document.querySelector("#modes [value=play]").click()));
  await page.mouse.up();
  assert.equal(await saved(), exercise);
});
