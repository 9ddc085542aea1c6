// Work that cannot be saved is kept in the browser, and offered when its file is next opened.
import { token } from "../lib/bytes.js";
import { forgetWork, keepWork, workLeftOn } from "../lib/storage.js";
import { state, updateIn } from "../state/store.js";
import { isAhead, isStuck, isUnsaved, placeOfFile, unsavedWork } from "../state/work.js";
import { merge } from "./core.js";
import { recordWords, replaceText } from "./history.js";
import { notify } from "./notice.js";
import { enqueue } from "./queue.js";
import { settled } from "./saving.js";
import { retryWords } from "./typing.js";

/** @import {LeftWork} from "../lib/storage.js" */

/** @param {boolean} isNeeded */
function setCopy(isNeeded) {
  keepWork(placeOfFile(state, state.doc.name), state.doc.id, isNeeded ? unsavedWork(state) : null);
}

export const keepCopyIfStuck = () => setCopy(isStuck(state));

/** A page that is being closed cannot wait to learn whether its save will land. */
export const keepCopyOnLeaving = () => setCopy(isUnsaved(state));

/**
 * What was left on a file, other than what has reached it after all.
 * @param {string} name
 * @param {string | null} text
 */
export function workToOffer(name, text) {
  const all = workLeftOn(placeOfFile(state, name));
  const needless = all.filter(({ work }) => work.text === text && !work.unwritten.length);
  for (const { key } of needless) forgetWork(key);
  return all.filter((left) => !needless.includes(left));
}

/** @param {LeftWork} left */
function forget(left) {
  forgetWork(left.key);
  updateIn("saving", { left: state.saving.left.filter((other) => other !== left) });
}

/**
 * It is merged with the file as that now is. If the two clash, the user chooses between them.
 * @param {LeftWork} left
 */
async function bringBack(left) {
  const { base, text, unwritten } = left.work;
  const merged = await merge(base, text);
  if (merged.op === "error") return notify(merged.message);
  if (merged.text === null) updateIn("saving", { conflict: state.saving.stored, stored: { text: base, version: "" } });
  await replaceText(merged.text ?? text);
  const words = unwritten.map((each) => ({ ...each, id: token() }));
  if (words.length)
    recordWords(
      words.map(({ id }) => id),
      words,
    );
  // The old copy goes first, since there may be room for only one.
  forget(left);
  keepCopyIfStuck();
  await retryWords();
}

/** One tab's work at a time. The rest stays on offer while one is not saved, since a clash would replace that. */
export async function rescue() {
  for (const left of state.saving.left) {
    await enqueue(() => state.saving.left.includes(left) && bringBack(left));
    await settled();
    if (isAhead(state) || state.saving.conflict) return;
  }
}

export const dropLeftWork = () => state.saving.left.forEach(forget);
