// What only `batog.html` has: storage in the browser, links and the share sheet.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { hands, shelf } from "./hands.mjs";
import { BATOG, HTML, inRepository } from "./programs.mjs";
import { PAGE_ONLY, PAIR, RAMS, newBrowser, start } from "./session.mjs";

/** A static host, with what it was asked for. */
async function host(test) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push([request.url, request.headers.cookie]);
    response.setHeader("content-type", "text/html").end(readFileSync(HTML));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return { asked, address: `http://127.0.0.1:${server.address().port}/batog.html` };
}

async function visitor(test, address, options) {
  const page = await (await newBrowser(test, options)).newPage();
  await page.goto(address);
  await page.waitForSelector("#start[open], #picture > svg");
  return { page, ...hands(page), ...shelf(page, "game.yaml") };
}

test("every export has the bytes that the installed program makes", PAGE_ONLY, async (t) => {
  const [file, folder] = [inRepository("scenarios/castle-encirclement.yaml"), mkdtempSync(join(tmpdir(), "batog-"))];
  t.after(() => rmSync(folder, { recursive: true }));
  execFileSync(BATOG, ["render", file, "-o", folder, "-f", "gif,png,svg,pdf"]);
  const { page, choose, downloaded } = await start(t, readFileSync(file, "utf8"));
  await page.click("#export");
  for (const format of ["gif", "png", "svg", "pdf"]) {
    await choose("formats", format);
    assert.ok(
      (await downloaded("#make")).bytes.equals(readFileSync(join(folder, `castle-encirclement.${format}`))),
      format,
    );
  }
  await choose("formats", "mp4");
  assert.match(await page.textContent("#preview"), /MP4 videos and books need the installed program/);
  assert.ok(await page.isHidden("#make"));
});

test("a picture goes to the share sheet, at the second tap if the first has gone stale", PAGE_ONLY, async (t) => {
  const prepare = () =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async ({ files: [file] }) =>
        window.shared
          ? window.shared.push([file.name, file.type])
          : ((window.shared = []), Promise.reject(new DOMException("", "NotAllowedError"))),
    });
  const { page } = await start(t, PAIR, { prepare });
  await page.click("#export");
  await page.click("#share");
  await page.waitForSelector("#export-status:has-text('again')");
  await page.click("#share");
  assert.deepEqual(await (await page.waitForFunction(() => window.shared[0])).jsonValue(), ["game.gif", "image/gif"]);
});

test("with storage blocked the page says so, and still plays and downloads", PAGE_ONLY, async (t) => {
  const prepare = () =>
    ["localStorage", "indexedDB"].forEach((name) => Object.defineProperty(window, name, { get: () => assert.fail() }));
  const { page, choose, drag, downloaded } = await start(t, "", { prepare });
  assert.match(await page.textContent("#start-error"), /does not let the page keep files/);
  await choose("starters", "camps");
  await page.waitForSelector("#saved[data-state=unsaved]");
  await drag("b7", "b9");
  await page.waitForSelector("#moves button");
  assert.match(String((await downloaded("#trouble button:has-text('Download')")).bytes), /b7-b9/);
});

test("with storage full, old and new work outlasts a reload, and is saved once there is room", PAGE_ONLY, async (t) => {
  function prepare() {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...values) {
      if (sessionStorage.isFull) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, values);
    };
  }
  const { page, choose, drag, idle, read, saved } = await start(t, RAMS, { prepare });
  page.on("dialog", (dialog) => dialog.accept());
  await page.evaluate(() => (sessionStorage.isFull = "yes"));
  await drag("b7", "b8");
  await page.waitForSelector("#trouble:has-text('storage is full')");
  assert.equal(await read(), RAMS);
  await page.click("#files");
  await choose("starters", "camps");
  await page.waitForSelector("#start", { state: "hidden" });
  // The bar that says so takes room from the board, and must be there before a cell is aimed at.
  await page.waitForSelector("#trouble:has-text('storage is full')").then(idle);
  await drag("b7", "b9");
  await page.waitForSelector("#moves button");
  await page.reload();
  await page.waitForSelector("#moves:has-text('b7-b9')");
  await page.evaluate(() => sessionStorage.clear());
  assert.match(await saved("game-1.yaml"), /b7-b9/);
  await page.click("#files");
  await page.click("#existing .open:text-is('game.yaml')");
  await page.click("#rescue");
  await page.waitForSelector("#trouble", { state: "hidden" });
  assert.match(await saved(), /b7-b8/);
});

