// Typing and pasting in the boxes of Tell.
import assert from "node:assert/strict";
import { squeezed } from "./game.mjs";
import { showTab, showTurn } from "./looks.mjs";

/** What YAML would take for something else, if it were written as it is. */
const AWKWARD_ENDINGS = [
  "",
  ": yes",
  " # not a comment",
  ', "so"',
  " it's {so}",
  "\n- 2",
  " 🎲",
  " [1]",
  " ... 123".repeat(20),
];

export const only =
  (...facts) =>
  (fact) =>
    facts.includes(fact);

/** Words in the language of a box, which begin with a word that is nowhere else. */
export function newWords(trial, box) {
  return `${box.endsWith("ru") ? "Слово" : "Word"}${trial.serial()}${trial.random.pick(AWKWARD_ENDINGS)}`;
}

/** A box of the turn shown. It is not the last one typed in, since Undo takes a run of typing in one box as a whole. */
export function anotherBox(trial) {
  const boxes = Object.keys(trial.shown.boxes).filter((box) => !box.startsWith("title"));
  return trial.random.pick(boxes.filter((box) => trial.tab.factOf(box) !== trial.lastTyped));
}

/** Opens Tell on any turn, at times with the box of a move's own caption, and chooses a box. */
export async function findBox(trial) {
  const { random } = trial;
  await showTurn(trial, random.pick(["0", ...trial.game.turns]));
  await showTab(trial, "tell");
  const moves = trial.game.moves(trial.shown.turn);
  if (moves.length && random.coin()) {
    const moment = `move-${random.below(moves.length)}`;
    await trial.step(`choose ${moment}`, () => trial.page.selectOption("#moment", moment));
  }
  return anotherBox(trial);
}

export const paste = (page, box, words) => page.fill(`#${box}`, words);

export async function typeKeys(page, box, words) {
  await page.locator(`#${box}`).selectText();
  await page.keyboard.type(words);
}

/** Puts words in a box, and they reach the file. */
export async function write(trial, box, words = newWords(trial, box), enter = paste) {
  const fact = trial.tab.factOf(box);
  trial.lastTyped = fact;
  trial.tab.waiting.delete(fact);
  await trial.step(`${enter.name} ${JSON.stringify(words)} as ${fact}`, () => enter(trial.page, box, words), {
    mayChange: only(fact),
    effect: (after) => assert.equal(after.facts.get(fact) ?? "", squeezed(words)),
  });
}

/** Puts words in a box when they cannot be written. They stay there, and the red bar says so. */
export async function writeInVain(trial, box, words = newWords(trial, box)) {
  const fact = trial.tab.factOf(box);
  trial.lastTyped = fact;
  trial.tab.waiting.set(fact, squeezed(words));
  const name = `paste ${words.length} characters, ${JSON.stringify(words.slice(0, 30))}, as ${fact}, in vain`;
  await trial.step(name, () => paste(trial.page, box, words), {
    effect: () => assert.ok(trial.shown.trouble, "there is no red bar"),
  });
}
