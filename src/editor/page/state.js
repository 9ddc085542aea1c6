/** @typedef {"en" | "ru"} Language */
/** @typedef {"title" | "caption" | "ask" | "result"} TextKey */
/** @typedef {{left: number, top: number, cell: number, cols: number, rows: number, width: number, height: number}} Grid */
/** @typedef {{kind: string, [detail: string]: unknown}} Change */
/** @typedef {{message: string, line?: number | null, isOffline?: boolean}} Failure */
/**
 * @typedef {object} Turn
 * @property {number} turn
 * @property {string} svg
 * @property {Grid} grid
 * @property {Record<string, string>} pieces
 * @property {string | null} grade
 * @property {boolean} isWhatIf
 * @property {boolean} isPass
 * @property {string | null} side
 * @property {[number, number] | null} roll
 * @property {number} steps
 * @property {number} budget
 * @property {string[]} moves
 * @property {string[]} marks
 * @property {{cell: string, removed: boolean}[]} victims
 * @property {{head: string, direction: string, length: number, cells: string[], fires: boolean}[]} rams
 * @property {Record<string, string | null>} contours
 * @property {string | null} verdict
 * @property {{number: number, heading: string, summary: string, isWhatIf: boolean, isIllegal: boolean, isPlayed: boolean}[]} turns
 */
/** @typedef {Turn & Record<TextKey, Record<Language, string>>} View */

export const state = {
  lang: /** @type {Language} */ ("en"),
  mode: "setup",
  file: "",
  text: "",
  turn: 0,
  /** The last text that could be read; it stays on the board while `error` is set. */
  view: /** @type {View | null} */ (null),
  error: /** @type {Failure | null} */ (null),
  /** Tasks in the queue. While there are any, the fields are ahead of `text`. */
  pending: 0,
  templates: /** @type {{name: string, title: string, text: string}[]} */ ([]),
};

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
