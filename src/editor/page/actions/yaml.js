// Typing in the YAML pane.
import { state, updateIn } from "../state/store.js";
import { merge } from "./core.js";
import { replaceText } from "./history.js";
import { enqueue } from "./queue.js";

const TAG = "yaml";
/** Typing with shorter pauses than this is undone as a whole. */
const PAUSE_MS = 1500;
let lastTyped = 0;

/** An edit that has landed while the user typed is not in the pane, and must not be typed away. @param {string} text */
async function writeTyped(text) {
  const merged = await merge(state.doc.typedYaml?.base ?? state.doc.text, text);
  if (Date.now() - lastTyped > PAUSE_MS) updateIn("doc", { openTag: "" });
  lastTyped = Date.now();
  await replaceText((merged.op === "merge" ? merged.text : null) ?? text, { tag: TAG });
  const latest = state.doc.typedYaml?.text ?? text;
  updateIn("doc", { typedYaml: latest === text ? null : { base: text, text: latest } });
}

/** @param {string} before What the pane held before this keystroke. @param {string} text */
export function typeYaml(before, text) {
  updateIn("doc", { typedYaml: { base: state.doc.typedYaml?.base ?? before, text } });
  enqueue(() => writeTyped(text), TAG);
}
