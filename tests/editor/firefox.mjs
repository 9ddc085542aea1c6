// A shorter set, in Firefox, with both cores.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { fileURLToPath } from "node:url";
import { hands } from "./hands.mjs";

const inRepository = (path) => new URL(`../../${path}`, import.meta.url);
const { firefox } = createRequire(inRepository(".ci/"))("playwright-core");
let browser;

before(async () => (browser = await firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr" })));
after(() => browser.close());

async function server(t) {
  const folder = mkdtempSync(join(tmpdir(), "batog-edit-"));
  const running = spawn(process.env.BATOG ?? fileURLToPath(inRepository("target/debug/batog")), ["edit", folder, "--no-open"], { stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => [running.kill(), rmSync(folder, { recursive: true })]);
  return (await once(createInterface(running.stdout), "line"))[0];
}

for (const [core, address] of Object.entries({ "batog.html": () => inRepository("out/batog.html").href, "batog edit": server })) {
  test(`${core}: an exercise is solved, a turn outlasts a reload, and a GIF has the gallery's bytes`, async (t) => {
    const page = await browser.newPage({ viewport: { width: 500, height: 800 } });
    const { drag, choose, idle } = hands(page);
    t.after(() => page.close());
    await page.goto(await address(t));
    await choose("exercises", "5-the-sixth-piece");
    await page.waitForSelector("#check");
    await idle();
    await drag("i2", "e7");
    await page.click("#check");
    await page.waitForSelector(".outcome.solved");

    await page.click("#files");
    await choose("starters", "camps");
    await page.waitForSelector("#start", { state: "hidden" });
    await page.click("#roll");
    await drag("b7", "b9");
    await page.waitForSelector("#moves button", { state: "attached" });
    await page.waitForSelector("#saved[data-state=saved]");
    await page.reload();
    await page.waitForSelector("#moves:has-text('b7-b9')", { state: "attached" });

    await page.click("#files");
    await choose("examples", "castle-encirclement");
    await page.waitForSelector("#start", { state: "hidden" });
    // The file is taken on its way to the download, which this driver cannot follow.
    await page.evaluate(() => {
      const address = URL.createObjectURL;
      URL.createObjectURL = (file) => address((window.made = file));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await page.click("#export");
    await page.click("#make");
    await page.waitForSelector("#preview img");
    const made = await page.evaluate(async () => new Uint8Array(await window.made.arrayBuffer()).toBase64());
    assert.ok(Buffer.from(made, "base64").equals(readFileSync(inRepository("out/castle-encirclement.gif"))));
  });
}
