// Keeps the file and the page in step. One request is out at a time, so a poll never races a save.
import { download, isInsideApp } from "../lib/download.js";
import { freeName, scenarioFile } from "../lib/names.js";
import { state, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { isAhead, unsavedWork, waitingWords, withWordsAsComments } from "../state/work.js";
import { way } from "../way.js";
import { call, follow, merge, sendToFiles } from "./core.js";
import { replaceText } from "./history.js";
import { unlessLate } from "./late.js";
import { notify } from "./notice.js";
import { drained, enqueue } from "./queue.js";
import { letGo, refresh, showText } from "./showing.js";

/** @import {FileRequest, Revision} from "../api.js" */
/** @import {Failure} from "../host.js" */

/** A server that takes longer to read or write one file is taken for suspended. */
const PATIENCE_MS = 3000;
/** @type {Promise<void> | null} */
let underWay = null;

export const canSave = () => isAhead(state) && !state.saving.failure && !state.saving.conflict;

/** @param {Failure | null} failure */
function setFailure(failure) {
  if (failure?.message !== state.saving.failure?.message) updateIn("saving", { failure });
}

/**
 * Null if the page has gone on to another file or version.
 * @template {FileRequest} R
 * @param {R} request
 */
async function send(request) {
  const giveUp = () => setFailure({ op: "error", message: t("silent"), line: null, isOffline: true, isSilent: true });
  const timer = way.isInstalled ? setTimeout(giveUp, PATIENCE_MS) : 0;
  const answer = await unlessLate(({ saving }) => saving.stored, sendToFiles(request));
  clearTimeout(timer);
  if (answer) setFailure("message" in answer ? answer : null);
  return answer;
}

/**
 * Takes in another version of the file. What has been done here meanwhile stays, unless the two clash.
 * @param {Revision} theirs
 */
async function takeIn(theirs) {
  const { text, readable, turn } = state.doc;
  if (theirs.text === text) return updateIn("saving", { stored: theirs, conflict: null });
  const wasAhead = isAhead(state);
  const merged = theirs.text === null ? null : await merge(state.saving.stored.text ?? "", theirs.text);
  if (merged?.op !== "merge" || merged.text === null) return updateIn("saving", { conflict: theirs });
  const found = await follow(turn, readable, merged.text);
  const view = await call({ op: "view" }, { text: merged.text, turn: (found.op === "follow" && found.turn) || turn });
  updateIn("saving", { stored: theirs, conflict: null });
  showText(merged.text, view);
  letGo();
  // The notice would cover the error, which says more.
  if (wasAhead || !state.doc.error) notify(t(wasAhead ? "merged" : "picked-up"));
}

/** @param {Revision} theirs */
function takeInSoon({ text, version }) {
  const { stored } = state.saving;
  return enqueue(() => state.saving.stored === stored && takeIn({ text, version }));
}

async function save() {
  const { name, text, origin } = state.doc;
  const answer = await send({ op: "save", file: name, text, version: state.saving.stored.version });
  if (answer?.op !== "save") return;
  if (!answer.conflict) {
    updateIn("saving", {
      stored: { text, version: answer.revision.version },
      remark: answer.notice ?? state.saving.remark,
    });
    updateIn("doc", { origin: null });
  } else if (origin) {
    // The name that was free for a link or a lesson has been taken since.
    updateIn("doc", { name: freeName(name, [name]) });
  } else await takeInSoon(answer.revision);
}

async function poll() {
  const { name, origin } = state.doc;
  // A file that is not kept yet cannot change elsewhere, but its server can stop.
  if (origin && !way.isInstalled) return;
  const answer = await send({ op: "open", file: name });
  if (answer?.op !== "open" || origin) return;
  if (state.saving.conflict || answer.version !== state.saving.stored.version) await takeInSoon(answer);
}

async function exchange() {
  if (!isAhead(state) || state.saving.conflict) await poll();
  else await save();
  while (canSave()) await save();
  if (state.doc.error?.isOffline && !state.saving.failure) enqueue(refresh);
}

/** Saves what is new, or else looks whether the file has changed. */
export function sync() {
  if (state.doc.name) underWay ??= exchange().finally(() => (underWay = null));
  return underWay;
}

/** Waits for the queue, and for a save that can succeed. */
export async function settled() {
  await drained();
  while (canSave()) await unlessLate(({ saving }) => saving.failure, Promise.resolve(sync()));
}

/**
 * The file goes on under another name.
 * @param {string} name
 * @param {Revision} kept
 */
export function moveTo(name, kept) {
  const { stored } = state.saving;
  updateIn("doc", { name });
  // If its text has just been changed elsewhere, no version is ours, and the next poll takes that change in.
  updateIn("saving", { stored: { text: stored.text, version: kept.text === stored.text ? kept.version : "" } });
}

/** Has a file that came in a link kept, though nothing in it has changed. */
export const keepGuest = () => updateIn("saving", { stored: { text: null, version: null } });

export function keepMine() {
  const { conflict } = state.saving;
  if (conflict) updateIn("saving", { stored: conflict, conflict: null });
}

export const takeTheirs = () =>
  enqueue(async () => {
    const { conflict } = state.saving;
    if (typeof conflict?.text !== "string") return;
    await replaceText(conflict.text);
    updateIn("saving", { stored: conflict, conflict: null });
  });

/** @param {string} bar */
export function closeBar(bar) {
  if (bar === "remark") updateIn("saving", { remark: null });
  else updateIn("saving", { closed: [...state.saving.closed, bar] });
}

/** The open file, with all that could not be saved. */
export const myVersion = () => withWordsAsComments(unsavedWork(state));

export function downloadMine() {
  download(scenarioFile(state.doc.name, myVersion()));
  if (isInsideApp()) notify(t("open-in-browser"));
  else if (waitingWords(state.doc).length) notify(t("words-as-comments"));
}
