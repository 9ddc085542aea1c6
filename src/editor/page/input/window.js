// What the browser itself does: Back, dropped files, a dialog closed by Escape, and leaving the page.
import { keepCopyOnLeaving } from "../actions/rescue.js";
import { followAddress, receive } from "../actions/router.js";
import { closeDialog } from "../actions/start.js";
import { DIALOG_IDS, find } from "../lib/elements.js";
import { state } from "../state/store.js";
import { isUnsaved } from "../state/work.js";

export function listenToWindow() {
  addEventListener("hashchange", followAddress);
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    receive([...event.dataTransfer.files]);
  });
  addEventListener("beforeunload", (event) => {
    if (isUnsaved(state) || state.queued) event.preventDefault();
  });
  addEventListener("pagehide", keepCopyOnLeaving);
  for (const [kind, id] of Object.entries(DIALOG_IDS)) {
    find(id, HTMLDialogElement).addEventListener("cancel", (event) => {
      event.preventDefault();
      if (state.dialog?.kind === kind) closeDialog();
    });
  }
}
