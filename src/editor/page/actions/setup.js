// The buttons of Set up.
import { state } from "../state/store.js";
import { t } from "../state/words.js";
import { changeTree, choice } from "./edits.js";
import { replaceText } from "./history.js";
import { notify } from "./notice.js";
import { enqueue } from "./queue.js";
import { leadTo, showTurn } from "./showing.js";

/** @param {string} table "before" or "after" a turn. */
export const chooseTable = (table) =>
  table === "after" ? leadTo(null, () => changeTree({ kind: "begin-after" })) : showTurn(0);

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
