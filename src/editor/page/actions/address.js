// Keeps the browser's address in step with the page, so that Back and a reload work.
import { fragmentOf } from "../lib/link.js";
import { state } from "../state/store.js";

export const inAddress = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

const docInAddress = () => state.doc.origin ?? { file: state.doc.name };

export const isDocInAddress = () => Object.entries(docInAddress()).every(([key, value]) => inAddress()[key] === value);

/** @param {"pushState" | "replaceState"} method */
function write(method) {
  const address = fragmentOf({ ...docInAddress(), turn: String(state.doc.turn), mode: state.activity.kind });
  try {
    if (address !== location.hash) history[method](null, "", address);
  } catch {
    // Safari allows only so many a second, and the next change makes up for it.
  }
}

/** Another file is a new step of the browser's history, and another turn is not. */
export function writeAddress() {
  if (!state.doc.name || state.opening || state.dialog?.kind === "start") return;
  write(isDocInAddress() ? "replaceState" : "pushState");
}

export function writeNewName() {
  if (location.hash) write("replaceState");
}
