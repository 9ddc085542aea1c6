// What the browser keeps for us. Storage may be blocked or full, and the page then does without.
import { token } from "./bytes.js";

/** @typedef {{format: 1, base: string, text: string, unwritten: import("./state.js").Words[]}} Unsaved `base` is the file that `text` was made from. */

/** @template T @param {(storage: Storage) => T} use */
export function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Each opening of a file has a key of its own, so that none replaces another's work. */
let [tab, lastKey] = [token(), ""];
export const beginAfresh = () => ([tab, lastKey] = [token(), ""]);
/** @param {string} place */
const prefix = (place) => `batog-unsaved:${place}:`;

/** @param {string} place The folder and the file. @param {Unsaved | null} work */
export const keepUnsaved = (place, work) => stored((storage) => {
  const key = work ? prefix(place) + tab : "";
  if (work) storage.setItem(key, JSON.stringify(work));
  // The file may have had another name then.
  if (lastKey && lastKey !== key) storage.removeItem(lastKey);
  lastKey = key;
});

/** Work that was left on this file. @param {string} place @returns {{work: Unsaved, forget: () => void} | undefined} */
export const findUnsaved = (place) => stored((storage) => {
  const key = Object.keys(storage).find((each) => each.startsWith(prefix(place)) && !each.endsWith(tab));
  return key ? { work: JSON.parse(storage[key]), forget: () => storage.removeItem(key) } : undefined;
});

/** The files of a folder on which work was left. @param {string} folder */
export const filesWithUnsaved = (folder) => stored((storage) => {
  const lead = prefix(`${folder}/`).slice(0, -1);
  return Object.keys(storage).filter((key) => key.startsWith(lead)).map((key) => key.slice(lead.length, key.lastIndexOf(":")));
}) ?? [];
