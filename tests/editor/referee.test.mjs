// A referee with a phone and two tables.
import assert from "node:assert/strict";
import { test } from "node:test";
import { isInReach } from "./hands.mjs";
import { PHONE, start } from "./session.mjs";

const TABLE = "board: {size: 7x7}\nposition: {red: b3, black: d1, gold: c3, silver: g7 f7}\n";

async function begin(t, text, options) {
  const session = await start(t, text, { ...PHONE, ...options });
  const { page, press, tap, idle } = session;
  await press("#modes [value=setup]");
  return {
    ...session,
    async paint(strokes) {
      for (const [brush, cells] of Object.entries(strokes)) {
        await press(`#brushes [value=${brush}]`);
        await tap(...cells.split(" "));
      }
    },
    side: () => page.evaluate(() => document.querySelector("#who-played [aria-pressed=true]")?.value ?? ""),
    select: (list, value) => page.selectOption(list, value).then(idle),
    async rule() {
      await press("#rule");
      await page.waitForSelector("#answer .line-lead");
      await idle();
      return page.textContent("#answer");
    },
  };
}

/** Black comes to d3, and c3 falls. */
const KILL = { erase: "d1 c3", black: "d3" };

for (const locale of ["en", "ru"]) {
  test(`the side, the dice, the tick and the button are in sight, and Roll is not (${locale})`, async (t) => {
    const { page, press, paint, rule } = await begin(t, TABLE, { locale });
    await press("#tables [value=after]");
    await paint(KILL);
    for (const selector of [
      "#who-played [value=red-black]",
      "#who-played [value=silver-gold]",
      "#real-die-1",
      "#real-die-2",
      "#rule",
      "#brushing .tick",
    ])
      assert.ok(await isInReach(page, selector), selector);
    assert.equal(await page.$eval("#panel", (panel) => panel.scrollTop), 0);
    assert.equal(await page.isVisible("#roll"), false);
    await rule();
    assert.ok(await isInReach(page, "#send-ruling"));
    assert.equal(await page.locator("#play-plan").count(), 0);
  });
}

test("the tables say who fell, so no tab offers to spare a piece", async (t) => {
  const { page, press, paint } = await begin(t, TABLE);
  await press("#tables [value=after]");
  await paint(KILL);
  for (const tab of ["setup", "play", "tell"]) {
    await press(`#modes [value=${tab}]`);
    assert.equal(await page.textContent("#status"), "Removed in this turn: c3", tab);
    assert.equal(await page.locator("#status button").count(), 0, tab);
  }
});

test("a look at the table after a turn changes nothing, and the first change is one step", async (t) => {
  const game = `${TABLE}turns:\n  - moves: [b3-b2]\n`;
  const { page, press, paint, saved, side } = await begin(t, game);
  await press("#tables [value=after]");
  assert.equal(await side(), "silver-gold");
  await paint({ erase: "a1" });
  await press("#rule");
  assert.match(await page.textContent("#notice"), /Nothing has changed/);
  await press("#modes [value=play]");
  assert.equal(await saved(), game);
  await press("#modes [value=setup]");
  await press("#tables [value=after]");
  await paint({ erase: "g7" });
  assert.match(await saved(), /reach/);
  await press("#undo");
  assert.equal(await saved(), game);
});

test("the real dice stay, and every other question and the next turn start from the second table", async (t) => {
  const { page, press, paint, select, rule, tap, saved } = await begin(t, TABLE);
  await press("#tables [value=after]");
  await paint(KILL);
  await select("#real-die-1", "1");
  assert.match(await rule(), /^Settled.*1 piece falls: c3/s);
  const ruled = await saved();
  await page.keyboard.press("r");
  await press("#questions [value=explain]");
  await tap("c3");
  assert.match(await page.textContent("#answer .line-lead"), /c3 falls/);
  await press("#modes [value=play]");
  assert.equal(await page.isEnabled("#roll"), false);
  assert.equal(await saved(), ruled);

  await press("#modes [value=ask]");
  await press("#questions [value=defend]");
  await page.waitForSelector("#places [aria-pressed=true]");
  assert.match(await page.textContent("#places [aria-pressed=true]"), /Next turn: silver-gold/i);
  assert.ok(await isInReach(page, "#places [aria-pressed=true]"));
  await press("#modes [value=play]");
  await press("#end-turn");
  await tap("g7", "g6");
  assert.ok((await saved()).startsWith(ruled));
  assert.match(await saved(), /g7-g6/);
  assert.doesNotMatch((await saved()).slice(ruled.length), /position/);
});

