// A real `batog edit` in a temporary folder, with Chromium on its page.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const { chromium } = createRequire(inRepository(".ci/"))("playwright-core");
const BATOG = process.env.BATOG ?? inRepository("target/debug/batog");
const FLAGS = ["--no-sandbox", "--disable-gpu", "--disable-background-networking", "--disable-component-update"];
let browser;

before(async () => (browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: FLAGS })));
after(() => browser.close());

/** The binary embeds the page, so PAGE=1 saves a build while working on it. */
async function servePageFromDisk(page, address) {
  const headers = { "content-security-policy": (await fetch(address)).headers.get("content-security-policy") };
  await page.route((url) => url.href.startsWith(address) && !url.pathname.endsWith("/api"), (route) => {
    const name = new URL(route.request().url()).pathname.split("/").pop() || "index.html";
    return route.fulfill({ headers, path: inRepository(`src/${name === "reel.js" ? "book" : "editor/page"}/${name}`) });
  });
}

/** Opens game.yaml with this text, or an empty folder. */
export async function start(test, text, options = {}) {
  const folder = mkdtempSync(join(tmpdir(), "batog-edit-"));
  const path = join(folder, text ? "game.yaml" : "game-1.yaml");
  if (text) writeFileSync(path, text);
  let server;
  /** Gives the address. */
  async function serve(port) {
    server = spawn(BATOG, ["edit", text ? path : folder, "--no-open", "--port", port], { stdio: ["ignore", "pipe", "ignore"] });
    return (await once(createInterface(server.stdout), "line", { signal: AbortSignal.timeout(20_000) }))[0];
  }
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, locale: "en", ...options });
  const errors = [];
  page.setDefaultTimeout(20_000);
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
  test.after(async () => {
    await page.close();
    server.kill();
    rmSync(folder, { recursive: true });
    assert.deepEqual(errors, []);
  });
  const address = await serve("0");
  if (process.env.PAGE) await servePageFromDisk(page, address);
  await page.goto(address);

  /** The file, once the page has nothing left to do. */
  async function saved() {
    await page.waitForSelector("#saved[data-state=saved]");
    return readFileSync(path, "utf8");
  }
  const place = (cell) => page.evaluate(([col, row]) => {
    const { x, y } = new DOMPoint(col + 0.5, 0.5 - row).matrixTransform(document.getElementById("gesture").getScreenCTM());
    return [x, y];
  }, [cell.charCodeAt(0) - 97, Number(cell.slice(1))]);
  async function drag(from, to, beforeRelease) {
    await page.mouse.move(...(await place(from)));
    await page.mouse.down();
    await page.mouse.move(...(await place(to)));
    await beforeRelease?.();
    await page.mouse.up();
  }
  const choose = (group, value) => page.click(`#${group} button[value="${value}"]`);
  await (text ? saved() : page.waitForSelector("#start[open]"));
  const stop = () => once(server.kill() && server, "exit");
  return { page, path, stop, restart: () => serve(new URL(address).port), saved, place, drag, choose, click: (cell) => drag(cell, cell) };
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
