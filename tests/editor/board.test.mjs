import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import { PAIR, RAMS, SERVER_ONLY, start } from "./session.mjs";

test("from an empty folder to a GIF", async (t) => {
  const { page, saved, choose, click, drag } = await start(t);
  await choose("starters", "small");
  await page.waitForSelector("#start", { state: "hidden" });
  await click("b2");
  await choose("brushes", "black");
  await click("d1");
  await choose("brushes", "gold");
  await click("c3");
  await choose("brushes", "silver");
  await drag("a9", "e9");
  await choose("brushes", "erase");
  await click("e9");
  await choose("brushes", "village");
  await click("h5");
  await choose("brushes", "castle-red-black");
  await click("g1");
  await page.fill("#rows", "10");
  await page.press("#rows", "Enter");
  const setup = await saved();
  for (const part of [/9x10/, /a9:d9/, /h5/, /g1:h2/]) assert.match(setup, part);

  await choose("modes", "play");
  await page.click("#roll");
  await drag("b2", "b3");
  await drag("d1", "d3");
  const played = await saved();
  for (const part of [/roll: \[\d, \d\]/, /moves: \[b2-b3, d1-d3\]/]) assert.match(played, part);
  assert.equal(await page.textContent(".victim"), "c3");

  await page.click("#export");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#make")]);
  assert.equal(download.suggestedFilename(), "game-1.gif");
  assert.equal(readFileSync(await download.path(), "latin1").slice(0, 6), "GIF89a");
});

test("the camps can be played at once, by either side", async (t) => {
  const { page, saved, choose, drag } = await start(t);
  await choose("starters", "camps");
  await page.waitForSelector("#start", { state: "hidden" });
  await drag("b20", "b18", () => page.waitForSelector("#overlay .route", { state: "attached" }));
  assert.match(await saved(), /moves:.*b20/);
  assert.match(await page.textContent("#toggle-turns"), /Silver-gold/);
});

test("a drag shows its cost, and Rams and victims are clicked", async (t) => {
  const { page, saved, click, drag } = await start(t, RAMS);
  assert.equal(await saved(), RAMS);
  await page.selectOption("#die-1", "1");
  await drag("b7", "d10", () => page.waitForSelector("#overlay text:text-is('d10 · 5')"));
  await drag("h6", "f10");
  assert.ok((await saved()).startsWith(RAMS));
  assert.equal(await page.textContent("#steps"), "Steps left: 9 of 20");
  assert.equal(await page.locator(".ram[aria-pressed=true]").count(), 2);
  await click("e11");
  assert.match(await saved(), /remove:/);
  assert.equal(await page.textContent(".victim[value=e11]"), "e11 spared");
  await click("d10");
  await click("d10");
  await saved();
  assert.equal(await page.getAttribute(".ram[value=d10]", "aria-pressed"), "false");
  // A pierced piece is spared, and clicked back, with its Ram. The Ram's other pieces are only pieces.
  for (const [cell, fires] of [
    ["d11", "true"],
    ["d5", "true"],
    ["d11", "false"],
  ]) {
    await click(cell).then(saved);
    assert.equal(await page.getAttribute(".ram[value=d10]", "aria-pressed"), fires, cell);
  }
});

test("a line moves as one, and a foul is refused or kept as a what-if", async (t) => {
  const { page, saved, drag } = await start(t, RAMS);
  await page.selectOption("#die-1", "1");
  await page.click("#select-line");
  await drag("d2", "d9");
  await drag("d5", "c5");
  assert.match(await saved(), /d2:d9 left/);
  await drag("h6", "h5");
  const legal = await saved();
  await drag("b7", "i1");
  await page.waitForSelector("#keep-what-if");
  assert.equal(await saved(), legal);
  await page.click("#keep-what-if");
  assert.match(await saved(), /undo: true[^]*illegal: budget/);
});

