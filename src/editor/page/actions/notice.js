// The note over the panel.
import { state, update } from "../state/store.js";

/** @import {Choice} from "../state/shape.js" */

const MS_TO_NOTICE = 4000;
const MS_A_LETTER = 50;

export const dismiss = () => update({ notice: null });

/**
 * One with something to choose stays until it is answered, or the board changes.
 * @param {string} words @param {Choice[]} choices
 */
export function notify(words, ...choices) {
  const notice = { words, choices };
  update({ notice });
  if (choices.length) return;
  setTimeout(() => state.notice === notice && dismiss(), MS_TO_NOTICE + words.length * MS_A_LETTER);
}

/** @param {string} id */
export function answerNotice(id) {
  const choice = state.notice?.choices.find((each) => each.id === id);
  dismiss();
  choice?.act();
}
