// What follows from the state about work that is not saved.

/** @import {Work} from "../lib/storage.js" */
/** @import {Doc, State, Words} from "./shape.js" */

/**
 * Names a file among those of every folder.
 * @param {State} state
 * @param {string} name
 */
export const placeOfFile = ({ folder }, name) => `${folder}/${name}`;

/** The text differs from the file. @param {State} state */
export const isAhead = ({ doc, saving }) => doc.text !== saving.stored.text;

/**
 * All words that are not in the text, the newest of each box.
 * @param {Doc} doc
 * @returns {Words[]}
 */
export function waitingWords(doc) {
  const typing = doc.typing.map((words) => ({ ...words, turn: words.turn ?? doc.turn }));
  return [...doc.unwritten.filter(({ id }) => !typing.some((words) => words.id === id)), ...typing];
}

/** @param {State} state */
export const isUnsaved = (state) =>
  isAhead(state) || waitingWords(state.doc).length > 0 || Boolean(state.doc.typedYaml);

/** There is work which no save under way will bring into the file. @param {State} state */
export function isStuck(state) {
  const { conflict, failure } = state.saving;
  return state.doc.unwritten.length > 0 || Boolean(conflict) || (Boolean(failure) && isUnsaved(state));
}

/** A guest came from a link or a lesson, and has nothing to save. @param {State} state */
export function savingStatus(state) {
  if (!state.doc.name) return "";
  if (isStuck(state) || state.saving.left.length) return "unsaved";
  if (isAhead(state) || state.queued) return "saving";
  return state.doc.origin ? "guest" : "saved";
}

/** @param {State} state @returns {Work} */
export function unsavedWork({ doc, saving }) {
  const unwritten = waitingWords(doc).map(({ turn, text, key, lang, value, was, reason }) => ({
    turn,
    text,
    key,
    lang,
    value,
    was,
    reason,
  }));
  return { format: 1, base: saving.stored.text ?? "", text: doc.typedYaml?.text ?? doc.text, unwritten };
}

/** The text to download. Words that are not in it go under it as comments. @param {Work} work */
export function withWordsAsComments({ text, unwritten }) {
  const comments = unwritten.map(({ turn, key, lang, value }) =>
    `\n${turn}, ${key}, ${lang}:\n${value}`.replaceAll("\n", "\n# "),
  );
  return comments.length ? `${text}${comments.join("")}\n` : text;
}
