/** @import {Address, Picture, Response, Template, TextKey, TurnView} from "./api.js" */
/** @typedef {"en" | "ru"} Language */
/** @typedef {Extract<Response, {op: "error"}> & {isOffline?: boolean, isStorage?: boolean}} Failure */
/** @typedef {{text: string, view: TurnView, before: Attempt | null}} Attempt */
/**
 * Typed over `was`, for the turn that has this address in `text`.
 * @typedef {{turn: Address, text: string, key: TextKey, lang: Language, value: string, was: string, reason: string, isAstray?: boolean}} Words
 */

export const MODES = ["setup", "play", "tell", "ask", "learn"];

export const state = {
  lang: /** @type {Language} */ ("en"),
  mode: "setup",
  folder: "",
  file: "",
  /** Counts the files that have been opened. To rename one is not to open it. */
  opened: 0,
  /** Where a file that is not kept yet came from, as the address says it. It is kept once it is changed. */
  origin: /** @type {Record<string, string> | null} */ (null),
  text: "",
  turn: /** @type {Address} */ (0),
  /** Where the tasks in the queue lead, if to another turn. */
  ahead: /** @type {{turn: Address | null} | null} */ (null),
  /** What was typed, but could not be put into `text`. */
  unwritten: /** @type {Words[]} */ ([]),
  /** The last text that could be read; it stays on the board while `error` is set. */
  readable: "",
  view: /** @type {TurnView | null} */ (null),
  /** The learner's own turn, in a scenario of its own, with what came before each of its changes. */
  attempt: /** @type {Attempt | null} */ (null),
  /** An answer, which the board shows in place of the turn. */
  picture: /** @type {Picture | null} */ (null),
  /** That answer is a ruling. */
  isRuling: false,
  error: /** @type {Failure | null} */ (null),
  /** Tasks in the queue. While there are any, the fields are ahead of `text`. */
  pending: 0,
  templates: /** @type {Template[]} */ ([]),
  phrases: /** @type {Record<string, string | undefined>} */ ({}),
};

/** The turn that is played on the board. A learner is never shown the author's. */
export const played = () => (state.mode === "learn" ? state.attempt?.view : state.view) ?? null;

/** What Set up shows and paints, if that is not the opening position. */
export const tableAfter = () => (state.mode === "setup" && state.view?.after) || null;

/** Where that turn is written, for a request about it. */
export const playedIn = () => (state.attempt ? { text: state.attempt.text, turn: 1 } : {});

/** The turn that is chosen, as the list has it. */
export const listed = () => state.view?.turns.find(({ address }) => address === state.turn);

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
