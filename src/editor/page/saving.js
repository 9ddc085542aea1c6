// Keeps the file and the page in step. One request is out at a time, so a poll never races a save.
import { writeAgain } from "./captions.js";
import { call } from "./core.js";
import { button, byId, fill, make } from "./dom.js";
import { download } from "./download.js";
import { enqueue, follow, future, past, redone, refresh, replaceText } from "./edits.js";
import { freeName, scenarioFile } from "./names.js";
import { dismiss, notify } from "./notice.js";
import { changed, onChange, state, watch } from "./state.js";
import { beginAfresh, findUnsaved, keepUnsaved } from "./storage.js";
import { t } from "./words.js";

/** @import {Revision} from "./api.js" */

const POLL_MS = 1000;
/** @type {Revision} */
let stored = { text: "", version: null };
/** @type {Revision | null} */
let conflict = null;
/** @type {import("./state.js").Failure | null} */
let failure = null;
/** @type {ReturnType<typeof findUnsaved>} */
let rescued;
let isBusy = false;
/** What a save changed beyond the text. It stays in view until it is closed, since typing goes on meanwhile. */
let notice = "";
/** The user has read that the browser keeps nothing. The header goes on saying so. */
let isWarned = false;

const place = () => `${state.folder}/${state.file}`;
const isAhead = () => state.text !== stored.text;
export const isUnsaved = () => isAhead() || state.unwritten.length > 0;
const isStuck = () => state.unwritten.length > 0 || Boolean(conflict || (failure && isAhead()));

/**
 * @typedef {object} Opening
 * @property {string} file
 * @property {string} text
 * @property {Revision} kept What storage holds. For a file with an `origin`, the text that needs no keeping, if any.
 * @property {typeof state.origin} origin
 */

/** For use inside a task. @param {Opening} opening */
export async function load({ file, text, kept, origin }) {
  beginAfresh();
  Object.assign(state, { file, text, origin, turn: 0, view: null, attempt: null, picture: null, error: null, unwritten: [] });
  [stored, conflict, failure, notice, rescued] = [kept, null, null, "", origin ? undefined : findUnsaved(place())];
  past.length = future.length = 0;
  if (file) await refresh();
}

/** The file goes on under another name. If its text has just been changed elsewhere, the next poll finds that out. @param {string} file @param {Revision} kept */
export const moveTo = (file, kept) => ([state.file, stored] = [file, kept.text === stored.text ? kept : { ...stored, version: "" }]);

/** Has a file with an `origin` kept, though nothing in it has changed. */
export const keep = () => enqueue(() => [(stored = { text: null, version: null }), dismiss()]);

/** Waits for the save that is under way, if one can succeed. */
export async function settled() {
  await enqueue(() => {});
  while (isBusy || (isAhead() && !failure && !conflict)) await new Promise((resolve) => setTimeout(resolve, 10));
}

/** @param {Revision} theirs */
function pickUp(theirs) {
  if (theirs.text === state.text) return void ([stored, conflict] = [theirs, null]);
  if (theirs.text === null || isAhead()) return void (conflict = theirs);
  // An edit is under way; its save will meet the conflict.
  if (state.pending) return;
  [stored, conflict, state.text] = [theirs, null, theirs.text];
  return enqueue(async () => {
    const found = await follow(state.readable, state.turn);
    await refresh((found.op === "follow" && found.turn) || state.turn);
    notify(t("picked-up"));
  });
}

async function sync() {
  if (isBusy || !state.file || (state.origin && !isAhead())) return;
  isBusy = true;
  const [{ text }, before] = [state, stored];
  const answer = await (isAhead() && !conflict ? call({ op: "save", version: stored.version }) : call({ op: "open" }, { text: "" }));
  if (stored === before) {
    failure = answer.op === "error" ? answer : null;
    if (answer.op === "save" && !answer.conflict) [stored, notice, state.origin] = [{ text, version: answer.revision.version }, answer.notice ?? notice, null];
    else if (answer.op === "save" && state.origin) state.file = freeName(state.file, [state.file]);
    else if (answer.op === "save") await pickUp(answer.revision);
    else if (answer.op === "open" && (conflict || answer.version !== stored.version)) await pickUp(answer);
    if (!failure && state.error?.isOffline) enqueue(refresh);
  }
  isBusy = false;
  changed();
}

/** It is merged with the file as that now is. If it cannot be, the user chooses between the two. */
async function rescue() {
  if (!rescued) return;
  const { work, forget } = rescued;
  const merged = await redone(work.base, work.text);
  if (merged.op === "error") conflict = stored;
  [rescued, state.unwritten] = [undefined, [...state.unwritten, ...work.unwritten]];
  await replaceText(merged.op === "error" ? work.text : merged.text);
  forget();
  writeAgain();
}

/** Words that are not in the text go under it as comments. */
export function myVersion() {
  const comments = state.unwritten.map(({ turn, key, lang, value }) => `\n${turn}, ${key}, ${lang}:\n${value}`.replaceAll("\n", "\n# "));
  return comments.length ? `${state.text}${comments.join("")}\n` : state.text;
}

function choices() {
  /** @param {string} id @param {() => unknown} task */
  const choice = (id, task) => button(t(id), () => enqueue(task), { id });
  const copy = button(t("download-mine"), () => {
    const warning = download(scenarioFile(state.file, myVersion()));
    if (warning) notify(warning);
  });
  const keepMine = () => conflict && ([stored, conflict] = [conflict, null]);
  const takeTheirs = () => keepMine() && replaceText(stored.text ?? "");
  const say = (/** @type {string} */ words) => make("p", {}, words);
  if (failure?.isStorage && !isWarned) return [say(failure.message), copy, choice("close", () => (isWarned = true))];
  if (failure && !failure.isStorage) return [say(failure.isOffline ? failure.message : t("save-failed", failure.message)), copy];
  if (conflict?.text === null) return [say(t("deleted")), choice("save-again", keepMine), copy];
  if (conflict) return [say(t("conflict")), choice("take-theirs", takeTheirs), choice("keep-mine", keepMine), copy];
  if (state.unwritten.length) return [say(t("unwritten", state.unwritten[0].reason)), copy, choice("drop-words", () => (state.unwritten = []))];
  if (rescued) return [say(t("rescued")), choice("rescue", rescue), choice("drop-rescued", () => (rescued = void rescued?.forget()))];
  return notice ? [say(notice), choice("close", () => (notice = ""))] : [];
}

export const keepIfStuck = () => keepUnsaved(place(), isStuck() ? { format: 1, base: stored.text ?? "", text: state.text, unwritten: state.unwritten } : null);

watch(() => [isStuck(), state.file, state.text, state.unwritten], keepIfStuck);
onChange(() => {
  if (isAhead() && !failure && !conflict) sync();
  const [word, bar] = [isStuck() ? "unsaved" : isAhead() || state.pending ? "saving" : state.origin ? "guest" : "saved", choices()];
  byId("saved").dataset.state = state.file ? word : "";
  fill(byId("saved"), state.file && word !== "guest" ? [make("span", {}, t(word))] : []);
  byId("trouble").hidden = !bar.length;
  byId("trouble").classList.toggle("calm", !isStuck() && !failure);
  fill(byId("trouble"), bar);
});
setInterval(sync, POLL_MS);
addEventListener("beforeunload", (event) => {
  if (isUnsaved() || state.pending) event.preventDefault();
});
