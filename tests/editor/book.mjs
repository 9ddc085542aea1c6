// The rulebook's web page, as it is read on a phone and printed.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { BATOG, inRepository, launchChromium } from "./programs.mjs";

const browser = await launchChromium();
const desk = mkdtempSync(join(tmpdir(), "batog-"));
after(() => (rmSync(desk, { recursive: true }), browser.close()));
const RULEBOOK = inRepository("out/rulebook.ru.html");
const TWINS = inRepository("scenarios/twin-rams.yaml");

async function open(t, file, [width, height], hash = "") {
  const page = await browser.newPage({ viewport: { width, height } });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(() => (assert.deepEqual(errors, []), page.close()));
  await page.goto(pathToFileURL(file) + hash);
  return page;
}

function book(markdown) {
  writeFileSync(join(desk, "a.md"), markdown);
  execFileSync(BATOG, ["book", "a.md", "-o", "a.html"], { cwd: desk });
  return join(desk, "a.html");
}

const isInView = (page, selector) =>
  page.$eval(selector, (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    return top >= 0 && bottom <= innerHeight + 1;
  });

test("closing the player returns to the same place, and from a shared link to that turn's figure", async (t) => {
  const page = await open(t, RULEBOOK, [375, 667]);
  await page.click("nav a:text('Пример партии')");
  const link = page.locator(".play[href$=turn-6]");
  await link.scrollIntoViewIfNeeded();
  const top = await page.evaluate(() => scrollY);
  await link.click();
  await page.click("[data-action=close]");
  await page.waitForFunction(
    (top) => !location.hash.startsWith("#play") && scrollY === top && document.activeElement.hash?.endsWith("turn-6"),
    top,
  );
  const shared = await open(t, RULEBOOK, [375, 667], await link.getAttribute("href"));
  await shared.click("[data-action=close]");
  await shared.waitForFunction(() => document.activeElement.hash?.endsWith("turn-6"));
  assert.ok(await isInView(shared, ":focus"));
});

test("every sentence is a step", async (t) => {
  for (const name of ["twin-rams", "castle-encirclement"]) {
    const page = await open(t, book(`![](${inRepository(`scenarios/${name}.yaml`)})`), [375, 667], "#play-1-turn-0");
    const missed = await page.evaluate(() => {
      const [slider, seen] = [document.querySelector(".player input"), new Set()];
      const note = () => seen.add(document.querySelector(".words").textContent);
      for (note(); slider.value !== slider.max; note()) document.querySelector("[data-action=next]").click();
      return JSON.parse(document.getElementById("reel-1").textContent)
        .words.map(([, ...prose]) => prose.join(""))
        .filter((said) => !seen.has(said));
    });
    assert.deepEqual(missed, []);
  }
});

for (const size of [
  [375, 667],
  [375, 553],
  [667, 375],
]) {
  test(`at ${size.join("x")} Russian tables fit, and the player shows a large board and the sentence of the moment`, async (t) => {
    const page = await open(t, RULEBOOK, size);
    assert.deepEqual(
      await page.$$eval("table", (tables) =>
        tables.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent),
      ),
      [],
    );
    await page.click(".play[href$=turn-2]");
    await page.waitForSelector(".player[open]");
    for (let step = 0; step < 45; step++) {
      await page.keyboard.press("ArrowRight");
      assert.ok(await isInView(page, ".words p:last-child"));
    }
    assert.ok((await page.$eval(".screen", (svg) => svg.getScreenCTM().a * svg.viewBox.baseVal.width)) > 250);
  });
}

/** Runs in the page. Steps through one animation, and gives the words that were cut off and each layout that it had. */
async function stepThrough(reel) {
  location.hash = `#play-${reel}-turn-0`;
  await new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
  const slider = document.querySelector(".player input");
  const words = document.querySelector(".words");
  const cutOff = new Set();
  const layouts = new Set();
  slider.value = "0";
  slider.dispatchEvent(new Event("input"));
  for (;;) {
    if (words.scrollHeight > words.clientHeight) cutOff.add(words.textContent);
    const parts = [...document.querySelectorAll(".screen, .controls, .words")];
    layouts.add(JSON.stringify(parts.map((part) => part.getBoundingClientRect())));
    if (slider.value === slider.max) return { cutOff: [...cutOff], layouts: layouts.size };
    document.querySelector("[data-action=next]").click();
  }
}

