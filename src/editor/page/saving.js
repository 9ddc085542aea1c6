// Keeps the file and the page in step. One request is out at a time, so a poll never races a save.
import { call } from "./core.js";
import { button, byId, download, fill, make } from "./dom.js";
import { enqueue, future, past, refresh, replaceText } from "./edits.js";
import { notify } from "./notice.js";
import { changed, onChange, state } from "./state.js";
import { t } from "./words.js";

/** @typedef {{text: string | null, version: unknown}} Stored */

const POLL_MS = 1000;
/** @type {Stored} */
let stored = { text: "", version: null };
/** @type {Stored | null} */
let conflict = null;
/** @type {import("./state.js").Failure | null} */
let failure = null;
let isBusy = false;
/** What a save changed beyond the text. It stays in view until it is closed, since typing goes on meanwhile. */
let notice = "";

export const isUnsaved = () => state.text !== stored.text;

/** @param {string} file @param {string} text @param {unknown} version */
export const load = (file, text, version) => enqueue(async () => {
  Object.assign(state, { file, text, turn: 0, view: null, error: null });
  [stored, conflict, failure, notice] = [{ text, version }, null, null, ""];
  past.length = future.length = 0;
  history.replaceState(null, "", `#${encodeURIComponent(file)}`);
  await refresh();
  if (state.view?.turns.length) await refresh(state.view.turns.length);
});

/** @param {Stored} theirs */
function pickUp(theirs) {
  if (theirs.text === state.text) return void ([stored, conflict] = [theirs, null]);
  if (theirs.text === null || isUnsaved()) return void (conflict = theirs);
  // An edit is under way; its save will meet the conflict.
  if (!state.pending) return takeTheirs(theirs).then(() => notify(t("picked-up")));
}

/** @param {Stored} theirs */
const takeTheirs = (theirs) => enqueue(() => {
  [stored, conflict] = [theirs, null];
  return replaceText(theirs.text ?? "");
});

async function sync() {
  if (isBusy || !state.file) return;
  isBusy = true;
  const { file, text } = state;
  const before = stored;
  const isSave = isUnsaved() && !conflict;
  const answer = await call(isSave ? { op: "save", file, text, version: stored.version } : { op: "open", file });
  if (stored === before) {
    failure = answer.error ?? null;
    notice = answer.notice ?? notice;
    if (!failure && isSave && !answer.conflict) stored = { text, version: answer.version };
    else if (!failure && (answer.conflict || conflict || answer.version !== stored.version)) await pickUp(answer);
    if (!failure && state.error?.isOffline) enqueue(refresh);
  }
  isBusy = false;
  changed();
}

function keepMine() {
  if (conflict) [stored, conflict] = [conflict, null];
  changed();
}

function closeNotice() {
  notice = "";
  changed();
}

function choices() {
  const mine = () => download(`data:text/yaml;charset=utf-8,${encodeURIComponent(state.text)}`, state.file);
  const copy = button(t("download-mine"), mine);
  if (failure) return [make("p", {}, failure.isOffline ? t("offline") : t("save-failed", failure.message)), copy];
  if (!conflict) return notice ? [make("p", {}, notice), button(t("close"), closeNotice)] : [];
  if (conflict.text === null) return [make("p", {}, t("deleted")), button(t("save-again"), keepMine), copy];
  const theirs = button(t("take-theirs"), () => conflict && takeTheirs(conflict), { id: "take-theirs" });
  return [make("p", {}, t("conflict")), theirs, button(t("keep-mine"), keepMine, { id: "keep-mine" }), copy];
}

onChange(() => {
  const isStuck = Boolean(failure || conflict);
  if (isUnsaved() && !isStuck) sync();
  const word = isStuck && (isUnsaved() || conflict) ? "unsaved" : isUnsaved() || state.pending ? "saving" : "saved";
  byId("saved").dataset.state = state.file ? word : "";
  fill(byId("saved"), state.file ? [make("span", {}, t(word))] : []);
  byId("trouble").hidden = !isStuck && !notice;
  byId("trouble").classList.toggle("calm", !isStuck);
  fill(byId("trouble"), choices());
});
setInterval(sync, POLL_MS);
addEventListener("beforeunload", (event) => {
  if (isUnsaved() || state.pending) event.preventDefault();
});
