import assert from "node:assert/strict";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { RAMS, SERVER_ONLY, start } from "./session.mjs";

/** Holds back the requests of one kind until `wait` is done. */
const delay = (page, op, wait) =>
  page.route(/\/(api|files)$/, async (route) => {
    const body = route.request().postDataJSON();
    if ((body.request ?? body).op === op) await wait();
    await route.fallback();
  });

test("the YAML and the board follow each other, with undo and redo", async (t) => {
  const { page, saved, drag } = await start(t, RAMS);
  await page.click("#toggle-yaml");
  const typed = RAMS.replace("h6", "h6 a1");
  await page.fill("#text", typed);
  assert.equal(await saved(), typed);
  await drag("a1", "a3");
  const played = await saved();
  assert.match(played, /a1.*a3/);
  assert.equal(await page.inputValue("#text"), played);
  while (await page.isEnabled("#undo")) await page.click("#undo").then(saved);
  assert.equal(await saved(), RAMS);
  await page.click("#redo");
  assert.equal(await saved(), typed);
});

test("clicks that outrun the server are all kept", SERVER_ONLY, async (t) => {
  const { page, saved, choose, click } = await start(t, RAMS);
  await choose("modes", "setup");
  await delay(page, "edit", () => sleep(150));
  await delay(page, "save", () => sleep(300));
  const cells = ["a1", "a3", "a5", "i1", "i3"];
  for (const cell of cells) await click(cell);
  const text = await saved();
  for (const cell of cells) assert.match(text, new RegExp(`red:.*\\b${cell}\\b`));
});

test("an outside change is picked up", async (t) => {
  const { page, write, saved } = await start(t, RAMS);
  const theirs = RAMS.replace("Twin Rams", "Theirs");
  await write(theirs);
  await page.waitForFunction(() => document.getElementById("title-en").value === "Theirs");
  assert.equal(await saved(), theirs);
});

test("a conflict loses neither version", SERVER_ONLY, async (t) => {
  const { page, path, saved } = await start(t, RAMS);
  const [mine, theirs] = [`${RAMS}# mine\n`, `${RAMS}# theirs\n`];
  await delay(page, "save", () => writeFileSync(path, theirs));
  await page.click("#toggle-yaml");
  await page.fill("#text", mine);
  await page.waitForSelector("#take-theirs");
  assert.equal(readFileSync(path, "utf8"), theirs);
  assert.equal(await page.inputValue("#text"), mine);
  await page.click("#take-theirs");
  assert.equal(await saved(), theirs);
  await page.click("#undo");
  assert.equal(await saved(), mine);
});

test("a broken file opens at its error and can be mended", async (t) => {
  const broken = RAMS.replace("black:", "blak:");
  const { page, saved } = await start(t, broken);
  assert.equal(await page.textContent("#lines .bad"), "6");
  assert.match(await page.textContent("#error"), /blak/);
  assert.equal(await saved(), broken);
  await page.fill("#text", RAMS);
  assert.equal(await saved(), RAMS);
  assert.ok(await page.isVisible("#picture > svg"));
});

test("a stopped server is shown, and the work stays", SERVER_ONLY, async (t) => {
  const { page, path, stop } = await start(t, RAMS);
  await stop();
  await page.waitForSelector("#trouble:has-text('stopped')");
  await page.click("#toggle-yaml");
  await page.fill("#text", `${RAMS}# more\n`);
  await page.waitForSelector("#saved[data-state=unsaved]");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#trouble button")]);
  assert.equal(readFileSync(await download.path(), "utf8"), `${RAMS}# more\n`);
  assert.equal(readFileSync(path, "utf8"), RAMS);
});

test("a failed save is shown, and the work is saved once it can be", SERVER_ONLY, async (t) => {
  const { page, path, saved, drag } = await start(t, RAMS);
  rmSync(path);
  mkdirSync(path);
  await drag("b7", "b8");
  await page.waitForSelector("#saved[data-state=unsaved]");
  await page.waitForSelector("#moves button");
  rmSync(path, { recursive: true });
  await page.click("#trouble button:text('Save it again')");
  assert.match(await saved(), /b7-b8/);
});

test("a file in another encoding is saved as UTF-8, and that is announced", SERVER_ONLY, async (t) => {
  // «Ход» in Windows-1251.
  const { page, saved, choose } = await start(t, Buffer.from("# \xd5\xee\xe4\r\nposition: start\r\n", "latin1"));
  await choose("modes", "tell");
  await page.locator("#title-en").pressSequentially("你好 again");
  assert.equal(await saved(), "# Ход\r\nposition: start\r\ntitle: 你好 again\r\n");
  assert.match(await page.textContent("#trouble"), /UTF-8/);
  await page.click("#trouble button");
  await page.waitForSelector("#trouble", { state: "hidden" });
});
