// A shorter set, in Firefox, with both cores.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { hands } from "./hands.mjs";
import { HTML, inRepository, launchFirefox, serve } from "./programs.mjs";

let browser;

before(async () => (browser = await launchFirefox()));
after(() => browser.close());

async function server(t) {
  const folder = mkdtempSync(join(tmpdir(), "batog-edit-"));
  const { address, stop } = await serve(folder);
  t.after(() => stop().then(() => rmSync(folder, { recursive: true })));
  return address;
}

for (const [core, address] of Object.entries({ "batog.html": () => pathToFileURL(HTML).href, "batog edit": server })) {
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
    const made = await page.evaluate(async () => [...new Uint8Array(await window.made.arrayBuffer())].join());
    assert.ok(Buffer.from(made.split(",").map(Number)).equals(readFileSync(inRepository("out/castle-encirclement.gif"))));
  });
}
