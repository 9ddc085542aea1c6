// Has the core make a change: in the file, or in a learner's attempt.
import { attemptOf, previewOf } from "../state/game.js";
import { state, updateActivity } from "../state/store.js";
import { t } from "../state/words.js";
import { call } from "./core.js";
import { recordText, replaceText } from "./history.js";
import { unlessLate } from "./late.js";
import { dismiss, notify } from "./notice.js";
import { enqueue } from "./queue.js";
import { showView } from "./showing.js";

/** @import {Apart, Change} from "../api.js" */
/** @import {Choice} from "../state/shape.js" */

/** The first of these writes a table after a turn that was only being looked at. */
const OF_TABLE_AFTER = ["paint-after", "side", "roll", "fragment"];

/**
 * A notice's button, whose task runs only if the board is still the one that it was offered for.
 * @param {string} id
 * @param {() => unknown} task
 * @returns {Choice}
 */
export function choice(id, task) {
  const { view } = state.doc;
  return { id, act: () => enqueue(() => state.doc.view === view && task()) };
}

/**
 * For use inside a task.
 * @param {Change} change @param {{apart?: Apart, tag?: string}} options
 * @returns {Promise<boolean>} whether the text has it now
 */
export async function changeFile(change, { apart, tag } = {}) {
  const preview = OF_TABLE_AFTER.includes(change.kind) ? previewOf(state) : null;
  const place = preview ? { text: preview.text, turn: preview.view.turn } : {};
  const answer = await call({ op: "edit", change, apart: apart ?? null }, place);
  if (answer.op === "error") {
    notify(answer.message);
    return false;
  }
  if (answer.outcome === "refused") {
    const way = answer.apart;
    notify(answer.reason, ...(way ? [choice(`keep-${way}`, () => changeFile(change, { apart: way }))] : []));
    return false;
  }
  const { text, view, notices, held } = answer;
  if (text === preview?.text) return false;
  recordText({ text, turn: view.turn, wasShown: true }, tag);
  showView(text, view);
  if (notices.length) notify(notices.join("\n"), ...(held ? [choice("hold-walls", () => replaceText(held))] : []));
  return true;
}

/** Where the turn on the board is written, for a request about it. */
export function playedIn() {
  const attempt = attemptOf(state);
  return attempt ? { text: attempt.text, turn: attempt.view.turn } : {};
}

/** @param {Change} change */
async function changeAttempt(change) {
  const before = attemptOf(state);
  const answer = before && (await unlessLate(attemptOf, call({ op: "edit", change, apart: null }, playedIn())));
  if (!before || !answer) return;
  if (answer.op === "error") return notify(answer.message);
  if (answer.outcome === "refused") return notify(answer.reason);
  dismiss();
  updateActivity("learn", {
    attempt: { ...before, text: answer.text, view: answer.view, before },
    remark: null,
    picture: null,
  });
}

/** Ask for it at the moment of the gesture, so that what a learner tries never reaches the file. */
export const changerNow = () => (state.activity.kind === "learn" ? changeAttempt : changeFile);

/** @param {Change} change */
export function edit(change) {
  const make = changerNow();
  return enqueue(() => make(change));
}

/**
 * For use inside a task. A change that moves turns about, and so waits until no words are left for one of them.
 * @param {Change} change
 * @param {{tag?: string}} options
 */
export async function changeTree(change, options = {}) {
  if (!state.doc.unwritten.length) return changeFile(change, options);
  notify(t("words-first"));
  return false;
}