test("of two saves from one version, the second is a conflict that loses neither", PAGE_ONLY, async (t) => {
  const { page, write, read, saved } = await start(t, RAMS, { prepare: () => (window.setInterval = () => 0) });
  await write(`${RAMS}# theirs\n`);
  await page.click("#toggle-yaml");
  await page.fill("#text", `${RAMS}# mine\n`);
  await page.waitForSelector("#keep-mine");
  assert.equal(await read(), `${RAMS}# theirs\n`);
  await page.click("#keep-mine");
  assert.equal(await saved(), `${RAMS}# mine\n`);
});

test("a link from a variation opens there, unless that would give an answer away", PAGE_ONLY, async (t) => {
  const { address } = await host(t);
  const variation = (move, caption) => `    variations: [{caption: ${caption}, turns: [{moves: [${move}]}]}]\n`;
  const later = `  - moves: [g7-g6]\n  - moves: [b3-b4]\n${variation("b3-a3", "Later.")}`;
  const { page, write, choose, idle } = await visitor(t, address);
  await write(`${PAIR}    ask: Kill.\n${variation("d1-d2", "Wrong.")}${later}`);
  async function opensAt(turn, place) {
    await page.goto("about:blank");
    await page.goto(`${address}#file=game.yaml&turn=${turn}&mode=play`);
    await page.click("#export");
    await choose("formats", "yaml");
    if (place) await choose("link-places", place);
    await page.click("#copy-link");
    const link = await page.inputValue("#link");
    await page.goto("about:blank");
    await page.goto(link);
    await page.waitForSelector("#lesson p").then(idle);
    return page.textContent("#lesson p");
  }
  assert.deepEqual(
    [await opensAt("3a.1"), await opensAt("1a.1"), await opensAt("1a.1", "turn")],
    ["Later.", "Kill.", "Wrong."],
  );
});

test("a link carries an exercise past its host, replaces no file, and its words stay text", PAGE_ONLY, async (t) => {
  const { asked, address } = await host(t);
  const words = "<img src=x onerror=alert(1)></script>";
  const text = `title: "${words}"\nmarks: [{label: a1, text: "${words}"}]\n${PAIR}    ask: "${words}"\n`;
  const teacher = await visitor(t, address, { permissions: ["clipboard-read", "clipboard-write"] });
  await teacher.write(text);
  await teacher.page.goto(`${address}#file=game.yaml`);
  await teacher.page.click("#export");
  await teacher.choose("formats", "yaml");
  await teacher.page.click("#copy-link");
  await teacher.page.waitForSelector("#export-status:has-text('copied')");
  const link = await teacher.page.evaluate(() => navigator.clipboard.readText());

  const { page, write, read, names, edit, drag } = await visitor(t, address);
  await write(RAMS);
  await page.goto(link);
  await page.waitForSelector("#check");
  assert.equal(await page.textContent("#lesson .line-lead"), words);
  assert.equal(await page.locator("main img").count(), 0);
  assert.deepEqual(await names(), ["game.yaml"]);
  // The name that was free has been taken since.
  await write(PAIR, "game-2.yaml");
  await edit("play");
  await drag("b3", "a3");
  await page.waitForSelector("#saved[data-state=saved]");
  assert.deepEqual(
    [await read(), await read("game-2.yaml"), await read("game-3.yaml")],
    [RAMS, PAIR, text.replace("d1-d3", "d1-d3, b3-a3")],
  );
  assert.deepEqual(asked, [
    ["/batog.html", undefined],
    ["/batog.html", undefined],
  ]);
});

