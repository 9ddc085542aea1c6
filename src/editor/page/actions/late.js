// The one way to drop an answer that comes too late.
import { state, subscribe } from "../state/store.js";

/** @import {State} from "../state/shape.js" */
/** @typedef {(state: State) => unknown} Subject Picks the part of the state that an answer is about. */

/**
 * Gives the answer, or null as soon as its subject is no longer the same.
 * @template T @param {Subject} subject @param {Promise<T>} answer @returns {Promise<T | null>}
 */
export function unlessLate(subject, answer) {
  const asked = subject(state);
  return new Promise((resolve, reject) => {
    const stop = subscribe(() => {
      if (subject(state) === asked) return;
      stop();
      resolve(null);
    });
    answer.finally(stop).then(resolve, reject);
  });
}
