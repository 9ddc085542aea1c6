// Gestures that change the game. Each first goes to where it makes sense, and then says what it may change.
import assert from "node:assert/strict";
import { columnOf, COLUMNS, rowOf, SIDES } from "./game.mjs";
import { closeNotice, showTab, showTurn } from "./looks.mjs";
import { findBox, newWords, only, typeKeys, write } from "./words.mjs";

const turnOf = (fact) => fact.split(" ")[0];
const click = (trial, selector) => () => trial.page.click(selector);

/** Nothing follows such a turn, so a change in it cannot make another illegal. */
export async function playAtLineEnd(trial) {
  await showTab(trial, "play");
  await showTurn(trial, trial.random.pick(trial.game.lineEnds));
}

/** Every single step that the side on screen can make within its own rows. */
function freeSteps(trial) {
  const table = trial.game.tables.get(trial.shown.turn);
  const cells = SIDES[trial.shown.side].rows.flatMap((row) => COLUMNS.map((column) => column + row));
  const steps = [];
  for (const from of cells.filter((cell) => table[cell])) {
    for (const to of cells.filter((cell) => !table[cell])) {
      const distance = Math.abs(columnOf(from) - columnOf(to)) + Math.abs(rowOf(from) - rowOf(to));
      if (distance === 1) steps.push({ from, to });
    }
  }
  // A step back to where a piece came from may only take its move back.
  const moves = trial.game.moves(trial.shown.turn);
  return steps.filter(({ to }) => !moves.some((move) => move.match(/[a-h]\d+/g).includes(to)));
}

const drag = (hands, from, to) => hands.drag(from, to);

async function taps(hands, from, to) {
  await hands.click(from);
  await hands.click(to);
}

async function move(trial, carry) {
  await closeNotice(trial);
  const { turn } = trial.shown;
  const { from, to } = trial.random.pick(freeSteps(trial));
  const { [from]: colour, ...others } = trial.game.tables.get(turn);
  await trial.step(`move ${from} to ${to} by ${carry.name}`, () => carry(trial.tab.hands, from, to), {
    mayChange: only(`${turn} moves`),
    effect: (after) => assert.deepEqual(after.tables.get(turn), { ...others, [to]: colour }),
  });
}

async function playAtLineEndWithMoves(trial) {
  await playAtLineEnd(trial);
  if (!trial.game.moves(trial.shown.turn).length) await move(trial, drag);
}

/** Presses a button that adds one turn, which is then shown. */
async function addTurn(trial, button) {
  const { turns } = trial.game;
  await trial.step(`press ${button}`, click(trial, button), {
    mayChange: (fact) => !["0", ...turns].includes(turnOf(fact)),
    effect: (after) =>
      assert.deepEqual(
        after.turns.filter((turn) => !turns.includes(turn)),
        [trial.shown.turn],
      ),
  });
}

async function endTurn(trial) {
  await playAtLineEndWithMoves(trial);
  await addTurn(trial, "#end-turn");
}

/** One tap changes nothing, and brings up a question. */
async function getAsked(trial, control, answer) {
  await trial.step(`press ${control}, which must ask first`, click(trial, control), {
    effect: async () => assert.ok(await trial.page.isVisible(`#notice ${answer}`), `there is no ${answer}`),
  });
}

async function roll(trial, button) {
  const { turn } = trial.shown;
  await trial.step(`press ${button}`, click(trial, button), {
    mayChange: only(`${turn} roll`),
    effect: (after) => assert.equal(after.roll(turn)?.length, 2),
  });
}

export async function addMark(trial) {
  const { random } = trial;
  await showTurn(trial, random.pick(["0", ...trial.game.turns]));
  await showTab(trial, "tell");
  await closeNotice(trial);
  const { turn } = trial.shown;
  const pen = random.pick(["arrow", "circle", "cross"]);
  const column = random.pick(COLUMNS);
  const from = `${column}6`;
  const to = pen === "arrow" ? `${column}7` : from;
  const mark = JSON.stringify({ [pen]: pen === "arrow" ? `${from}-${to}` : from });
  if (trial.game.marks(turn).includes(mark)) return addMark(trial);
  await trial.step(`take the pen ${pen}`, async () => {
    if (turn !== "0") await trial.page.selectOption("#moment", "caption");
    await trial.tab.hands.choose("pens", pen);
  });
  await trial.step(`draw ${mark}`, () => trial.tab.hands.drag(from, to), {
    mayChange: only(`${turn} marks`),
    effect: (after, before) => assert.deepEqual(after.marks(turn), [...before.marks(turn), mark]),
  });
}

