// A shorter set, in Firefox and in WebKit, with both cores.
import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { hands } from "./hands.mjs";
import { HTML, inRepository, launchFirefox, serve } from "./programs.mjs";
import { launchWebKit } from "./webdriver.mjs";

async function server(t) {
  const folder = mkdtempSync(join(tmpdir(), "batog-edit-"));
  const { address, stop } = await serve(folder);
  t.after(() => stop().then(() => rmSync(folder, { recursive: true })));
  return address;
}

async function website(t) {
  const host = createServer((_, response) => response.setHeader("content-type", "text/html").end(readFileSync(HTML)));
  await once(host.listen(0, "127.0.0.1"), "listening");
  t.after(() => host.close().closeAllConnections());
  return `http://127.0.0.1:${host.address().port}/batog.html`;
}

async function visit(t, browser, address) {
  const page = await browser.newPage();
  const { drag, idle } = hands(page);
  const press = (selector) => page.locator(selector).click();
  const choose = (shelf, name) =>
    press(`#${shelf} [value="${name}"]`)
      .then(() => page.waitForSelector("#start:not([open])"))
      .then(idle);
  t.after(() => page.close());
  await page.setViewport({ width: 500, height: 800 });
  await page.goto(address);
  return { page, drag, press, choose };
}

for (const [name, launch] of Object.entries({ Firefox: launchFirefox, WebKit: launchWebKit }))
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser.close());

    for (const [core, address] of Object.entries({
      "batog.html": () => pathToFileURL(HTML).href,
      "batog edit": server,
    })) {
      test(`${core}: an exercise is solved, a turn outlasts a reload, and a GIF has the gallery's bytes`, async (t) => {
        const { page, drag, press, choose } = await visit(t, browser, await address(t));
        await choose("exercises", "11-the-sixth-piece");
        await drag("i2", "e7");
        await press("#check");
        await page.waitForSelector(".outcome.solved");

        await press("#files");
        await choose("starters", "camps");
        await press("#roll");
        await drag("b7", "b9");
        await page.waitForSelector("#moves button");
        await page.waitForSelector("#saved[data-state=saved]");
        await page.reload();
        await page.waitForFunction(() => document.getElementById("moves").textContent.includes("b7-b9"));

        await press("#files");
        await choose("examples", "castle-encirclement");
        // The file is taken on its way to the download, which this driver cannot follow.
        await page.evaluate(() => {
          const address = URL.createObjectURL;
          URL.createObjectURL = (file) => address((window.made = file));
          HTMLAnchorElement.prototype.click = () => {};
        });
        await press("#export");
        await press("#make");
        await page.waitForSelector("#preview img");
        const made = await page.evaluate(async () => [...new Uint8Array(await window.made.arrayBuffer())].join());
        assert.ok(
          Buffer.from(made.split(",").map(Number)).equals(readFileSync(inRepository("out/castle-encirclement.gif"))),
        );
      });
    }

    test("the chosen tab is marked, the menu opens, and a link is copied", async (t) => {
      const { page, press, choose } = await visit(t, browser, await website(t));
      await choose("starters", "camps");
      await page.waitForSelector('#modes [value="play"][aria-pressed="true"]');
      await press("#more");
      await page.waitForFunction(() => document.getElementById("language").offsetWidth > 0);
      await press("#export");
      await press('#formats [value="yaml"]');
      await press("#copy-link");
      await page.waitForFunction(() => document.getElementById("export-status").textContent);
      assert.match(await page.evaluate(() => document.getElementById("export-status").textContent), /is copied/);
    });
  });