test("the page asks who played where the tables do not show it, and keeps the answer", async (t) => {
  const { page, press, paint, side, rule, idle } = await begin(t, TABLE);
  await press("#tables [value=after]");
  await paint({ erase: "b3 g7", red: "b4", silver: "g6" });
  assert.equal(await side(), "");
  await press("#rule");
  assert.match(await page.textContent("#notice"), /do not show who played/);
  await press("#notice .icon");
  await press("#who-played [value=silver-gold]");
  await paint({ erase: "g6", silver: "g7" });
  await page.waitForSelector("#saved[data-state=saved]");
  await page.reload();
  await page.waitForSelector("#picture svg");
  await idle();
  assert.equal(await side(), "silver-gold");
  assert.match(await rule(), /^Illegal.*b4 was not there before/s);
});

test("a bystander that is corrected in the first table does not become a foul", async (t) => {
  const { page, press, paint, rule } = await begin(t, TABLE);
  await press("#tables [value=after]");
  await paint(KILL);
  await press("#tables [value=before]");
  await paint({ gold: "f7" });
  assert.match(await page.textContent("#notice"), /f7 is corrected in the later table too/);
  await press("#notice .icon");
  await press("#tables [value=after]");
  assert.match(await rule(), /^Settled.*1 piece falls: c3/s);
});

test("a plan for the opening position is for the first turn", async (t) => {
  const { page, press } = await begin(t, TABLE);
  await press("#modes [value=ask]");
  await press("#questions [value=most]");
  assert.match(await page.textContent("#places button"), /^First turn/);
});

test("the next quarrel begins on the table that the last one left", async (t) => {
  const game = `${TABLE}turns:\n  - reach: {red: b3, black: d3, silver: g7 f7}\n`;
  const { page, press, paint, rule, saved } = await begin(t, game);
  await press("#modes [value=play]");
  await press("#end-turn");
  const ended = await saved();
  await press("#modes [value=setup]");
  assert.match(await page.textContent("#toggle-turns"), /Table after a turn/);
  assert.equal(await saved(), ended);
  await paint({ erase: "g7", silver: "g5" });
  assert.match(await rule(), /^Settled.*g7-g5/s);
});

test("a die that is filled in for the referee is pointed out", async (t) => {
  const { page, press, paint, select } = await begin(t, TABLE);
  await press("#tables [value=after]");
  await paint(KILL);
  await select("#real-die-1", "1");
  assert.match(await page.textContent("#notice"), /The other die now shows 1 too/);
  await select("#real-die-2", "4");
  assert.equal(await page.isVisible("#notice"), false);
});

test("a plan after a foul says which table it starts from, and shows its roll", async (t) => {
  const game = `${TABLE}turns:\n  - reach: {red: b4, black: d1, silver: g7 f7}\n`;
  const { page, press, saved } = await begin(t, game);
  await press("#modes [value=ask]");
  await press("#questions [value=most]");
  await page.waitForSelector("#play-plan");
  assert.match(await page.textContent("#answer"), /^Turn 1 breaks a rule, and this starts from the table that it left/);
  assert.ok(await isInReach(page, "#most-roll"));
  // It stands where the question did, so a tap this soon would be the second of a double tap.
  await page.click("#play-plan");
  assert.match(await saved(), /side: silver-gold/);
  await press("#modes [value=setup]");
  await press("#tables [value=after]");
  assert.equal(await page.textContent("#tables [value=after]"), "Table after turn 3");
});

test("a question about a piece asks for the tap in sight", async (t) => {
  const { page, press } = await begin(t, TABLE, { locale: "ru" });
  await press("#modes [value=ask]");
  await press("#questions [value=explain]");
  const hint = await page.locator("#questions .hint").boundingBox();
  const panel = await page.locator("#panel").boundingBox();
  assert.ok(hint.y >= panel.y && hint.y + hint.height <= panel.y + panel.height);
});
