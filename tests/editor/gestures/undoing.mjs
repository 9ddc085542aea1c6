// Undo gives back the state before the last thing done, whether or not that reached the file.
import assert from "node:assert/strict";
import { addMark, EDITS } from "./edits.mjs";
import { showTab, showTurn } from "./looks.mjs";
import { anotherBox, write, writeInVain } from "./words.mjs";

const LONGEST_TEXT = 2000;

/** By the keys or by the button, after which the file must be exactly `text`. */
async function travel(trial, button, keys, text) {
  const byKeys = trial.random.coin();
  const act = () => (byKeys ? trial.page.keyboard.press(keys) : trial.page.click(button));
  await trial.step(`press ${byKeys ? keys : button}`, act, { text });
}

export const undo = (trial, text) => travel(trial, "#undo", "Control+z", text);
const redo = (trial, text) => travel(trial, "#redo", "Control+Shift+z", text);

/** Takes back the words that wait in this tab. The file stays as it is. */
export async function undoWaitingWords(trial) {
  trial.tab.waiting.clear();
  await undo(trial, trial.text);
}

/** The words, moves, dice and marks of a game, whichever turns they are in. */
function contents(game, isLeftOut = () => false) {
  const kept = [...game.facts].filter(([fact]) => / (moves|roll|marks|.*-en|.*-ru)$/.test(fact) && !isLeftOut(fact));
  return kept.map(([fact, value]) => JSON.stringify([fact.split(" ")[1], value])).sort();
}

/** Turns change their addresses, and the game may become illegal, so the change is then undone. */
async function rearrangeAndUndo(trial, turn, button, isDeleted) {
  await showTab(trial, "play");
  await showTurn(trial, turn);
  const { text } = trial;
  await trial.step(`press ${button}`, () => trial.page.click(button), {
    mayChange: () => true,
    effect(after, before) {
      assert.notDeepEqual(after.differences(before), []);
      assert.deepEqual(contents(after), contents(before, isDeleted));
    },
  });
  await undo(trial, text);
}

/** A mark comes first, so that an Undo which goes too far has something to delete. */
async function pasteTooMuch(trial) {
  await addMark(trial);
  const box = anotherBox(trial);
  await writeInVain(trial, box, "x".repeat(LONGEST_TEXT + 1 + trial.random.below(500)));
  return box;
}

export const UNDOING = {
  async "undo and redo some edits"(trial) {
    const first = trial.versions.length - 1;
    // It also parts these edits from any typing before them.
    await addMark(trial);
    for (let count = 0; count < 2; count++) await trial.random.pick(Object.values(EDITS))(trial);
    const versions = trial.versions.slice(first);
    for (const text of versions.slice(0, -1).reverse()) await undo(trial, text);
    for (const text of versions.slice(1, 2 + trial.random.below(versions.length))) await redo(trial, text);
  },

  async "promote a variation and undo"(trial) {
    await rearrangeAndUndo(
      trial,
      trial.random.pick(trial.game.turns.filter((turn) => turn.endsWith(".1"))),
      "#promote-variation",
    );
  },

  async "delete a turn and undo"(trial) {
    const turn = trial.random.pick(["1", "2", "3"]);
    await rearrangeAndUndo(trial, turn, "#delete-turn", (fact) => String(parseInt(fact)) === turn);
  },

  async "paste too much and undo"(trial) {
    await pasteTooMuch(trial);
    await undoWaitingWords(trial);
  },

  async "paste too much and shorten it"(trial) {
    await write(trial, await pasteTooMuch(trial));
  },

  async "paste too much, reload and discard it"(trial) {
    await pasteTooMuch(trial);
    await trial.step("reload and press #rescue", async () => {
      await trial.page.reload();
      await trial.page.click("#rescue");
    });
    trial.tab.waiting.clear();
    await trial.step("press #drop-words", () => trial.page.click("#drop-words"));
  },
};
