// Remakes docs/guide/*.png: `node tests/editor/guide-pictures.mjs`. It needs ffmpeg.
// It does each job of the guide in batog.html, in both languages, and fails if a job no longer works as the guide says.
// The number on a ring is that of the step in docs/guide.md and docs/guide.ru.md.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { hands } from "./hands.mjs";
import { HTML, inRepository, launchChromium } from "./programs.mjs";

const FOLDER = inRepository("docs/guide");
/** The narrowest screen on which the brushes have their names. */
const SCREEN = { width: 1120, height: 600 };
const BOARD_AND_PANEL = ["#stage", "#export", "aside"];
/** A picture that begins within this many pixels of the screen's top takes them in too. */
const HEADER_PADDING = 10;
/** A palette makes a picture a third of the size. */
const TO_PALETTE = "split[a][b];[a]palettegen=max_colors=128:reserve_transparent=0[p];[b][p]paletteuse=dither=none";
const WORDS = {
  en: { question: "Kill the gold piece.", caption: "Red-black leaves its camps." },
  ru: { question: "Убейте золотую фишку.", caption: "Красно-чёрные выходят из лагерей." },
};

/** Runs in the page. The dice then fall the same way each time. */
function loadTheDice() {
  let throws = 0;
  Math.random = () => (++throws * 0.381966) % 1;
}

/** Runs in the page. Draws numbered rings in the top layer, which is above an open dialog too. */
function drawRings({ rings, pictureBottom }) {
  const sheet = Object.assign(document.createElement("div"), { id: "rings", popover: "manual" });
  sheet.style.cssText = "border: 0; padding: 0; background: none";
  for (const { step, x, y, width, height } of rings) {
    const ring = sheet.appendChild(document.createElement("div"));
    ring.style.cssText = `position: fixed; left: ${x - 3}px; top: ${y - 3}px; width: ${width + 6}px; height: ${height + 6}px;
      box-sizing: border-box; border: 3px solid #d4008c; border-radius: 10px`;
    const number = ring.appendChild(Object.assign(document.createElement("b"), { textContent: step }));
    // At the picture's bottom it stands clear of the ring: beside it in a window, and above it in the crowded bar.
    const clear = document.querySelector("dialog[open]") ? "right: -25px; top: 6px" : "left: -3px; top: -22px";
    const place = y + height + 12 < pictureBottom ? "left: -14px; bottom: -12px" : clear;
    number.style.cssText = `position: absolute; ${place}; width: 22px; border-radius: 50%;
      font: bold 14px/22px sans-serif; text-align: center; color: white; background: #d4008c`;
  }
  document.body.append(sheet);
  sheet.showPopover();
}

/** A reader of the guide, at the start screen of a browser with no files. */
async function newReader(browser, lang) {
  const page = await browser.newPage({ viewport: SCREEN, locale: lang });
  await page.addInitScript(loadTheDice);
  await page.goto(pathToFileURL(HTML).href);
  await page.waitForSelector("#start[open]");
  const hand = hands(page);

  /** The smallest rectangle around these parts of the page. */
  async function around(selectors) {
    const boxes = await Promise.all(selectors.map((selector) => page.locator(selector).boundingBox()));
    const x = Math.min(...boxes.map((box) => box.x));
    const y = Math.min(...boxes.map((box) => box.y));
    const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
    const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
    return { x, y, width, height };
  }

  return {
    page,
    lang,
    words: WORDS[lang],
    downloaded: hand.downloaded,
    press: (selector) => page.click(selector).then(hand.idle),
    choose: (group, value) => hand.choose(group, value).then(hand.idle),
    drag: (from, to) => hand.drag(from, to).then(hand.idle),

    async newBoard(name) {
      await hand.choose("starters", name);
      await page.waitForSelector("#start", { state: "hidden" });
      await hand.idle();
    },

    /** @param {Record<string, string>} cellsByBrush */
    async paint(cellsByBrush) {
      for (const [brush, cells] of Object.entries(cellsByBrush)) {
        await hand.choose("brushes", brush);
        for (const cell of cells.split(" ")) await hand.click(cell).then(hand.idle);
      }
    },

    /** @param {string[]} parts What the picture is cropped to. @param {[number, ...string[]][]} steps What to ring. */
    async picture(name, parts, steps = []) {
      await page.mouse.move(0, 0);
      await page.evaluate(() => document.activeElement.blur());
      await page.waitForSelector("#saved:not([data-state=saving])", { state: "attached" });
      await hand.idle();
      const rings = [];
      for (const [step, ...selectors] of steps) rings.push({ step, ...(await around(selectors)) });
      const { x, y, width, height } = await around(parts);
      const top = y < HEADER_PADDING ? 0 : y;
      await page.evaluate(drawRings, { rings, pictureBottom: y + height });
      const input = await page.screenshot({ clip: { x, y: top, width, height: y + height - top } });
      await page.evaluate(() => document.getElementById("rings").remove());
      const file = `${FOLDER}/${name}.${lang}.png`;
      execFileSync("ffmpeg", ["-v", "error", "-y", "-i", "-", "-vf", TO_PALETTE, "-compression_level", "9", file], {
        input,
      });
    },
  };
}

