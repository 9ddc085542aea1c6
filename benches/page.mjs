// `out/batog.html` against the installed program, in Chromium. BATOG names a release build.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hands } from "../tests/editor/hands.mjs";
import { BATOG, HTML, inRepository, launchChromium, serve } from "../tests/editor/programs.mjs";

const ROUNDS = 25;
const [browser, folder] = [await launchChromium(), mkdtempSync(join(tmpdir(), "batog-bench-"))];
const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const report = (what, value, most, detail) => console.log(`${what}: ${value.toFixed(2)} (${detail}); at most ${most}${value > most ? "  MISSED" : ""}`);

/** The two take turns. Gives the median of each. */
async function race(...rivals) {
  const times = rivals.map(() => []);
  for (let round = 0; round < ROUNDS; round++) for (const [at, rival] of rivals.entries()) times[at].push(await rival());
  return times.map(median);
}

async function opened(address, example) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, locale: "en" });
  page.setDefaultTimeout(20_000);
  await page.goto(address);
  if (example) await hands(page).choose("examples", example);
  await page.waitForSelector("#saved[data-state=saved]");
  return page;
}

/** Milliseconds from an event until a part of the page has changed and been laid out. */
const timeFrom = (page, type, id, selector) => page.evaluate(([type, id, selector]) => {
  window.measured = new Promise((resolve, reject) => addEventListener(type, () => {
    setTimeout(reject, 20_000, new Error(`#${id} never changed`));
    const [start, part] = [performance.now(), document.getElementById(id)];
    new MutationObserver((_, observer) => {
      if (!part.querySelector(selector)?.getBoundingClientRect()) return;
      observer.disconnect();
      resolve(performance.now() - start);
    }).observe(part, { childList: true });
  }, { once: true, capture: true }));
}, [type, id, selector]);

async function oneEdit(page) {
  const { choose, drag, idle } = hands(page);
  await choose("turns", 6);
  await idle();
  await timeFrom(page, "pointerup", "picture", "svg");
  await drag("z17", "z18", idle);
  const time = await page.evaluate(() => window.measured);
  await page.click("#undo");
  await page.waitForSelector("#saved[data-state=saved]");
  return time;
}

async function oneExport(page, format) {
  await hands(page).choose("formats", format);
  await timeFrom(page, "click", "preview", "img");
  await page.click("#make");
  return page.evaluate(() => window.measured);
}

function nativeGif() {
  const start = performance.now();
  execFileSync(BATOG, ["render", inRepository("scenarios/castle-encirclement.yaml"), "-f", "gif", "-o", folder], { env: { RAYON_NUM_THREADS: "1" }, stdio: "ignore" });
  return performance.now() - start;
}

/** Of every process of the browser, once the page's garbage is gone. Its cache of decoded previews is left out, since it gives that back when memory is short. */
async function megabytes(page) {
  await page.requestGC();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { id }) => sum + Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/Pss_Anon: +(\d+)/)[1]) / 1024, 0);
}

report("the file, MB", statSync(HTML).size / 1e6, 4.5, "aim 3");

copyFileSync(inRepository("scenarios/example-game.yaml"), join(folder, "game.yaml"));
const server = await serve(join(folder, "game.yaml"));
const editors = [await opened(pathToFileURL(HTML).href, "example-game"), await opened(server.address)];
const [alone, served] = await race(...editors.map((page) => () => oneEdit(page)));
report("an edit, in times the server's", alone / served, 2, `${alone.toFixed(0)} and ${served.toFixed(0)} ms`);
await Promise.all([server.stop(), ...editors.map((page) => page.close())]);

const page = await opened(pathToFileURL(HTML).href, "castle-encirclement");
await page.click("#export");
const first = await oneExport(page, "gif");
const [inPage, native] = await race(() => oneExport(page, "gif"), nativeGif);
report("a GIF, in times the program's on one thread", inPage / native, 2, `${inPage.toFixed(0)} and ${native.toFixed(0)} ms; the first, ${first.toFixed(0)}`);
console.log("the same bytes:", (await hands(page).downloaded("#make")).bytes.equals(readFileSync(join(folder, "castle-encirclement.gif"))));

const sizes = [];
for (let count = 1; count <= 100; count++) {
  await oneExport(page, ["gif", "png", "svg"][count % 3]);
  if (count % 25 === 0) sizes.push(await megabytes(page));
}
report("memory after 100 exports, in times that after 50", sizes[3] / sizes[1], 1.1, `${sizes.map(Math.round).join(", ")} MB`);
await browser.close();
rmSync(folder, { recursive: true });
