// The speed of `batog.html` in Chromium: against an earlier commit's, and against the installed program.
//
//   node benches/page.mjs [edits]   with `edits`, only the rows on an edit
//   BATOG=…                         a release build
//   BASE=…                          the commit whose out/batog.html an edit is compared with
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { hands } from "../tests/editor/hands.mjs";
import { BATOG, HTML, inRepository, launchChromium, serve } from "../tests/editor/programs.mjs";

const ROUNDS = 25;
const BASE = process.env.BASE ?? "3ab74c5";
const FRAME_MS = 1000 / 60;
const LONG_GAME_TURNS = 500;
const EXAMPLE_GAME = inRepository("scenarios/example-game.yaml");

const [, , chosenRows] = process.argv;
assert.ok([undefined, "edits"].includes(chosenRows), "the only argument is `edits`");
const browser = await launchChromium();
const folder = mkdtempSync(join(tmpdir(), "batog-bench-"));

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
const report = (what, value, most, detail) =>
  console.log(`${what}: ${value.toFixed(2)} (${detail}); at most ${most}${value > most ? "  MISSED" : ""}`);

/** The rivals take turns. Gives the median of each. */
async function race(...rivals) {
  const times = rivals.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, rival] of rivals.entries()) times[at].push(await rival());
  }
  return times.map(median);
}

/** Opens an address, and there a file from the disk, if one is given. */
async function opened(address, file) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, locale: "en" });
  page.setDefaultTimeout(60_000);
  await page.goto(address);
  if (file) {
    await page.waitForSelector("#start[open]");
    await page.setInputFiles("#chooser", file);
    await page.waitForSelector("#start", { state: "hidden" });
  }
  await page.waitForSelector("#saved[data-state=saved]");
  return page;
}

/** From the full camps, each side's front rows walk out and back. No piece falls, so all 144 stay. */
function longGame() {
  const ways = [
    ["7", "10"],
    ["20", "17"],
    ["10", "7"],
    ["17", "20"],
  ];
  let text = "position: start\nturns:\n";
  for (let turn = 0; turn < LONG_GAME_TURNS; turn++) {
    const [from, to] = ways[turn % ways.length];
    const moves = [..."bcdefgtuvw"].map((column) => `${column}${from}-${column}${to}`);
    text += `  - roll: [3, 4]\n    caption: This is turn ${turn + 1}.\n    moves: [${moves.join(", ")}]\n`;
  }
  const file = join(folder, "long-game.yaml");
  writeFileSync(file, text);
  // It fails if the game is illegal.
  execFileSync(BATOG, ["check", file], { stdio: "ignore" });
  return file;
}

/** Runs in the page. Notes how long after the pointer's release the frame with the board's last change was laid out. */
function watchTheBoard() {
  const picture = document.getElementById("picture");
  window.measured = null;
  const onRelease = () => {
    const start = performance.now();
    window.boardWatcher = new MutationObserver(() => {
      // A new one of these reports just after the next frame's layout, or this frame's if one is under way.
      new ResizeObserver((_, observer) => {
        observer.disconnect();
        window.measured = performance.now() - start;
      }).observe(picture);
    });
    window.boardWatcher.observe(picture, { subtree: true, childList: true, attributes: true, characterData: true });
  };
  addEventListener("pointerup", onRelease, { once: true, capture: true });
}

/** Milliseconds that one move takes, which is then undone. */
async function oneEdit(page, { turn, from, to }) {
  const { choose, drag, idle } = hands(page);
  const settle = async () => {
    await idle();
    await page.waitForSelector("#saved[data-state=saved]");
  };
  await choose("modes", "play");
  await choose("turns", turn);
  await settle();
  await page.evaluate(watchTheBoard);
  await drag(from, to, async () => {
    await idle();
    // A hand lets go at any moment between two frames.
    await sleep(Math.random() * FRAME_MS);
  });
  await page.waitForSelector(`#moves:has-text("${from}-${to}")`);
  await settle();
  const time = await page.evaluate(() => {
    window.boardWatcher.disconnect();
    return window.measured;
  });
  assert.ok(time, "the board never changed");
  await page.click("#undo");
  await settle();
  return time;
}

