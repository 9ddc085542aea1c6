// Opens the dialog that the state names, and closes the others.
import { byId, DIALOG_IDS, find } from "../lib/elements.js";
import { renderExport } from "./export.js";
import { renderFramer } from "./framer.js";
import { renderStart } from "./start.js";

/** @import {State} from "../state/shape.js" */

/** What has the focus when a dialog opens. */
const FIRST_FOCUS = { start: "#take-course", export: "#make", framer: "#framer-close" };

/** @param {State} state @param {State} before */
export function renderDialogs(state, before) {
  const { dialog } = state;
  for (const [kind, id] of Object.entries(DIALOG_IDS)) {
    const element = find(id, HTMLDialogElement);
    if (element.open && kind !== dialog?.kind) element.close();
  }
  if (!dialog) {
    if (state.doc.id !== before.doc.id) byId("board").focus();
    return;
  }
  const element = find(DIALOG_IDS[dialog.kind], HTMLDialogElement);
  const isOpening = !element.open;
  if (isOpening) element.showModal();
  if (dialog.kind === "start") renderStart(state, dialog, before);
  else if (dialog.kind === "export") renderExport(state, dialog, before);
  else renderFramer(state, dialog, before);
  if (!isOpening) return;
  const first = element.querySelector(FIRST_FOCUS[dialog.kind]);
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  element.scrollTop = 0;
}
