// The user's files as a whole, the address and the language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PAIR, RAMS, SERVER_ONLY, start } from "./session.mjs";

test("a file is renamed while it is open, copied, downloaded and deleted, and none is overwritten", async (t) => {
  const { page, saved, names, drag, downloaded, choose } = await start(t, RAMS);
  async function unfold(file, name) {
    await choose("existing", file);
    if (name) await page.fill("#existing input", name);
  }
  await drag("b7", "b8");
  const played = await saved();
  await page.click("#files");
  await unfold("game.yaml", "урок 1/2");
  await page.keyboard.press("Enter");
  await unfold("урок 1-2.yaml", "other");
  assert.equal(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("file"), "урок 1-2.yaml");
  await page.click("#copy");
  await unfold("other.yaml", "урок 1-2");
  await page.click("#rename");
  await page.waitForSelector("#start-error:has-text('already')");
  assert.deepEqual(await downloaded("#download"), { name: "other.yaml", bytes: Buffer.from(played) });
  assert.deepEqual((await names()).sort(), ["other.yaml", "урок 1-2.yaml"]);
  await unfold("other.yaml");
  page.once("dialog", (dialog) => dialog.dismiss());
  await page.click("#delete-file");
  await page.click("#start-close");
  await page.click("#undo");
  assert.deepEqual([await saved("урок 1-2.yaml"), await saved("other.yaml")], [RAMS, played]);
  await page.click("#files");
  await unfold("урок 1-2.yaml");
  page.once("dialog", (dialog) => dialog.accept());
  await page.click("#delete-file");
  await page.waitForSelector("#existing [value='урок 1-2.yaml']", { state: "detached" });
  assert.deepEqual(await names(), ["other.yaml"]);
  await page.fill("#name", "a/b");
  await page.press("#name", "Enter");
  assert.equal(await saved("a-b.yaml"), "position: start\n");
});