async function measureEdits() {
  const baseHtml = join(folder, "base.html");
  const gitOptions = { cwd: inRepository("."), maxBuffer: Infinity };
  writeFileSync(baseHtml, execFileSync("git", ["show", `${BASE}:out/batog.html`], gitOptions));
  copyFileSync(EXAMPLE_GAME, join(folder, "game.yaml"));
  const server = await serve(join(folder, "game.yaml"));
  try {
    const pages = {
      example: await opened(pathToFileURL(HTML).href, EXAMPLE_GAME),
      base: await opened(pathToFileURL(baseHtml).href, EXAMPLE_GAME),
      served: await opened(server.address),
      long: await opened(pathToFileURL(HTML).href, longGame()),
    };
    const inExample = { turn: 6, from: "z17", to: "z18" };
    const [example, base, served, last, early] = await race(
      () => oneEdit(pages.example, inExample),
      () => oneEdit(pages.base, inExample),
      () => oneEdit(pages.served, inExample),
      () => oneEdit(pages.long, { turn: LONG_GAME_TURNS, from: "y22", to: "z22" }),
      () => oneEdit(pages.long, { turn: 2, from: "y22", to: "z22" }),
    );
    const both = (one, other) => `${one.toFixed(1)} and ${other.toFixed(1)} ms`;
    const frames = `${(example / FRAME_MS).toFixed(1)} and ${(base / FRAME_MS).toFixed(1)} screen frames`;
    report(`an edit, in times that of ${BASE}`, example / base, 0.35, `${both(example, base)}; ${frames}`);
    report("an edit, in times the server's", example / served, 2, both(example, served));
    report(
      `an edit in the last of ${LONG_GAME_TURNS} turns, in times the example's`,
      last / example,
      2,
      both(last, example),
    );
    report(`an edit in turn 2 of ${LONG_GAME_TURNS}, in times the example's`, early / example, 2, both(early, example));
    for (const page of Object.values(pages)) await page.close();
  } finally {
    await server.stop();
  }
}

/** Runs in the page. Notes how long after the next click the export's preview is there and laid out. */
function watchThePreview() {
  const preview = document.getElementById("preview");
  window.measured = new Promise((resolve, reject) => {
    const onClick = () => {
      const start = performance.now();
      setTimeout(reject, 20_000, new Error("the preview never came"));
      new MutationObserver((_, observer) => {
        if (!preview.querySelector("img")?.getBoundingClientRect()) return;
        observer.disconnect();
        resolve(performance.now() - start);
      }).observe(preview, { childList: true });
    };
    addEventListener("click", onClick, { once: true, capture: true });
  });
}

async function oneExport(page, format) {
  await hands(page).choose("formats", format);
  await page.evaluate(watchThePreview);
  await page.click("#make");
  return page.evaluate(() => window.measured);
}

function nativeGif() {
  const start = performance.now();
  execFileSync(BATOG, ["render", inRepository("scenarios/castle-encirclement.yaml"), "-f", "gif", "-o", folder], {
    env: { RAYON_NUM_THREADS: "1" },
    stdio: "ignore",
  });
  return performance.now() - start;
}

/** Of every process of the browser, once the page's garbage is gone. Its cache of decoded previews is left out, since it gives that back when memory is short. */
async function megabytes(page) {
  await page.requestGC();
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  return processInfo.reduce(
    (sum, { id }) => sum + Number(readFileSync(`/proc/${id}/smaps_rollup`, "utf8").match(/Pss_Anon: +(\d+)/)[1]) / 1024,
    0,
  );
}

async function measureExports() {
  const page = await opened(pathToFileURL(HTML).href, inRepository("scenarios/castle-encirclement.yaml"));
  await page.click("#export");
  const first = await oneExport(page, "gif");
  const [inPage, native] = await race(() => oneExport(page, "gif"), nativeGif);
  report(
    "a GIF, in times the program's on one thread",
    inPage / native,
    2,
    `${inPage.toFixed(0)} and ${native.toFixed(0)} ms; the first, ${first.toFixed(0)}`,
  );
  console.log(
    "the same bytes:",
    (await hands(page).downloaded("#make")).bytes.equals(readFileSync(join(folder, "castle-encirclement.gif"))),
  );

  const sizes = [];
  for (let count = 1; count <= 100; count++) {
    await oneExport(page, ["gif", "png", "svg"][count % 3]);
    if (count % 25 === 0) sizes.push(await megabytes(page));
  }
  report(
    "memory after 100 exports, in times that after 50",
    sizes[3] / sizes[1],
    1.1,
    `${sizes.map(Math.round).join(", ")} MB`,
  );
}

try {
  await measureEdits();
  if (chosenRows !== "edits") {
    report("the file, MB", statSync(HTML).size / 1e6, 4.5, "aim 3");
    await measureExports();
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
