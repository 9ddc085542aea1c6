// The buttons of Set up.
import { state, updateActivity } from "../state/store.js";
import { t } from "../state/words.js";
import { call } from "./core.js";
import { choice } from "./edits.js";
import { replaceText } from "./history.js";
import { notify } from "./notice.js";
import { enqueue } from "./queue.js";
import { leadTo, refresh, showView } from "./showing.js";

/** A look changes nothing. If the file has no such table yet, it is shown as it would be. */
async function showTableAfter() {
  const base = state.doc.text;
  const answer = await call({ op: "edit", change: { kind: "begin-after" }, apart: null });
  if (answer.op === "error") return notify(answer.message);
  if (answer.outcome === "refused") return notify(answer.reason);
  const { text, view } = answer;
  if (text === base) showView(text, view);
  else updateActivity("setup", { preview: { base, text, view }, focus: "" });
}

/** @param {string} table "before" or "after" a turn. */
export function chooseTable(table) {
  if (table === "after") return leadTo(null, showTableAfter);
  return leadTo(0, () => {
    updateActivity("setup", { preview: null });
    return refresh(0);
  });
}

/** @param {string} name Of a template. */
export function startOver(name) {
  const template = state.templates.find((each) => each.name === name);
  if (!template) return;
  const replace = async () => {
    await replaceText(template.text, { turn: 0 });
    notify(t("started-over"));
  };
  enqueue(() =>
    state.doc.view?.isBegun ? notify(t("start-over-takes-turns"), choice("confirm-start-over", replace)) : replace(),
  );
}