test("on a phone, all the words of every animation in the rulebook fit, and nothing moves as they change", async (t) => {
  const page = await open(t, RULEBOOK, [375, 667]);
  const reels = await page.$$eval("[id^=reel-]", (all) => all.map(({ id }) => id.replace("reel-", "")));
  assert.ok(reels.length > 20);
  for (const height of [667, 553]) {
    await page.setViewportSize({ width: 375, height });
    for (const reel of reels) {
      assert.deepEqual(
        await page.evaluate(stepThrough, reel),
        { cutOff: [], layouts: 1 },
        `animation ${reel} at ${height}`,
      );
    }
  }
});

test("on a phone, the longest caption scrolls, and leaves room for the board and the buttons", async (t) => {
  const scenario = `board: 9x12\nposition: {red: b2, gold: c9}\nturns: [{moves: [b2-b5], caption: ${"word ".repeat(400)}}]`;
  writeFileSync(join(desk, "wordy.yaml"), scenario);
  const page = await open(t, book("![](wordy.yaml)"), [375, 667], "#play-1-turn-1");
  assert.ok(await page.$eval(".words", (words) => words.scrollHeight > words.clientHeight));
  for (const part of [".screen", ".controls", ".words"]) assert.ok(await isInView(page, part), part);
  assert.ok((await page.locator(".screen").boundingBox()).height > 667 / 3);
});

test("an enlarged board is whole, with all its coordinates", async (t) => {
  const page = await open(t, RULEBOOK, [1366, 700]);
  await page.check("#figure-1 input");
  assert.ok(await page.$eval("#figure-1 .boards > div", (frame) => frame.scrollWidth <= frame.clientWidth));
  assert.ok(await page.isVisible("#figure-1 [data-layer=fine]"));
  const [fine, board] = await Promise.all(
    ["fine", "board"].map((layer) => page.locator(`#figure-1 [data-layer=${layer}]`).boundingBox()),
  );
  // Row 26 and column z are named, which every other coordinate leaves out.
  assert.ok(fine.y < board.y + board.height / 26 && fine.x + fine.width > board.x + (board.width * 25) / 26);
});

test("a flipped figure plays flipped", async (t) => {
  const page = await open(t, book(`![](${TWINS})\n\n![](${TWINS}?flip)`), [800, 600]);
  const isWallAbove = async (figure) => {
    await page.click(`#figure-${figure} .play`);
    await page.waitForSelector(".player[open]");
    // The wall is the only row of nine.
    const answer = await page.$eval(".screen", (svg) => {
      const rows = [...svg.children[7].children].map((piece) => piece.y.baseVal.value);
      return rows.find((y) => rows.filter((other) => other === y).length === 9) < svg.viewBox.baseVal.height / 2;
    });
    await page.click("[data-action=close]");
    await page.waitForFunction(() => !location.hash);
    return answer;
  };
  assert.deepEqual([await isWallAbove(1), await isWallAbove(2)], [true, false]);
});

test("a browser that limits changes of address gets no error, and the address in the end", async (t) => {
  const page = await open(t, book(`![](${inRepository("scenarios/example-game.yaml")})`), [800, 600], "#play-1-turn-1");
  await page.evaluate(
    () =>
      (history.replaceState = () => {
        throw new DOMException("too many", "SecurityError");
      }),
  );
  await page.keyboard.press("PageDown");
  await page.evaluate(() => delete history.replaceState);
  await page.waitForFunction(() => location.hash === "#play-1-turn-2");
});

test("printed, a dark book with its player open is black text with answers and no blank pages", async (t) => {
  const file = book(
    `---\ntheme: dark\n---\n![](${TWINS})\n\n![](${inRepository("scenarios/exercises/03-two-kills.yaml")})`,
  );
  const page = await open(t, file, [800, 600], "#play-1-turn-1");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.$eval("figcaption", (it) => getComputedStyle(it).color), "rgb(0, 0, 0)");
  const pages = execFileSync("pdftotext", ["-", "-"], { input: await page.pdf() })
    .toString()
    .split("\f")
    .slice(0, -1);
  assert.ok(pages.length <= 3 && pages.every((text) => text.trim()));
  assert.match(pages.at(-1), /Answer to Exercise 1/);
});