export const EDITS = {
  async "move by a drag"(trial) {
    await playAtLineEnd(trial);
    await move(trial, drag);
  },

  async "move by taps"(trial) {
    await playAtLineEnd(trial);
    await move(trial, taps);
  },

  async paint(trial) {
    const { random } = trial;
    await showTab(trial, "setup");
    await closeNotice(trial);
    const { colours, paintedRow } = random.pick(Object.values(SIDES));
    const first = random.below(COLUMNS.length - 1);
    const cells = COLUMNS.slice(first, first + 1 + random.below(2)).map((column) => column + paintedRow);
    const expected = { ...trial.game.tables.get("0") };
    const brush = cells.some((cell) => expected[cell]) ? "erase" : random.pick(colours);
    for (const cell of cells) {
      if (brush === "erase") delete expected[cell];
      else expected[cell] = brush;
    }
    await trial.step(`take the brush ${brush}`, () => trial.tab.hands.choose("brushes", brush));
    await trial.step(`paint ${cells}`, () => trial.tab.hands.drag(cells[0], cells.at(-1)), {
      mayChange: only("0 position"),
      effect: (after) => assert.deepEqual(after.tables.get("0"), expected),
    });
  },

  async "end a turn and roll"(trial) {
    await endTurn(trial);
    await roll(trial, "#roll");
  },

  async "skip a turn"(trial) {
    await endTurn(trial);
    await getAsked(trial, "#end-turn", "#skip-turn");
    await addTurn(trial, "#skip-turn");
  },

  async "add a variation"(trial) {
    await showTab(trial, "play");
    await showTurn(trial, trial.random.pick(trial.game.turns.filter((turn) => !turn.includes("."))));
    await addTurn(trial, "#add-variation");
    await move(trial, drag);
  },

  async "tick or untick What-if"(trial) {
    await playAtLineEndWithMoves(trial);
    const fact = `${trial.shown.turn} undo`;
    await trial.step("press #what-if", click(trial, "#what-if"), {
      mayChange: only(fact),
      effect: (after, before) => assert.equal(Boolean(after.facts.get(fact)), !before.facts.get(fact)),
    });
  },

  "add a mark": addMark,

  async "add a mark and delete it"(trial) {
    await addMark(trial);
    const { turn } = trial.shown;
    await trial.step("delete the last mark", click(trial, "#marks button >> nth=-1"), {
      mayChange: only(`${turn} marks`),
      effect: (after, before) => assert.deepEqual(after.marks(turn), before.marks(turn).slice(0, -1)),
    });
  },

  async "type words"(trial) {
    const box = await findBox(trial);
    await write(trial, box, newWords(trial, box).slice(0, 24), typeKeys);
  },

  async "paste words"(trial) {
    await write(trial, await findBox(trial));
  },
};

/** Not every one of these changes the text in one step, or at all, so Undo is not tried on them. */
export const OTHER_EDITS = {
  async "roll again"(trial) {
    await showTab(trial, "play");
    await showTurn(trial, trial.random.pick(trial.game.turns.filter((turn) => trial.game.roll(turn))));
    await getAsked(trial, "#roll", "#roll-again");
    if (trial.random.coin()) await roll(trial, "#roll-again");
    else await closeNotice(trial);
  },

  async "pass over moves, and think better of it"(trial) {
    await playAtLineEndWithMoves(trial);
    const { turn } = trial.shown;
    const { text } = trial;
    await getAsked(trial, "#pass", "#confirm-pass");
    await trial.step("press #confirm-pass", click(trial, "#confirm-pass"), {
      mayChange: (fact) => turnOf(fact) === turn && / (pass|side|moves|move-.*)$/.test(fact),
      effect: (after) => assert.equal(after.facts.get(`${turn} pass`), true),
    });
    await trial.step("untick #pass", click(trial, "#pass"), { text });
  },

  async "empty a box"(trial) {
    await showTurn(trial, trial.random.pick(trial.game.turns));
    await showTab(trial, "tell");
    const box = trial.random.pick(["caption-en", "caption-ru", "ask-en", "result-ru"]);
    if (!trial.shown.boxes[box]) await write(trial, box);
    await write(trial, box, "");
  },
};
