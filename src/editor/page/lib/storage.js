// Work that could not be saved, in `localStorage`. Storage may be blocked or full, and the page then does without.

/** @import {Address, TextKey} from "../api.js" */
/** @import {Language} from "../host.js" */
/**
 * @typedef {object} StoredWords
 * @property {Address} turn Its address in `text`.
 * @property {string} text The scenario that they were typed for.
 * @property {TextKey} key
 * @property {Language} lang
 * @property {string} value
 * @property {string} was What the box held before.
 * @property {string} reason Why they could not be written.
 */
/**
 * Later releases must go on reading this.
 * @typedef {object} Work
 * @property {1} format
 * @property {string} base The file that `text` was made from.
 * @property {string} text
 * @property {StoredWords[]} unwritten
 */
/** @typedef {{key: string, work: Work}} LeftWork */

const PREFIX = "batog-unsaved:";

/** @template T @param {(storage: Storage) => T} use */
export function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** @param {string} prefix */
export const storedKeys = (prefix) =>
  withStorage((storage) => Object.keys(storage).filter((key) => key.startsWith(prefix))) ?? [];

const keys = () => storedKeys(PREFIX);
/** @param {string} key */
const placeIn = (key) => key.slice(PREFIX.length, key.lastIndexOf(":"));

/** @param {string} key */
export const forgetWork = (key) => withStorage((storage) => storage.removeItem(key));

/**
 * Each opening of a file has a key of its own, so that no tab replaces another's work.
 * @param {string} place The folder and the file.
 * @param {string} opening
 * @param {Work | null} work Null once all is saved.
 */
export function keepWork(place, opening, work) {
  const key = work ? `${PREFIX}${place}:${opening}` : "";
  if (work) withStorage((storage) => storage.setItem(key, JSON.stringify(work)));
  // The file may have had another name when it was last kept.
  keys()
    .filter((other) => other !== key && other.endsWith(`:${opening}`))
    .forEach(forgetWork);
}

/**
 * What every tab has left on this file.
 * @param {string} place
 * @returns {LeftWork[]}
 */
export const workLeftOn = (place) =>
  keys()
    .filter((key) => placeIn(key) === place)
    .flatMap((key) => withStorage((storage) => [{ key, work: JSON.parse(storage[key]) }]) ?? []);

/** @param {string} folder */
export const filesWithWork = (folder) =>
  keys()
    .map(placeIn)
    .filter((place) => place.startsWith(`${folder}/`))
    .map((place) => place.slice(folder.length + 1));
