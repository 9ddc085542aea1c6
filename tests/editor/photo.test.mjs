// From photos of a table to a ruling, by touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, start } from "./session.mjs";

const [WIDTH, HEIGHT] = [1200, 900];
const BEFORE = {
  red: "j12 k12 l12 m12",
  black: "n12 o12 p12 q12",
  silver: "k16 l16 j15 k15 l15 l14",
  gold: "o16 p16 o15 q15 o14",
};
/** Red-black has killed l14 at a corner, and o14 from both sides. */
const AFTER = {
  red: "j12 m12 k14 l13",
  black: "o12 q12 n14 p14",
  silver: "k16 l16 j15 k15 l15",
  gold: "o16 p16 o15 q15",
};
const WHOLE = ["a1", "z1", "z26", "a26"];
const placeOf = (cell) => [cell.charCodeAt(0) - 97, cell.slice(1) - 1];

/** A table seen in perspective, and where a cell is in it. */
async function photograph(page, pieces, { turn = 0.1, light = [1, 1, 1], span = 36, middle = [12.5, 12.5] } = {}) {
  const at = ([col, row]) => {
    const [x, y] = [(col - middle[0]) / span, (row - middle[1]) / span];
    const [right, up] = [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)];
    return [WIDTH / 2 + (right * HEIGHT) / (1 + 0.3 * up), HEIGHT / 2 - (up * HEIGHT) / (1 + 0.3 * up)];
  };
  const polygon = ([col, row], radius, corners) =>
    Array.from({ length: corners }, (_, each) => ((each + 0.5) * 2 * Math.PI) / corners).map((angle) =>
      at([col + radius * Math.cos(angle), row + radius * Math.sin(angle)]),
    );
  const paint = {
    red: [170, 35, 30],
    black: [35, 35, 40],
    silver: [200, 205, 215],
    gold: [215, 170, 45],
    die: [20, 190, 210],
  };
  const shapes = [
    ...Array.from({ length: 26 * 26 }, (_, each) => [
      [175, 155, 120],
      polygon([each % 26, Math.floor(each / 26)], 0.65, 4),
    ]),
    ...Object.entries(pieces).flatMap(([colour, cells]) =>
      cells.split(" ").map((cell) => [paint[colour], polygon(placeOf(cell), 0.4, 24)]),
    ),
  ].map(([colour, points]) => [`rgb(${colour.map((level, axis) => level * light[axis])})`, `M${points.join("L")}z`]);
  const jpeg = await page.evaluate(
    ([width, height, shapes]) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      for (const [fillStyle, path] of [["#432", `M0 0H${width}V${height}H0z`], ...shapes])
        Object.assign(canvas.getContext("2d"), { fillStyle }).fill(new Path2D(path));
      return canvas.toDataURL("image/jpeg").split(",")[1];
    },
    [WIDTH, HEIGHT, shapes],
  );
  return {
    file: { name: "table.jpg", mimeType: "image/jpeg", buffer: Buffer.from(jpeg, "base64") },
    at: (cell) => at(placeOf(cell)),
  };
}

async function begin(t, text, options = PHONE) {
  const session = await start(t, text, options);
  const { page, touch, press, tap, cellSize, idle } = session;
  const pick = async (cell) => tap(...((await cellSize()) < 20 ? [cell, cell] : [cell]));
  return {
    ...session,
    pick,
    async give(button, { file }) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.tap(button)]);
      await chooser.setFiles(file);
    },
    /** A finger is a pixel or two off. */
    async frame(photo, cells) {
      await page.waitForSelector("#framer[open]");
      const sheet = await page.locator("#sheet").boundingBox();
      for (const [index, cell] of cells.entries()) {
        const [{ x, y }, [right, down]] = [await page.locator(`.handle[value=${cell}]`).boundingBox(), photo.at(cell)];
        await touch(
          [[x + 15, y + 15]],
          [[sheet.x + (right / WIDTH) * sheet.width + index - 1.5, sheet.y + (down / HEIGHT) * sheet.height + 1]],
        );
      }
      await press("#framer-done");
      await idle();
    },
    async point(...cells) {
      for (const cell of cells) await (cell ? pick(cell) : press("#no-such-colour"));
      await idle();
    },
  };
}