async function openTheBoard({ page, picture }) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll("#starters img")].every((image) => image.naturalWidth),
  );
  await picture(
    "start",
    ["#start"],
    [
      [3, "#start-language"],
      [4, "#take-course"],
    ],
  );
}

async function reviewAGame({ page, picture, press, choose }) {
  await page.setInputFiles("#chooser", inRepository("tests/data/play/against-level-1.yaml"));
  await page.waitForSelector("#start", { state: "hidden" });
  await choose("modes", "ask");
  await press("#questions [value=review]");
  await page.waitForSelector("#graph img");
  await page.waitForSelector("#review progress", { state: "detached", timeout: 120_000 });
  await picture("review", BOARD_AND_PANEL, [[4, "#marked > :first-child"]]);
}

async function saveAPicture({ newBoard, paint, picture, press, choose, downloaded }) {
  await newBoard("small");
  await paint({ silver: "b9 c9 d9 e9", gold: "f9 g9 h9", black: "f5 g6", red: "c6 d5 d4" });
  await picture("set-up", BOARD_AND_PANEL, [
    [2, "#modes [value=setup]"],
    [3, "#brushes [value=red]"],
    [5, "#export"],
  ]);
  await press("#export");
  await choose("formats", "png");
  assert.match((await downloaded("#make")).name, /\.png$/);
  await picture(
    "export",
    ["#exporter"],
    [
      [5, "#formats [value=png]"],
      [6, "#make"],
    ],
  );
}

async function recordAGame({ page, lang, words, newBoard, press, choose, drag, picture, downloaded }) {
  await newBoard("camps");
  await press("#roll");
  await drag("g7", "g12");
  await drag("f7", "f11");
  await drag("t7", "t12");
  await picture("play", BOARD_AND_PANEL, [
    [2, "#roll"],
    [4, "#end-turn"],
    [6, "#export"],
  ]);
  await choose("modes", "tell");
  await page.fill(`#caption-${lang}`, words.caption);
  await press("#end-turn");
  await press("#roll");
  await drag("g20", "g15");
  await press("#export");
  await choose("formats", "gif");
  assert.match((await downloaded("#make")).name, /\.gif$/);
}

async function settleADispute({ page, newBoard, paint, choose, press, picture }) {
  await newBoard("small");
  await paint({ red: "b4", black: "g3", gold: "e7 f9", silver: "c9 d9" });
  await choose("tables", "after");
  await paint({ erase: "b4 g3 e7", red: "d7", black: "f7" });
  await page.selectOption("#real-die-1", "1");
  await page.selectOption("#real-die-2", "2");
  await picture("dispute", BOARD_AND_PANEL, [
    [2, "#tables [value=after]"],
    [4, "#refereeing .field:first-child", "#real-die-2"],
    [5, "#rule"],
  ]);
  await press("#rule");
  await page.waitForSelector("#answer .words:has-text('e7')");
  await picture("ruling", BOARD_AND_PANEL, [[6, "#send-ruling"]]);
}

async function sendAnExercise(
  { page, lang, words, newBoard, paint, choose, press, drag, picture, downloaded },
  newPupil,
) {
  await newBoard("small");
  await paint({ red: "b4", black: "g3", gold: "e7", silver: "c10 d10" });
  await choose("modes", "play");
  await press("#roll");
  await drag("b4", "d7");
  await drag("g3", "f7");
  await choose("modes", "tell");
  await page.fill(`#ask-${lang}`, words.question);
  await page.locator(`#ask-${lang}`).evaluate((box) => box.scrollIntoView({ block: "center" }));
  await picture("exercise", BOARD_AND_PANEL, [
    [3, `#ask-${lang}`],
    [4, "#modes [value=learn]"],
    [5, "#export"],
  ]);
  await choose("modes", "learn");
  await page.waitForSelector("#check");
  await press("#export");
  await choose("formats", "yaml");
  const { name, bytes } = await downloaded("#make");

  const pupil = await newPupil();
  await pupil.page.setInputFiles("#chooser", { name, mimeType: "text/plain", buffer: bytes });
  await pupil.page.waitForSelector("#check");
  await pupil.drag("b4", "d7");
  await pupil.picture("pupil", BOARD_AND_PANEL, [[6, "#check"]]);
  await pupil.drag("g3", "e6");
  await pupil.press("#check");
  await pupil.page.waitForSelector(".outcome.solved");
  await pupil.page.close();
}

async function rescueWork({ page, newBoard, paint, picture, downloaded }) {
  await newBoard("small");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await paint({ red: "b4" });
  await page.waitForSelector("#saved[data-state=unsaved]");
  const downloadMine = "#trouble button >> nth=0";
  await picture(
    "trouble",
    ["header", "#trouble"],
    [
      [1, "#undo"],
      [2, downloadMine],
    ],
  );
  assert.match(String((await downloaded(downloadMine)).bytes), /b4/);
}

mkdirSync(FOLDER, { recursive: true });
const browser = await launchChromium();
try {
  for (const lang of Object.keys(WORDS)) {
    for (const job of [
      openTheBoard,
      reviewAGame,
      saveAPicture,
      recordAGame,
      settleADispute,
      sendAnExercise,
      rescueWork,
    ]) {
      const reader = await newReader(browser, lang);
      await job(reader, () => newReader(browser, lang));
      await reader.page.close();
    }
  }
} finally {
  await browser.close();
}
