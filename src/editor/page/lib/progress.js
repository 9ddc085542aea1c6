// What a learner has solved and tried, in `localStorage`. If that is blocked or full, it lasts as long as the page.
import { storedKeys, withStorage } from "./storage.js";

/** @import {Address} from "../api.js" */
/**
 * @typedef {object} KeptAttempt
 * @property {Address} step The author's turn that it stands for.
 * @property {string} text A scenario of one turn, with the learner's moves.
 * @property {number} hints
 * @property {"trying" | "checked" | "answer"} stage What was on the screen last.
 */
/**
 * Later releases must go on reading this.
 * @typedef {object} Progress
 * @property {1} format
 * @property {boolean} isSolved
 * @property {boolean} isHidden Its file was last left in Learn, with this answer hidden.
 * @property {KeptAttempt | null} attempt
 */

const PREFIX = "batog-exercise:";

/**
 * Undefined also if it is damaged.
 * @param {string} id
 * @returns {Progress | undefined}
 */
export function storedProgress(id) {
  const stored = withStorage((storage) => JSON.parse(storage.getItem(PREFIX + id) ?? "null"));
  if (stored?.format !== 1) return undefined;
  const isWhole = typeof stored.attempt?.text === "string" && /^\d+([a-z]\.\d+)*$/.test(stored.attempt.step);
  return {
    format: 1,
    isSolved: stored.isSolved === true,
    isHidden: stored.isHidden === true,
    attempt: isWhole ? stored.attempt : null,
  };
}

export function allStoredProgress() {
  const ids = storedKeys(PREFIX).map((key) => key.slice(PREFIX.length));
  return Object.fromEntries(ids.map((id) => [id, storedProgress(id)]));
}

/** @param {string} id @param {Progress} progress */
export const storeProgress = (id, progress) =>
  withStorage((storage) => storage.setItem(PREFIX + id, JSON.stringify(progress)));