/** The cells of each colour in a file's diagrams. */
const tablesIn = (text) =>
  text
    .split(/(?:position|reach): \|.*\n/)
    .slice(1)
    .map((block) => {
      const [letters] = block.match(/^ +[a-z]( [a-z])+$/m);
      const rows = block
        .slice(0, block.indexOf(letters))
        .trim()
        .split("\n")
        .map((row) => row.trim().split(" "));
      return rows
        .flatMap(([number, ...squares]) =>
          squares.map((square, at) => `${square}${letters.trim().split(" ")[at]}${number}`),
        )
        .filter((each) => /^\w/.test(each))
        .sort();
    });
const asTable = (pieces) =>
  Object.entries(pieces)
    .flatMap(([colour, cells]) => cells.split(" ").map((cell) => colour[0].toUpperCase() + cell))
    .sort();

test("two photos, from another side and in another light, lead to the ruling and its picture", async (t) => {
  const { page, saved, give, frame, point, press, downloaded } = await begin(t, "");
  const [first, second] = [
    await photograph(page, BEFORE),
    await photograph(page, AFTER, { turn: 1.5, light: [0.9, 0.75, 0.55] }),
  ];
  await give("#from-photo", first);
  await frame(first, WHOLE);
  await point("k12", "p12", "k15", "o15");
  assert.equal(await page.locator("#underlay image").count(), 1);
  await give("#photo-after", second);
  await press("#turn-board");
  await frame(second, WHOLE);
  await page.waitForSelector("#answer .line-lead");
  assert.match(
    await page.textContent("#answer"),
    /Does a pair kill from two sides that meet at a corner\?.*2 pieces fall: l14, o14/s,
  );
  const text = await saved("table.yaml");
  assert.deepEqual(tablesIn(text), [asTable(BEFORE), asTable(AFTER)]);
  assert.ok(text.length < 4000 && !/jpe?g|base64/.test(text));
  await press("#export");
  await page.tap("#formats [value=svg]");
  const { name, bytes } = await downloaded("#make");
  assert.equal(name, "table-dispute.svg");
  assert.match(bytes.toString(), /<desc>.*opposite sides/s);
});

test("in mid-game a photo of a part is the next table; its doubts are in the file until they are checked", async (t) => {
  const armies = Object.entries(BEFORE)
    .map(([colour, cells]) => `  ${colour}: ${cells}${colour === "gold" ? " z20" : ""}\n`)
    .join("");
  const game = `# Club night.\nposition:\n${armies}turns:\n  - moves: [z20-z21]  # a waiting move\n`;
  const { page, saved, give, frame, point, press, pick } = await begin(t, game);
  await press("#modes [value=setup]");
  const photo = await photograph(page, { ...AFTER, die: "m17" }, { span: 12, middle: [12.5, 13.5] });
  await give("#take-photo", photo);
  await page.tap("#part summary");
  for (const [list, label] of [
    ["first-col", "i"],
    ["last-col", "r"],
    ["first-row", "11"],
    ["last-row", "18"],
  ])
    await page.selectOption(`#${list}`, { label });
  await frame(photo, ["i11", "r11", "r18", "i18"]);
  await point("j12", "o12");
  for (const mode of ["play", "setup"]) await press(`#modes [value=${mode}]`);
  await point("k15", "o15");
  await press("#rule");
  await page.waitForSelector("#answer .line-lead");
  const doubtful = await saved();
  assert.ok(doubtful.startsWith(game));
  assert.match(doubtful, /unsure: m17/);
  assert.deepEqual(tablesIn(doubtful), [asTable(AFTER)]);

  await press("#back-to-table");
  assert.match(await page.textContent("#holds"), /m17/);
  await press("#holds [value=erase]");
  assert.equal(await page.locator("#doubts .doubt").count(), 0);
  const read = await saved();
  assert.equal(read, doubtful.replace(/ +unsure: m17\n/, ""));
  await pick("k14");
  assert.ok(!tablesIn(await saved())[0].includes("Rk14"));
  await press("#holds [value=gold]");
  assert.ok(tablesIn(await saved())[0].includes("Gk14"));
  await press("#holds [value=red]");
  assert.equal(await saved(), read);
  await press("#rule");
  await page.waitForSelector("#answer .line-lead");
  assert.doesNotMatch(await page.textContent("#caveat"), /doubts/);
  assert.equal(await page.isVisible("#roll"), false);
});

