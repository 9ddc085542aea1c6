// One run of random gestures: the open tabs, what the file should hold, and the checks after every step.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { hands } from "../hands.mjs";
import { start } from "../session.mjs";
import { commentsOf, GAME, Game, squeezed } from "./game.mjs";

const PATIENCE_MS = Number(process.env.TIMEOUT ?? 20_000);
const RETRY_MS = 40;

/** The page saves and polls in its own time, so a check may fail for a while. */
async function eventually(check) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** Runs in the page. Gives what a user can see of the file. */
async function look() {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const byId = (id) => document.getElementById(id);
  const boxes = [...document.querySelectorAll("#texts textarea")].filter((box) => box.checkVisibility());
  return {
    isBusy: document.body.getAttribute("aria-busy") !== "false",
    saved: byId("saved").dataset.state,
    mode: document.querySelector("#modes [aria-pressed=true]")?.value,
    turn: document.querySelector("#turns [aria-current=true]")?.value,
    turns: [...document.querySelectorAll("#turns button")].map((button) => button.value),
    boxes: Object.fromEntries(boxes.map((box) => [box.id, box.value])),
    side: byId("side").value,
    dice: [byId("die-1").value, byId("die-2").value].filter(Boolean).map(Number),
    moveCount: document.querySelectorAll("#moves button").length,
    hasNotice: byId("notice").checkVisibility(),
    trouble: byId("trouble").checkVisibility() ? byId("trouble").textContent : "",
  };
}

class Tab {
  /** Words that were typed here and cannot be in the file yet, by the name of their fact. */
  waiting = new Map();
  /** What `look` last saw. */
  shown;

  constructor(page) {
    this.page = page;
    this.hands = hands(page);
    page.on("dialog", (dialog) => dialog.accept());
  }

  /** The name of the fact that a box shows. */
  factOf = (box) => `${box.startsWith("title") ? 0 : this.shown.turn} ${box}`;

  async checkAgainst(game) {
    this.shown = await this.page.evaluate(look);
    const { isBusy, saved, mode, turn, turns, boxes, dice, moveCount } = this.shown;
    assert.ok(!isBusy, "the page stays busy");
    for (const [box, words] of Object.entries(boxes)) {
      const fact = this.factOf(box);
      const expected = this.waiting.get(fact) ?? game.facts.get(fact) ?? "";
      assert.ok(
        squeezed(words) === expected,
        `the box of ${fact} shows "${words.slice(0, 80)}", not "${expected.slice(0, 80)}"`,
      );
    }
    const expected = this.waiting.size ? "unsaved" : "saved";
    assert.equal(saved, expected, `the page says ${saved}, not ${expected}; its bar says "${this.shown.trouble}"`);
    assert.deepEqual(turns, ["0", ...game.turns], "the list of turns is not the file's");
    if (mode === "play") {
      assert.deepEqual(dice, game.roll(turn) ?? [], "the dice are not the file's");
      assert.equal(moveCount, game.moves(turn).length, "the list of moves is not the file's");
    }
  }
}

export class Trial {
  /** Every step so far, to print after a failure. */
  log = [];
  /** The file after the last step, and what it said when it was last readable. */
  text = GAME;
  game = new Game(GAME);
  /** Each text that the file has had. */
  versions = [GAME];
  /** How many steps were seen to have the effect that they were meant to have. */
  effects = 0;
  /** What makes the file unreadable, while it is in the file. */
  damage = "";
  lastTyped = "";
  #serial = 100;
  #errors = [];

  static async start(test, random) {
    const trial = new Trial(random, await start(test, GAME));
    await trial.step("open the game", async () => {});
    return trial;
  }

  constructor(random, session) {
    this.random = random;
    this.session = session;
    this.tab = new Tab(session.page);
    session.page.context().on("weberror", (error) => this.#errors.push(error.error().stack));
  }

  get page() {
    return this.tab.page;
  }

  get shown() {
    return this.tab.shown;
  }

  /** A number that is nowhere in the file, so that words and comments can be told apart. */
  serial = () => ++this.#serial;

  async openTab() {
    const tab = new Tab(await this.page.context().newPage());
    await tab.page.goto(this.page.url());
    return tab;
  }

  /**
   * Does one thing, and checks the file and the tab in use.
   * @param {string} name
   * @param {() => Promise<unknown>} act
   * @param {object} [expected] Without `mayChange` or `text`, no byte of the file may change.
   * @param {(fact: string) => boolean} [expected.mayChange] All other facts must stay.
   * @param {string} [expected.text] The whole file afterwards.
   * @param {(after: Game, before: Game) => unknown} [expected.effect] Asserts that the step did its job.
   * @param {object} [expected.shows] What `look` must see after a step that only leads to a gesture's place.
   */
  async step(name, act, { mayChange, text, effect, shows = {} } = {}) {
    this.log.push(`    ${name}`);
    await act();
    const after = await eventually(async () => {
      // The file is read only when the page has nothing left to write.
      const { isBusy, saved } = await this.page.evaluate(look);
      assert.ok(!isBusy && saved !== "saving", "the page stays busy, or goes on saving");
      const written = await this.session.read();
      const game = new Game(written.replace(this.damage, ""));
      if (mayChange) this.#checkTheRestStays(written, game, mayChange);
      else assert.equal(written, text ?? this.text);
      await this.tab.checkAgainst(game);
      for (const [part, value] of Object.entries(shows)) assert.equal(this.shown[part], value);
      await effect?.(game, this.game);
      return { written, game };
    });
    assert.deepEqual(this.#errors, []);
    if (effect || after.written !== this.text) this.effects++;
    if (after.written !== this.versions.at(-1)) this.versions.push(after.written);
    this.text = after.written;
    this.game = after.game;
  }

  #checkTheRestStays(written, game, mayChange) {
    const strays = this.game.differences(game).filter((fact) => !mayChange(fact));
    assert.deepEqual(strays, [], `these changed too: ${strays.join(", ")}, in\n${written}`);
    assert.deepEqual(commentsOf(written).sort(), commentsOf(this.text).sort(), `the comments changed, in\n${written}`);
  }

  /** Changes the file as another program does. The next step checks what the page makes of it. */
  async writeOutside(text) {
    await this.session.write(text);
    this.text = text;
    this.game = new Game(text.replace(this.damage, ""));
  }
}