test("the keyboard alone moves a piece", async (t) => {
  const { page, saved } = await start(t, RAMS);
  await page.focus("#board");
  for (const key of ["ArrowRight", "Shift+ArrowUp", "ArrowUp", "Enter", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  assert.match(await saved(), /b7.*b8/);
  await page.keyboard.press("Control+z");
  assert.doesNotMatch(await saved(), /b8/);
});

test("two taps move a piece on a Russian tablet", async (t) => {
  const { page, saved, place } = await start(t, RAMS, {
    hasTouch: true,
    locale: "ru",
    viewport: { width: 768, height: 1024 },
  });
  for (const cell of ["b7", "b9"]) await page.touchscreen.tap(...(await place(cell)));
  assert.match(await saved(), /b7.*b9/);
  assert.match(await page.textContent("#steps"), /Сделано шагов: 2/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 768);
});

test("a turn is told, watched and deleted", async (t) => {
  const { page, saved, choose, drag } = await start(t, PAIR);
  await choose("turns", 1);
  await choose("modes", "tell");
  await page.locator("#caption-en").pressSequentially("Two <b>kill</b> one");
  await page.fill("#caption-ru", "Две убивают одну");
  await drag("f2", "f5");
  const text = await saved();
  for (const part of ["Two <b>kill</b> one", "Две убивают одну", "arrow: f2-f5"]) assert.ok(text.includes(part), text);
  await page.click("#marks button");
  assert.doesNotMatch(await saved(), /arrow/);
  await page.click("#watch");
  await page.waitForSelector("#screen > svg > g > use", { state: "attached" });
  await page.waitForSelector("#screen .words:has-text('<b>kill</b>')");
  await page.click("#back");
  await page.click("#delete-turn");
  assert.doesNotMatch(await saved(), /moves/);
});

test("questions are answered, and a plan is played", async (t) => {
  const { page, saved, choose, click } = await start(t, PAIR);
  await choose("modes", "ask");
  await click("c3");
  assert.match(await page.textContent("#answer .words"), /b3/);
  for (const [question, words] of [
    ["dispute", "every reading agrees"],
    ["threat", "no castle"],
    ["most", "Red-black:"],
  ]) {
    await choose("questions", question);
    await page.waitForSelector(`#answer .words:has-text("${words}")`);
  }
  assert.equal(await saved(), PAIR);
  await page.click("#delete-turn");
  await saved();
  await choose("questions", "kill");
  await click("c3");
  await page.waitForSelector("#answer .pictures button");
  await page.click("#play-plan");
  assert.match(await saved(), /moves/);
  assert.equal(await page.textContent(".victim"), "c3");
});

/** The colours in a picture, as an independent program draws it. */
function coloursIn(path, format) {
  const draw = { svg: ["rsvg-convert", path], pdf: ["pdftoppm", "-png", path], png: ["cat", path] }[format];
  const input = execFileSync(draw[0], draw.slice(1));
  const pixels = execFileSync("ffmpeg", "-v error -i - -f rawvideo -pix_fmt rgb24 -".split(" "), {
    input,
    maxBuffer: 1e8,
  });
  return new Set(pixels.toString("hex").match(/.{6}/g));
}

test("stills are exported with their options", async (t) => {
  const { page, choose } = await start(t, PAIR);
  await page.click("#export");
  for (const format of ["svg", "png", "pdf"]) {
    await choose("formats", format);
    for (const theme of ["classic", "print"]) {
      await page.selectOption("[name=theme]", theme);
      const [download] = await Promise.all([page.waitForEvent("download"), page.click("#make")]);
      assert.equal(download.suggestedFilename(), `game.${format}`);
      const colours = coloursIn(await download.path(), format);
      assert.equal(colours.has("eadfc4"), theme === "classic", `the classic board in ${theme} ${format}`);
      assert.equal(
        [...colours].every((colour) => /^(..)\1\1$/.test(colour)),
        theme === "print",
        `grey in ${theme} ${format}`,
      );
    }
  }
});

test("a video is exported, and leaves nothing in the folder", SERVER_ONLY, async (t) => {
  const { page, path, choose } = await start(t, PAIR);
  await page.click("#export");
  await choose("formats", "mp4");
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 60_000 }), page.click("#make")]);
  const probe = ["-v", "error", "-show_entries", "stream=codec_name", "-of", "csv=p=0", await download.path()];
  assert.equal(execFileSync("ffprobe", probe, { encoding: "utf8" }).trim(), "h264");
  assert.deepEqual(readdirSync(dirname(path)), ["game.yaml"]);
});

test("a long export is cancelled, and the board still answers", async (t) => {
  const { page, saved, choose } = await start(
    t,
    readFileSync(new URL("../../scenarios/example-game.yaml", import.meta.url), "utf8"),
  );
  await page.click("#export");
  await page.selectOption("[name=canvas]", "16:9");
  const begun = SERVER_ONLY.skip
    ? page.waitForEvent("worker")
    : page.waitForRequest((each) => each.postDataJSON()?.request?.op === "export");
  const [job] = await Promise.all([begun, page.click("#make")]);
  const [ended] = await Promise.all([
    SERVER_ONLY.skip ? job.waitForEvent("close") : job.response(),
    page.click("#cancel-export"),
  ]);
  if (!SERVER_ONLY.skip) assert.match((await ended.json()).message, /cancelled/);
  await page.click("#export-close");
  await choose("turns", 2);
  await saved();
  assert.match(await page.textContent("#toggle-turns"), /silver-gold/);
});

test("a move changes a few tags of the board, and leaves it as a fresh drawing would", async (t) => {
  const { page, saved, drag } = await start(t, "position: start\nturns: [{side: red, roll: 12}]\n");
  await page.evaluate(() => (window.tags = new Set(document.querySelectorAll("#picture *"))));
  await drag("b7", "b9");
  await saved();
  const [kept, all] = await page.evaluate(() => [
    [...window.tags].filter((tag) => tag.isConnected).length,
    window.tags.size,
  ]);
  assert.ok(all > 200 && kept > all - 10, `${kept} of ${all}`);
  const drawing = () =>
    page.$$eval("#picture *", (tags) =>
      tags.map((tag) =>
        [tag.tagName, ...[...tag.attributes].map(({ name, value }) => `${name}=${value}`).sort()].join(" "),
      ),
    );
  const patched = await drawing();
  await page.reload();
  await saved();
  await page.waitForSelector("#moves button");
  assert.deepEqual(patched.slice(1), (await drawing()).slice(1));
});

test("on a wide screen the YAML has room for its lines", async (t) => {
  const { page } = await start(t, `# ${"x".repeat(62)}\n${PAIR}`);
  await page.click("#toggle-yaml");
  await page.waitForSelector("#text");
  assert.ok(await page.$eval("#text", (field) => field.scrollWidth <= field.clientWidth));
});
