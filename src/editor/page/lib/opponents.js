// Which files are games against the computer, in `localStorage`. The files themselves say nothing of it.
import { withStorage } from "./storage.js";

/** @import {Level, Side} from "../api.js" */
/** @typedef {Readonly<{side: Side, level: Level}>} Opponent The side that the computer plays, and how well. */

const PREFIX = "batog-opponent:";

/** @type {Side[]} */
export const SIDES = ["red-black", "silver-gold"];
/** @type {Level[]} */
export const LEVELS = [1, 2, 3];

/**
 * Null also if it is damaged.
 * @param {string} place The folder and the file.
 * @returns {Opponent | null}
 */
export function storedOpponent(place) {
  const stored = withStorage((storage) => JSON.parse(storage.getItem(PREFIX + place) ?? "null"));
  const isWhole = stored?.format === 1 && SIDES.includes(stored.side) && LEVELS.includes(stored.level);
  return isWhole ? { side: stored.side, level: stored.level } : null;
}

/** Later releases must go on reading this. @param {string} place @param {Opponent | null} opponent */
export function storeOpponent(place, opponent) {
  if (opponent) withStorage((storage) => storage.setItem(PREFIX + place, JSON.stringify({ format: 1, ...opponent })));
  else withStorage((storage) => storage.removeItem(PREFIX + place));
}
