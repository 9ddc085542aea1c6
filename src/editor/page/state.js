/** @import {Address, Response, Template, TextKey, TurnView} from "./api.js" */
/** @typedef {"en" | "ru"} Language */
/** @typedef {Extract<Response, {op: "error"}> & {isOffline?: boolean}} Failure */
/**
 * Typed over `was`, for the turn that has this address in `text`.
 * @typedef {{turn: Address, text: string, key: TextKey, lang: Language, value: string, was: string, reason: string, isAstray?: boolean}} Words
 */

export const state = {
  lang: /** @type {Language} */ ("en"),
  mode: "setup",
  folder: "",
  file: "",
  text: "",
  turn: /** @type {Address} */ (0),
  /** Where the tasks in the queue lead, if to another turn. */
  ahead: /** @type {{turn: Address | null} | null} */ (null),
  /** What was typed, but could not be put into `text`. */
  unwritten: /** @type {Words[]} */ ([]),
  /** The last text that could be read; it stays on the board while `error` is set. */
  readable: "",
  view: /** @type {TurnView | null} */ (null),
  error: /** @type {Failure | null} */ (null),
  /** Tasks in the queue. While there are any, the fields are ahead of `text`. */
  pending: 0,
  templates: /** @type {Template[]} */ ([]),
  phrases: /** @type {Record<string, string | undefined>} */ ({}),
};

/** Of the main line. */
export const lastTurn = () => state.view?.turns.findLast(({ depth }) => !depth)?.address ?? 0;

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export const onChange = (listener) => listeners.push(listener);

export function changed() {
  for (const listener of listeners) listener();
}

/** Calls back when any of the values that `read` lists has changed. @param {() => unknown[]} read @param {() => void} listener */
export function watch(read, listener) {
  let before = read();
  onChange(() => {
    const now = read();
    if (now.every((value, at) => value === before[at])) return;
    before = now;
    listener();
  });
}
