// Finds the elements of `index.html`.

/** @type {<T extends Element>(id: string, kind: new () => T) => T} */
export function find(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);
/** @param {string} id */
export const buttonById = (id) => find(id, HTMLButtonElement);
/** @param {string} id */
export const inputById = (id) => find(id, HTMLInputElement);
/** @param {string} id */
export const selectById = (id) => find(id, HTMLSelectElement);

/** The lists that say which part of the board a photo shows, in the order of `limits`. */
export const LIMIT_IDS = ["first-col", "first-row", "last-col", "last-row"];
/** By the kind of dialog. */
export const DIALOG_IDS = { start: "start", export: "exporter", framer: "framer" };

/** The lists of the two dice: in Play, and in the referee's bar. */
export const DIE_IDS = ["die-1", "die-2"];
export const REAL_DIE_IDS = ["real-die-1", "real-die-2"];
