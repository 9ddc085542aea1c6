// Words typed in Tell. They are in `doc.typing` until their turn in the queue, and then in the text or in
// `doc.unwritten`.
import { token } from "../lib/bytes.js";
import { boxOf, wordsInFile } from "../state/game.js";
import { state, updateIn } from "../state/store.js";
import { call, follow } from "./core.js";
import { forgetWords, openStep, recordText, recordWords } from "./history.js";
import { enqueue } from "./queue.js";
import { refresh, showView } from "./showing.js";

/** @import {TextKey} from "../api.js" */
/** @import {Failure, Language} from "../host.js" */
/** @import {Words} from "../state/shape.js" */

/**
 * The board waits for a server that has gone, and all is tried again once it is back.
 * @param {Words} words
 * @param {Failure} failure
 */
function failed(words, failure) {
  if (failure.isOffline) updateIn("doc", { error: failure });
  return { ...words, reason: failure.message };
}

/** @param {Words} words @returns {Promise<Words | null>} null once they are in the text */
async function putInText(words) {
  const { id, turn, key, lang, value } = words;
  const tag = `words ${turn} ${key} ${lang}`;
  // Each keystroke starts from the text before the first of them, so a box that is emptied on the way loses no comment.
  const text = openStep(tag)?.before.text ?? state.doc.text;
  const answer = await call({ op: "edit", change: { kind: "text", key, lang, value }, apart: null }, { turn, text });
  if (answer.op === "error") return failed(words, answer);
  if (answer.outcome === "refused") return { ...words, reason: answer.reason };
  forgetWords(id);
  recordText({ text: answer.text, turn, wasShown: true }, tag);
  if (turn === state.doc.turn) showView(answer.text, answer.view);
  else {
    updateIn("doc", { text: answer.text });
    await refresh();
  }
  return null;
}

/**
 * They go to no other turn, and never replace words that their author has not seen.
 * @param {Words} typed
 * @returns {Promise<Words | null>}
 */
async function tryToWrite(typed) {
  const { text, error } = state.doc;
  if (error) return { ...typed, reason: error.message };
  const found = await follow(typed.turn, typed.text, text);
  if (found.op === "error") return failed(typed, found);
  const inFile = wordsInFile(state.doc, found.turn, typed.key)?.[typed.lang];
  if (found.turn === null || inFile === undefined) return { ...typed, isAstray: true, theirs: undefined };
  const words = { ...typed, turn: found.turn, text, isAstray: false, theirs: undefined };
  const isChangedElsewhere = inFile !== words.was && inFile !== words.value.trim();
  return isChangedElsewhere ? { ...words, theirs: inFile } : putInText(words);
}

/** @param {string} id @param {string} value What the box held at this keystroke. */
async function writeTyped(id, value) {
  const typed = state.doc.typing.find((words) => words.id === id);
  if (!typed) return;
  const turn = typed.turn ?? state.doc.turn;
  const left = await tryToWrite({ ...typed, turn, value });
  if (left) {
    recordWords([id], [left]);
    updateIn("doc", { triedAt: state.doc.view });
  }
  // Later keystrokes go on from what these have made of the box.
  const { doc } = state;
  const basis = left ? {} : { text: doc.readable, was: wordsInFile(doc, turn, typed.key)?.[typed.lang] ?? "" };
  const later = doc.typing.filter((words) => words.id !== id || words.value !== value);
  updateIn("doc", { typing: later.map((words) => (words.id === id ? { ...words, ...basis } : words)) });
}

/** @param {TextKey} key @param {Language} lang @param {string} value */
export function typeWords(key, lang, value) {
  const { doc } = state;
  const { turn, waiting, inFile } = boxOf(doc, key, lang);
  const first = { id: token(), turn, ahead: doc.ahead, text: doc.readable, key, lang, was: inFile, reason: "" };
  const words = { ...first, ...waiting, value };
  updateIn("doc", { typing: [...doc.typing.filter(({ id }) => id !== words.id), words] });
  enqueue(() => writeTyped(words.id, value), words.id);
}

/** For use inside a task. */
export async function retryWords() {
  for (const words of state.doc.unwritten) {
    const left = await tryToWrite(words);
    if (left) updateIn("doc", { unwritten: state.doc.unwritten.map((each) => (each === words ? left : each)) });
  }
  updateIn("doc", { triedAt: state.doc.view });
}

/** The user has seen both versions, and wants their own. @param {string} id */
export function useMyWords(id) {
  const seen = state.doc.unwritten.find((words) => words.id === id)?.theirs;
  enqueue(() => {
    const unwritten = state.doc.unwritten.map((words) =>
      words.id === id ? { ...words, was: seen ?? words.was } : words,
    );
    updateIn("doc", { unwritten });
    return retryWords();
  });
}

/** @param {string} id */
export const dropWords = (id) => enqueue(() => recordWords([id], []));
