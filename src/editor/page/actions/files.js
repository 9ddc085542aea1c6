// Renames, copies, downloads and deletes the files of the start screen.
import { download, isInsideApp } from "../lib/download.js";
import { fileName, freeName, scenarioFile, stemOf } from "../lib/names.js";
import { storedOpponent, storeOpponent } from "../lib/opponents.js";
import { forgetWork, workLeftOn } from "../lib/storage.js";
import { NO_DOC, NOTHING_TO_SAVE } from "../state/blank.js";
import { state, update, updateDialog } from "../state/store.js";
import { t } from "../state/words.js";
import { isUnsaved, placeOfFile, withWordsAsComments } from "../state/work.js";
import { writeNewName } from "./address.js";
import { callFiles } from "./core.js";
import { enqueue } from "./queue.js";
import { moveTo, myVersion, settled } from "./saving.js";
import { listFiles } from "./start.js";

/** @import {FileRequest} from "../api.js" */
/** @import {FileAnswer} from "../host.js" */

/** Ends what was being done to a file, with words for the user. */
class Complaint extends Error {}

/** @template {FileRequest} R @param {R} request */
async function insist(request) {
  const answer = await callFiles(request);
  if ("message" in answer) throw new Complaint(answer.message);
  return /** @type {FileAnswer<R["op"]>} */ (answer);
}

/** @param {string} file */
const leftOn = (file) => workLeftOn(placeOfFile(state, file));

/**
 * A name in the same folder.
 * @param {string} file
 * @param {string} typed
 */
function nameBeside(file, typed) {
  if (!fileName(typed)) throw new Complaint(t("name-empty"));
  return file.replace(/[^/]*$/, () => fileName(typed));
}

/** @param {string} file @param {string} to */
async function copyTo(file, to) {
  if ((file === state.doc.name && isUnsaved(state)) || leftOn(file).length) throw new Complaint(t("save-first"));
  const { conflict } = await insist({ op: "copy", file, to });
  if (conflict) throw new Complaint(t("name-taken"));
  storeOpponent(placeOfFile(state, to), storedOpponent(placeOfFile(state, file)));
}

/**
 * Never a version that the user has not seen.
 * @param {string} file
 * @param {string | null} version
 */
async function remove(file, version) {
  if (version === null) return;
  const { conflict } = await insist({ op: "delete", file, version });
  if (conflict) throw new Complaint(t("changed-meanwhile"));
  storeOpponent(placeOfFile(state, file), null);
}

/**
 * Does something to the file whose buttons are shown.
 * @param {(file: string, files: string[]) => Promise<void>} work
 */
async function withUnfolded(work) {
  if (state.dialog?.kind !== "start") return;
  const { unfolded, files } = state.dialog;
  await settled();
  let complaint = "";
  try {
    await work(unfolded, files);
  } catch (error) {
    if (!(error instanceof Complaint)) throw error;
    complaint = error.message;
  }
  const listed = await listFiles();
  updateDialog("start", { ...listed, complaint: listed.complaint || complaint, unfolded: complaint ? unfolded : "" });
}

/** @param {string} file */
export function toggleFileButtons(file) {
  if (state.dialog?.kind === "start") updateDialog("start", { unfolded: state.dialog.unfolded === file ? "" : file });
}

/** @param {string} typed */
export const renameFile = (typed) =>
  withUnfolded(async (file) => {
    if (typed.trim() === stemOf(file)) return;
    const to = nameBeside(file, typed);
    const { version } = await insist({ op: "open", file });
    await copyTo(file, to);
    if (file === state.doc.name) {
      moveTo(to, await insist({ op: "open", file: to }));
      writeNewName();
    }
    await remove(file, version);
  });

/** @param {string} typed */
export const copyFile = (typed) =>
  withUnfolded((file, files) => copyTo(file, freeName(nameBeside(file, typed), files)));

/** @param {string} file */
async function textOf(file) {
  if (file === state.doc.name) return myVersion();
  const { text } = await insist({ op: "open", file });
  const [left] = leftOn(file);
  return text ?? (left ? withWordsAsComments(left.work) : "");
}

export const downloadFile = () =>
  withUnfolded(async (file) => {
    download(scenarioFile(file, await textOf(file)));
    if (isInsideApp()) throw new Complaint(t("open-in-browser"));
  });

export const deleteFile = () =>
  withUnfolded(async (file) => {
    const { version } = await insist({ op: "open", file });
    if (!confirm(t("delete-for-good", file))) return;
    await remove(file, version);
    if (file === state.doc.name) await enqueue(() => update({ doc: NO_DOC, saving: NOTHING_TO_SAVE }));
    for (const { key } of leftOn(file)) forgetWork(key);
  });
