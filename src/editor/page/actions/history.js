// Undo and Redo. Each thing that the user does is a step, whether or not it could be written into the text.
import { token } from "../lib/bytes.js";
import { attemptOf } from "../state/game.js";
import { state, updateActivity, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { call, merge } from "./core.js";
import { notify } from "./notice.js";
import { enqueue } from "./queue.js";
import { beginActivity, showText } from "./showing.js";

/** @import {Address} from "../api.js" */
/** @import {Step, TextStep, Version, Words, WordsStep} from "../state/shape.js" */

/** The last step, if more typing with this tag still belongs to it. @param {string} tag */
export function openStep(tag) {
  const { past, openTag, text } = state.doc;
  const step = past.at(-1);
  return tag && tag === openTag && step?.kind === "text" && step.after.text === text ? step : undefined;
}

/**
 * Call it just before the new text is shown.
 * @param {Version} after
 * @param {string} tag
 */
export function recordText(after, tag = "") {
  const { text, readable, turn, past } = state.doc;
  if (after.text === text) return;
  const open = openStep(tag);
  const before = open?.before ?? { text, turn, wasShown: text === readable };
  const earlier = open ? past.slice(0, -1) : past;
  if (before.text === after.text) updateIn("doc", { past: earlier, future: [], openTag: "" });
  else
    updateIn("doc", {
      past: [...earlier, { kind: "text", id: token(), tag, before, after }],
      future: [],
      openTag: tag,
    });
}

/**
 * Changes the unwritten words with these ids.
 * @param {string[]} ids
 * @param {Words[]} words
 * @returns {WordsStep} the way back
 */
function swapWords(ids, words) {
  const { unwritten } = state.doc;
  updateIn("doc", { unwritten: [...unwritten.filter(({ id }) => !ids.includes(id)), ...words] });
  return { kind: "words", ids, words: unwritten.filter(({ id }) => ids.includes(id)) };
}

/**
 * The same, as a step of the user's. More typing in one box goes on with its step.
 * @param {string[]} ids
 * @param {Words[]} words
 */
export function recordWords(ids, words) {
  const { past, unwritten } = state.doc;
  const last = past.at(-1);
  const isStillTyping =
    words.length > 0 &&
    last?.kind === "words" &&
    String(last.ids) === String(ids) &&
    unwritten.some(({ id }) => id === ids[0]);
  const step = swapWords(ids, words);
  updateIn("doc", { past: isStillTyping ? past : [...past, step], future: [] });
}

/** Words that have been written are undone with the text from now on. @param {string} written Their id. */
export function forgetWords(written) {
  /** @param {Step} step @returns {Step[]} */
  function without(step) {
    if (step.kind === "text") return [step];
    const ids = step.ids.filter((id) => id !== written);
    return ids.length ? [{ ...step, ids, words: step.words.filter(({ id }) => id !== written) }] : [];
  }
  swapWords([written], []);
  updateIn("doc", { past: state.doc.past.flatMap(without), future: state.doc.future.flatMap(without) });
}

/**
 * For use inside a task.
 * @param {string} text
 * @param {{tag?: string, turn?: Address}} options
 */
export async function replaceText(text, { tag = "", turn = state.doc.turn } = {}) {
  const answer = await call({ op: "view" }, { text, turn });
  recordText({ text, turn, wasShown: answer.op === "view" }, tag);
  showText(text, answer);
}

/**
 * Reverses the step's own lines in the present text, so that another program's changes stay.
 * @param {TextStep} step @returns {Promise<"done" | "later" | "never">}
 */
async function reverseText({ before, after }) {
  const merged = await merge(after.text, before.text);
  if (merged.op === "error") {
    notify(merged.message);
    return "later";
  }
  if (merged.text === null) {
    notify(t(state.doc.error ? "undo-mend-first" : "cannot-undo"));
    return state.doc.error ? "later" : "never";
  }
  const answer = await call({ op: "view" }, { text: merged.text, turn: before.turn });
  // With no view of it, the file would change while the board and the boxes showed no sign of that.
  if (answer.op === "error" && before.wasShown && merged.text !== state.doc.readable) {
    notify(t(answer.isOffline ? "undo-offline" : "undo-mend-first"));
    return "later";
  }
  showText(merged.text, answer);
  const showsMoves = state.doc.turn !== 0 && !state.doc.view?.after;
  if (state.activity.kind === "setup" && showsMoves) beginActivity("play");
  return "done";
}

/**
 * Reverses the last step of one list, and puts the way back on the other.
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
async function travel(from, to) {
  const step = state.doc[from].at(-1);
  if (!step) return;
  /** @type {Step[]} */
  const back = [];
  if (step.kind === "words") {
    back.push(swapWords(step.ids, step.words));
    updateIn("doc", { triedAt: null });
  } else {
    const outcome = await reverseText(step);
    if (outcome === "later") return;
    if (outcome === "done") back.push({ ...step, before: step.after, after: step.before });
  }
  updateIn("doc", { [from]: state.doc[from].slice(0, -1), [to]: [...state.doc[to], ...back], openTag: "" });
}

function undoAttempt() {
  const attempt = attemptOf(state)?.before;
  if (attempt) updateActivity("learn", { attempt, remark: null, picture: null });
}

export const undo = () => enqueue(state.activity.kind === "learn" ? undoAttempt : () => travel("past", "future"));

export function redo() {
  if (state.activity.kind !== "learn") enqueue(() => travel("future", "past"));
}