test("dropped files join the others, in any released encoding, and one that is no text is named", async (t) => {
  const { page, read, names } = await start(t, RAMS);
  const drop = (files) =>
    page.evaluate(
      (files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      files.map(([name, bytes]) => [name, [...bytes]]),
    );
  const text = "# Ход\nposition: start\n";
  await drop([
    ["game.yaml", Buffer.from("# \xd5\xee\xe4\r\nposition: start\r\n", "latin1")],
    ["game.yaml", Buffer.from(RAMS)],
    ["photo.png", Buffer.from([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82])],
    ["wide.json", Buffer.from(`\ufeff${text}`, "utf16le")],
  ]);
  await page.waitForSelector("#start-error:has-text('photo.png was not opened')");
  assert.deepEqual((await names()).sort(), ["game-2.yaml", "game.yaml", "wide.yaml"]);
  assert.deepEqual([await read(), await read("game-2.yaml"), await read("wide.yaml")], [RAMS, text, text]);
});

test("a reload keeps the turn and the tab, and Back leads to the start screen", async (t) => {
  const { page, saved, choose } = await start(t, `${PAIR}  - moves: [g7-g6]\n`);
  await choose("turns", 1);
  await choose("modes", "tell");
  await saved();
  await page.reload();
  await page.waitForSelector("#turns [value='1'][aria-current=true]");
  assert.ok(await page.isVisible("#caption-en"));
  await page.goBack();
  await page.waitForSelector("#start[open]");
  await page.goForward();
  await page.waitForSelector("#start", { state: "hidden" });
});

test("a second tab sees the first one's work, and goes on from it", async (t) => {
  const { page, saved, drag } = await start(t, RAMS);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.waitForSelector("#saved[data-state=saved]");
  await drag("b7", "b8");
  await other.click("#turns [value='1']");
  await other.click("#roll");
  await page.waitForSelector("#roll .die");
  assert.match(await saved(), /b7-b8[^]*roll|roll[^]*b7-b8/);
});

test("the language outlasts a new start", async (t) => {
  const { page, restart, stop } = await start(t, RAMS);
  await page.click("#language");
  await page.waitForSelector("html[lang=ru]");
  await (SERVER_ONLY.skip
    ? page.reload()
    : stop()
        .then(() => restart("0"))
        .then((address) => page.goto(address)));
  await page.waitForSelector("#export:has-text('Экспорт')");
});

test("--lang wins over the browser's, and blocked storage stops nothing", SERVER_ONLY, async (t) => {
  const prepare = () => Object.defineProperty(window, "localStorage", { get: () => assert.fail() });
  const { page } = await start(t, RAMS, { locale: "ru", flags: ["--lang", "en"], prepare });
  assert.equal(await page.textContent("#export"), "Export");
});

test("every word of a turn has a wide, labelled box", async (t) => {
  const { page, saved, choose, click } = await start(t, `${PAIR}    caption: "Две\\nстроки"\n`);
  await choose("modes", "tell");
  assert.deepEqual([await page.inputValue("#caption-en"), await page.inputValue("#caption-ru")], ["", "Две\nстроки"]);
  assert.ok((await page.locator("#caption-ru").boundingBox()).width > 280);
  await page.selectOption("#moment", "move-1");
  await page.locator("#move-1-en").pressSequentially("Closing in");
  await page.selectOption("#moment", "result");
  await choose("pens", "label");
  await page.fill("#label", "gone");
  await click("c3");
  await page.fill("#label-0-ru", "снята");
  assert.match(await saved(), /{move: d1-d3, caption: Closing in}[^]*result:[^]*label: c3[^]*{en: gone, ru: снята}/);
  await page.click("#watch");
  await page.waitForSelector("#screen .words:has-text('Две')");
  assert.match(await page.innerText("#screen .words"), /Две\nстроки/);
});

test("a name that Windows keeps for a device is changed", async (t) => {
  const { page, names } = await start(t);
  for (const name of ["con", "NUL.old", "aux.yaml", "console"]) {
    await page.setInputFiles("#chooser", { name, mimeType: "text/plain", buffer: Buffer.from(PAIR) });
    await page.waitForFunction((stem) => document.title.startsWith(stem), name.split(".")[0]);
  }
  assert.deepEqual((await names()).sort(), ["NUL_.old.yaml", "aux_.yaml", "con_.yaml", "console.yaml"]);
});

test("Back to a renamed file, and a reload of a deleted one, say that it is gone", async (t) => {
  const { page, choose, saved } = await start(t, RAMS);
  page.on("dialog", (dialog) => dialog.accept());
  await page.click("#files");
  await choose("starters", "camps");
  await page.waitForSelector("#start", { state: "hidden" });
  await page.click("#files");
  await choose("existing", "game.yaml");
  await page.fill("#existing input", "other");
  await page.click("#rename");
  await page.waitForSelector("#existing [value='other.yaml']");
  await page.click("#start-close");
  await saved("game-1.yaml");
  await page.goBack();
  await page.waitForSelector("#start-error:has-text('no game.yaml any more')");
  await page.click("#existing .open:text-is('other.yaml')");
  await page.waitForSelector("#start", { state: "hidden" });
  await page.click("#files");
  await choose("existing", "other.yaml");
  await page.click("#delete-file");
  await page.waitForSelector("#existing [value='other.yaml']", { state: "detached" });
  await page.reload();
  await page.waitForSelector("#start-error:has-text('no other.yaml any more')");
});

test("an answer and a warning follow a switch of language", async (t) => {
  const { page, choose } = await start(t, PAIR);
  await choose("modes", "tell");
  await page.fill("#caption-en", "x".repeat(2001));
  await page.waitForSelector("#drop-words");
  await choose("modes", "ask");
  await choose("questions", "dispute");
  await page.waitForSelector("#answer .line-lead");
  await page.click("#language");
  await page.waitForSelector("#answer .line-lead:text-matches('[а-я]')");
  assert.doesNotMatch(await page.textContent("#trouble"), /[a-z]{3}/);
});

test("each turn's picture has a name of its own", async (t) => {
  const { page, choose, downloaded } = await start(t, `${PAIR}  - moves: [g7-g6]\n`);
  for (const turn of [1, 2]) {
    await choose("turns", turn);
    await page.click("#export");
    await choose("formats", "png");
    assert.equal((await downloaded("#make")).name, `game-turn-${turn}.png`);
    await page.click("#export-close");
  }
});
