// The start screen, with its list of files.
import { filesWithWork } from "../lib/storage.js";
import { state, update, updateDialog } from "../state/store.js";
import { call, callFiles } from "./core.js";
import { readProgress } from "./progress.js";
import { settled } from "./saving.js";

/** A file that could never be saved is listed too. */
export async function listFiles() {
  const answer = await callFiles({ op: "list" });
  const withWork = filesWithWork(state.folder);
  const files = [...new Set([...(answer.op === "list" ? answer.files : []), ...withWork])];
  return { files, withWork, complaint: answer.op === "error" ? answer.message : "" };
}

async function drawThumbnails() {
  for (const { name, text } of state.templates.filter(({ shelf }) => shelf === "starters")) {
    const answer = await call({ op: "view" }, { file: "new.yaml", text, turn: 0 });
    if (state.dialog?.kind !== "start" || answer.op === "error") return;
    updateDialog("start", { thumbnails: { ...state.dialog.thumbnails, [name]: answer.picture.svg } });
  }
}

/** @param {{missing?: string, complaint?: string, isAfterCourse?: boolean}} about */
export async function showStart({ missing = "", complaint = "", isAfterCourse = false } = {}) {
  await settled();
  readProgress();
  const listed = await listFiles();
  const thumbnails = state.dialog?.kind === "start" ? state.dialog.thumbnails : {};
  const isInHistory = !location.hash;
  update({
    dialog: {
      kind: "start",
      ...listed,
      complaint: complaint || listed.complaint,
      unfolded: "",
      missing,
      thumbnails,
      isInHistory,
      isAfterCourse,
    },
  });
  drawThumbnails();
}

/**
 * With no file there is nothing to go back to, so the start screen stays. The browser may have closed it, so it is
 * drawn again.
 */
export function closeDialog() {
  update({ dialog: state.doc.name || !state.dialog ? null : { ...state.dialog } });
}
