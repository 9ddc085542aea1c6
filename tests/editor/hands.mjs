// What a user does to the page, by mouse and by finger.
import { readFileSync } from "node:fs";

export function hands(page) {
  const place = (cell) =>
    page.evaluate(
      ([col, row]) => {
        const { x, y } = new DOMPoint(col + 0.5, 0.5 - row).matrixTransform(
          document.getElementById("gesture").getScreenCTM(),
        );
        return [x, y];
      },
      [cell.charCodeAt(0) - 97, Number(cell.slice(1))],
    );
  /** Nothing that a gesture does is drawn before the next frame. */
  const frame = () => page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  /** The board takes a new size with the frame after that. */
  async function idle() {
    await page.waitForFunction(() => document.body.getAttribute("aria-busy") === "false");
    await frame();
    await frame();
  }
  async function drag(from, to, beforeRelease) {
    await page.mouse.move(...(await place(from)));
    await page.mouse.down();
    await page.mouse.move(...(await place(to)));
    await beforeRelease?.();
    await page.mouse.up();
  }
  /** Each step is where the fingers are. */
  async function touch(...steps) {
    const screen = await page.context().newCDPSession(page);
    for (const [at, points] of [...steps, []].entries()) {
      const type = !at ? "touchStart" : points.length ? "touchMove" : "touchEnd";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    }
    await screen.detach();
    await idle();
  }
  return {
    place,
    idle,
    drag,
    touch,
    click: (cell) => drag(cell, cell),
    choose: (group, value) => page.click(`#${group} button[value="${value}"]`).then(frame),
    /** Opens a tab, even from an exercise whose answer is hidden. */
    async edit(tab) {
      await page.click(`#modes button[value="${tab}"]`).then(idle);
      if (await page.isVisible("#unlock")) await page.click("#unlock").then(idle);
    },
    press: (selector) => page.tap(selector).then(idle),
    async tap(...cells) {
      for (const cell of cells) await touch([await place(cell)]);
    },
    cellSize: async () => (await place("b1"))[0] - (await place("a1"))[0],
    async downloaded(selector) {
      const [download] = await Promise.all([page.waitForEvent("download", { timeout: 60_000 }), page.click(selector)]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
  };
}

/** The files of `batog.html`, reached by the format that the manual gives. */
export function shelf(page, file) {
  const ask = (method, ...values) =>
    page.evaluate(
      async ([method, values]) => {
        const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await result(indexedDB.open("batog"));
        const files = database.transaction("files", "readwrite").objectStore("files");
        return result(files[method](...values)).finally(() => database.close());
      },
      [method, values],
    );
  return {
    read: async (name = file) => (await ask("get", name)).text,
    write: (text, name = file) => ask("put", { format: 1, text, version: String(Math.random()) }, name),
    names: () => ask("getAllKeys"),
  };
}

/** Whether a tap on its middle would reach it. */
export const isInReach = (page, selector) =>
  page.$eval(selector, (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return (
      Math.min(width, height) >= 36 &&
      x + width <= innerWidth &&
      element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
    );
  });
