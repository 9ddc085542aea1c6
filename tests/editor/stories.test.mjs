import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { RAMS, SERVER_ONLY, start } from "./session.mjs";

test("a teacher makes a lesson of a mistake, its correction and a pass, and opens it again", async (t) => {
  const { page, saved, choose, drag } = await start(
    t,
    "board: {size: 7x7}\nposition: {red: b2, black: d1, gold: c3, silver: g7}\n",
  );
  await choose("modes", "play");
  await drag("b2", "b4");
  await saved();
  await page.check("#what-if");
  await choose("modes", "tell");
  await page.fill("#caption-en", "A corner is not beside it.");
  await page.selectOption("#grade", "mistake");
  assert.match(await saved(), /undo: true[^]*grade: mistake/);
  await page.click("#add-turn");
  await saved();
  await choose("modes", "play");
  for (const [from, to] of [
    ["b2", "b3"],
    ["d1", "d3"],
    ["d3", "d5"],
  ])
    await drag(from, to).then(saved);
  await page.click("#moves button >> nth=-1");
  assert.doesNotMatch(await saved(), /d5/);
  assert.equal(await page.textContent(".victim"), "c3");
  await page.click("#add-turn");
  await saved();
  await page.check("#pass");
  const lesson = await saved();
  assert.match(lesson, /side: silver-gold[^]*pass: true/);
  await page.click("#files");
  await page.click("#existing .open");
  await page.waitForSelector("#start", { state: "hidden" });
  assert.equal(await saved(), lesson);
  assert.equal(await page.locator("#turns button").count(), 4);
});

test("a referee drags by touch; the painted Ram is held by its head, and the corner pair is in dispute", async (t) => {
  const table = "board: {size: 12x5}\nposition: {red: a3:i3, silver: j3 a5, black: j1}\n";
  const { page, saved, place, choose, touch, tap } = await start(t, table, { hasTouch: true });
  await touch([await place("j1")], [await place("k1")], [await place("j2")]);
  assert.match(await saved(), /j1-j2/);
  assert.equal(await page.getAttribute(".ram[value=i3]", "aria-pressed"), "true");
  await tap("i3", "i3");
  assert.equal(await page.getAttribute(".ram[value=i3]", "aria-pressed"), "false");
  assert.equal(await page.textContent(".victim"), "j3");
  await choose("modes", "ask");
  await choose("questions", "dispute");
  await page.waitForSelector("#answer .words:has-text('corner')");
});

test("in a conflict, one's own version can be kept", SERVER_ONLY, async (t) => {
  const { page, path, saved } = await start(t, RAMS);
  await page.click("#toggle-yaml");
  await page.route("**/files", (route) => {
    if (route.request().postDataJSON().op === "save") writeFileSync(path, `${RAMS}# theirs\n`);
    return route.fallback();
  });
  await page.fill("#text", `${RAMS}# mine\n`);
  await page.click("#keep-mine");
  assert.equal(await saved(), `${RAMS}# mine\n`);
});

test("a referee sets up the table after a turn, and gets the ruling on it", async (t) => {
  const table = "# From the photo.\nboard: {size: 7x7}\nposition: {red: b2, black: d1, gold: c3, silver: g7}\n";
  const { page, saved, choose, click } = await start(t, table);
  await choose("modes", "setup");
  await choose("tables", "after");
  await saved();
  for (const [brush, cells] of [
    ["erase", ["b2", "d1", "c3"]],
    ["red", ["b3"]],
    ["black", ["c2"]],
  ]) {
    await choose("brushes", brush);
    for (const cell of cells) await click(cell).then(() => saved());
  }
  const text = await saved();
  assert.ok(text.startsWith(table), text);
  assert.match(text, /reach:[^]*red: b3[^]*black: c2/);
  await page.click("#rule");
  await page.waitForSelector("#answer .words:has-text('corner')");
  assert.match(await page.textContent("#answer"), /Legal, and 1 piece falls: c3[^]*Illegal/);
});
