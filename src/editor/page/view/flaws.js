// Why a question is no exercise, in Tell and in Export.
import { t } from "../state/words.js";
import { button, make } from "./dom.js";

/** @import {TurnSummary} from "../api.js" */

/** Nothing, unless the turn has a question that cannot be played. @param {TurnSummary | undefined} turn */
export function flawOf(turn) {
  if (turn?.question?.kind !== "unsolvable") return null;
  const { reason, meantFor } = turn.question;
  const mend =
    meantFor !== null && button("move-question-back", { value: turn.address }, t("move-question-back", meantFor));
  return make("p", { class: "flaw" }, `${t("no-exercise", turn.address)} ${reason} `, mend);
}
