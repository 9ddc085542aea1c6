// Whatever changes the text or the turn waits in one queue, so each edit starts from the one before it.
import { state, update } from "../state/store.js";

/** @type {Promise<unknown>} */
let end = Promise.resolve();
/** The last in the queue, until it begins. @type {{key: string, task: () => unknown} | null} */
let last = null;

/**
 * @param {() => unknown} task
 * @param {string} key It takes the place of the last task if that has the same key and has not begun, as a keystroke
 * may.
 */
export function enqueue(task, key = "") {
  if (key && last?.key === key) {
    last.task = task;
    return end;
  }
  const entry = { key, task };
  last = entry;
  update({ queued: state.queued + 1 });
  end = end
    .then(() => {
      if (last === entry) last = null;
      return entry.task();
    })
    .catch(reportError)
    .then(() => update({ queued: state.queued - 1 }));
  return end;
}

/** Waits for the tasks that are in the queue now. */
export const drained = () => end;