test("a link in the manual's format opens; one that is cut or too large says so", PAGE_ONLY, async (t) => {
  const { address } = await host(t);
  const packed = (text) => deflateSync(text).toString("base64url");
  const { page, read } = await visitor(t, `${address}#name=..%2Fa%2Fb&text=${packed(PAIR)}&turn=1&mode=play`);
  await page.click("#keep");
  await page.waitForSelector("#saved[data-state=saved]");
  assert.equal(await read("-a-b.yaml"), PAIR);
  for (const [text, said] of [
    [packed(RAMS).slice(0, -9), "cut short"],
    [packed(Buffer.alloc(200 << 20, "#")), "4 MB"],
  ]) {
    await page.goto(`${address}#text=${text}`);
    await page.waitForSelector(`#start-error:has-text('${said}')`);
  }
});

test(
  "a link has no signs that a chat takes for emphasis, and one of an earlier release still opens",
  PAGE_ONLY,
  async (t) => {
    const { address } = await host(t);
    const texts = Array.from({ length: 5000 }, (_, number) => `title: "${number}"\n${PAIR}`);
    const text = texts.find((each) => deflateSync(each).toString("base64url").includes("__"));
    const old = `${address}#name=my__game&text=${deflateSync(text).toString("base64url")}&mode=play`;
    const sender = await visitor(t, old, { permissions: ["clipboard-read", "clipboard-write"] });
    await sender.page.click("#export");
    await sender.choose("formats", "yaml");
    await sender.page.click("#copy-link");
    await sender.page.waitForSelector("#export-status:has-text('copied')");
    const link = await sender.page.evaluate(() => navigator.clipboard.readText());
    assert.doesNotMatch(link + sender.page.url(), /_/);
    const { page, read } = await visitor(t, link);
    await page.click("#keep");
    await page.waitForSelector("#saved[data-state=saved]");
    assert.equal(await read("my__game.yaml"), text);
  },
);

test("the browser is asked once to keep the files, whichever way the first one comes", PAGE_ONLY, async (t) => {
  const prepare = () => (StorageManager.prototype.persist = async () => (window.asked = (window.asked ?? 0) + 1));
  const { page, drag, saved } = await start(t, PAIR, { prepare });
  await drag("b3", "a3");
  await saved();
  assert.equal(await page.evaluate(() => window.asked), 1);
});

test("a browser that is too old, or in Lockdown Mode, is told which will do", PAGE_ONLY, async (t) => {
  for (const lacking of ["DecompressionStream", "WebAssembly"]) {
    const context = await newBrowser(t);
    // The page's own script fails there, which is what the words are for.
    context.removeAllListeners("weberror");
    await context.addInitScript((name) => delete window[name], lacking);
    const page = await context.newPage();
    await page.goto((await host(t)).address);
    const said = await page.innerText("#loading");
    assert.match(said, /cannot run Batog.*Firefox 115.*16\.4.*Lockdown.*не работает/s);
    assert.doesNotMatch(said, /starting/);
  }
});

test("inside an app, a download is not said to have come", PAGE_ONLY, async (t) => {
  const chrome =
    "Mozilla/5.0 (Linux; Android 14; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/130.0.0.0 Mobile Safari/537.36";
  for (const [prepare, userAgent, words] of [
    [() => (navigator.share = async () => {}), chrome, /is in your downloads/],
    [() => delete Navigator.prototype.share, chrome, /open this in your browser/],
    [() => (navigator.share = async () => {}), chrome.replace("K)", "K; wv)"), /open this in your browser/],
    [() => (window.TelegramWebview = {}), undefined, /open this in your browser/],
  ]) {
    const { page, choose, downloaded, idle } = await start(t, PAIR, { prepare, userAgent });
    await page.click("#export");
    await choose("formats", "yaml");
    await downloaded("#make");
    await idle();
    assert.match(await page.textContent("#export-status"), words);
  }
});