test("a file that is no picture, corners that fold and a photo given up change nothing, and one Undo takes a reading back", async (t) => {
  const game = "position: {red: a1}  # mine\n";
  const { page, saved, give, frame, point, press } = await begin(t, game, { ...PHONE, locale: "ru" });
  await press("#modes [value=setup]");
  await give("#take-photo", {
    file: { name: "IMG_1.HEIC", mimeType: "image/heic", buffer: Buffer.from("\0\0\0\x18ftypheic") },
  });
  assert.match(await page.textContent("#notice:not([hidden])"), /IMG_1.HEIC.*JPEG/);
  await press("#notice .icon");
  const photo = await photograph(page, { red: BEFORE.red, gold: BEFORE.gold });
  await give("#take-photo", photo);
  await frame({ at: (cell) => photo.at(cell === "a1" ? "t20" : cell) }, WHOLE);
  assert.match(await page.textContent("#framer-error"), /перекрученной/);
  await frame(photo, ["a1"]);
  await press("#proofing #cancel");
  assert.equal(await page.locator("#underlay image").count(), 0);
  assert.equal(await saved(), game);

  await give("#take-photo", photo);
  await press("#photo-of [value=before]");
  await frame(photo, WHOLE);
  await point("k12", null, null, "o15");
  assert.deepEqual(tablesIn(await saved()), [asTable({ red: BEFORE.red, gold: BEFORE.gold })]);
  assert.match(await saved(), /# mine/);
  await press("#undo");
  assert.equal(await saved(), game);
  assert.equal(await page.locator("#underlay image").count(), 0);
});

test("a second photo whose grid faces another way accuses nobody", async (t) => {
  const { page, give, frame, point } = await begin(t, "");
  const [first, second] = [await photograph(page, BEFORE), await photograph(page, AFTER)];
  await give("#from-photo", first);
  await frame(first, WHOLE);
  await point("k12", "p12", "k15", "o15");
  await give("#photo-after", second);
  await page.tap("#turn-board");
  await frame({ at: (cell) => second.at(WHOLE[(WHOLE.indexOf(cell) + 1) % 4]) }, WHOLE);
  assert.match(await page.textContent("#proofing"), /Both sides seem to have moved/);
  assert.equal(await page.isVisible("#answer"), false);
});

test("after a reload between the photos the second is the table after the turn, and glare accuses nobody", async (t) => {
  const { page, saved, give, frame, point, press, idle } = await begin(t, "");
  const glare = { ...AFTER, black: "o12 n14 p14", silver: `${AFTER.silver} q12` };
  const [first, second] = [await photograph(page, BEFORE), await photograph(page, glare)];
  const reload = async () => {
    await saved("table.yaml");
    await page.reload();
    await page.waitForSelector("#picture svg");
    await idle();
  };
  await give("#from-photo", first);
  await frame(first, WHOLE);
  await point("k12", "p12", "k15", "o15");
  await reload();
  await give("#take-photo", second);
  await frame(second, WHOLE);
  await point("j12", "o12", "k15", "o15");
  assert.deepEqual(tablesIn(await saved("table.yaml")), [asTable(BEFORE), asTable(glare)]);
  await reload();
  assert.equal(await page.locator("#doubts .doubt").count(), 1);
  await press("#rule");
  assert.match(await page.textContent("#answer .line-lead"), /^Not settled.*q12 after the turn/);
  assert.doesNotMatch(await page.textContent("#panel"), /Illegal/);
  await press("#back-to-table");
  await press("#holds [value=black]");
  assert.doesNotMatch(await saved("table.yaml"), /unsure/);
  await press("#rule");
  assert.match(await page.textContent("#answer .line-lead"), /^It depends on one question/);
});
