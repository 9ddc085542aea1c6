// Chromium on the page, with either core: a real `batog edit` in a temporary folder, or with CORE=page `out/batog.html` from the disk, offline.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { hands, shelf } from "./hands.mjs";
import { HTML, inRepository, launchChromium, serve } from "./programs.mjs";

const isPage = process.env.CORE === "page";
export const [SERVER_ONLY, PAGE_ONLY] = [{ skip: isPage }, { skip: !isPage }];
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };
let browser;

before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** The binary embeds the page, so PAGE=1 saves a build while working on it. */
async function servePageFromDisk(context, address) {
  const headers = { "content-security-policy": (await fetch(address)).headers.get("content-security-policy") };
  await context.route(
    (url) => url.href.startsWith(address) && !/\/(api|files|cancel)$/.test(url.pathname),
    (route) => {
      const name = route.request().url().slice(address.length) || "index.html";
      return route.fulfill({
        headers,
        path: inRepository(`src/${name === "reel.js" ? "book" : "editor/page"}/${name}`),
      });
    },
  );
}

/** A browser with nothing in it, whose pages may meet no error. */
export async function newBrowser(test, options = {}) {
  const [context, errors] = [
    await browser.newContext({ viewport: { width: 1366, height: 650 }, locale: "en", ...options }),
    [],
  ];
  context.setDefaultTimeout(Number(process.env.TIMEOUT ?? 20_000));
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

async function withServer(test, page, file, text, flags = []) {
  const folder = mkdtempSync(join(tmpdir(), "batog-edit-"));
  const path = join(folder, file);
  if (text) writeFileSync(path, text);
  const serveAt = (port) => serve(text ? path : folder, "--port", port, ...flags);
  let server = await serveAt("0");
  const { address } = server;
  test.after(() => server.stop().then(() => rmSync(folder, { recursive: true })));
  if (process.env.PAGE) await servePageFromDisk(page.context(), address);
  await page.goto(address);
  return {
    path,
    read: async (name = file) => readFileSync(join(folder, name), "utf8"),
    write: async (theirs) => writeFileSync(path, theirs),
    names: async () => readdirSync(folder),
    stop: () => server.stop(),
    signal: (name) => server.signal(name),
    restart: async (port = new URL(address).port) => (server = await serveAt(port)).address,
  };
}

async function withPage(page, file, text) {
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(HTML).href);
  await page.waitForSelector("#start[open]");
  if (text) {
    await page.setInputFiles("#chooser", { name: file, mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.waitForSelector("#start", { state: "hidden" });
  }
  return shelf(page, file);
}

/** Opens game.yaml with this text, or the start screen with no files. `prepare` runs in the page before the page does. */
export async function start(test, text, { prepare, flags, ...options } = {}) {
  const [page, file] = [await (await newBrowser(test, options)).newPage(), text ? "game.yaml" : "game-1.yaml"];
  if (prepare) await page.context().addInitScript(prepare);
  const files = await (isPage ? withPage(page, file, text) : withServer(test, page, file, text, flags));
  /** The file, once the page has nothing left to do. */
  const saved = (name) =>
    page.waitForSelector("body[aria-busy=false] #saved[data-state=saved]").then(() => files.read(name));
  await (text ? saved() : page.waitForSelector("#start[open]"));
  return { page, saved, ...files, ...hands(page) };
}

export const RAMS = `# Keep   this comment.
title: Twin Rams
board: {size: 9x12}
position:
  silver: a11:i11
  black: d2:d9 b7
  red: f2:f9 h6
`;

export const PAIR = `board: {size: 7x7}
position: {red: b2, black: d1, gold: c3, silver: g7}
turns:
  - side: red-black
    roll: [1, 1]
    moves: [b2-b3, d1-d3]
`;
