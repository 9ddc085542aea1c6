// The user's files, in IndexedDB. Each request is one transaction, so of two tabs that save at once one meets a
// conflict.
import { token } from "../editor/page/lib/bytes.js";

/** @import {FileRequest, FileResponse, Revision} from "../editor/page/api.js" */
/**
 * @typedef {{format: 1, text: string, version: string}} Kept Under the file's name. Later releases must go on reading
 * it.
 */

const STORE = "files";
/** @type {Promise<IDBDatabase> | null} */
let connection = null;
let hasAskedToPersist = false;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** It names no version, so that it also opens what a later page has added to. */
async function connect() {
  const opening = indexedDB.open("batog");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await result(opening);
  database.onversionchange = () => {
    database.close();
    connection = null;
  };
  return database;
}

/** @param {Kept | undefined} kept @returns {Revision} */
const revision = (kept) => ({ text: kept?.text ?? null, version: kept?.version ?? null });

/** @param {IDBObjectStore} files @param {FileRequest} request @returns {Promise<FileResponse>} */
async function serve(files, request) {
  if (request.op === "list") {
    const names = (await result(files.getAllKeys()))
      .map(String)
      .sort(new Intl.Collator(undefined, { numeric: true }).compare);
    return { op: "list", folder: "browser", files: names, start: null, lang: null };
  }
  const { file } = request;
  /** @type {Kept | undefined} */
  const kept = await result(files.get(file));
  const version = token();
  if (request.op === "open") return { op: "open", ...revision(kept) };
  if (request.op === "save") {
    const conflict = revision(kept).version !== request.version;
    if (!conflict) files.put({ ...kept, format: 1, text: request.text, version }, file);
    return { op: "save", revision: conflict ? revision(kept) : { text: null, version }, conflict, notice: null };
  }
  if (request.op === "copy") {
    const conflict = !kept || (await result(files.count(request.to))) > 0;
    if (!conflict) files.put({ ...kept, version }, request.to);
    return { op: "copy", conflict };
  }
  const conflict = kept?.version !== request.version;
  if (!conflict) files.delete(file);
  return { op: "delete", conflict };
}

/** Otherwise a browser that is short of room may clear the files away. Some ask the user, so it is done once. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Answers once the change is on the disk, and throws if storage is blocked or full. @param {FileRequest} request */
export async function fromShelf(request) {
  const isReading = request.op === "list" || request.op === "open";
  if (request.op === "save") askToPersist();
  try {
    const transaction = (await (connection ??= connect())).transaction(STORE, isReading ? "readonly" : "readwrite", {
      durability: "strict",
    });
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([serve(transaction.objectStore(STORE), request), done]))[0];
  } catch (error) {
    // A phone may have closed it while the page slept.
    connection?.then(
      (database) => database.close(),
      () => {},
    );
    connection = null;
    throw error;
  }
}
