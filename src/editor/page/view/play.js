// The tab Play. Learn borrows its list of moves.
import { byId, DIE_IDS, inputById, selectById } from "../lib/elements.js";
import { isComputersTurn } from "../state/computer.js";
import { playedView } from "../state/game.js";
import { t } from "../state/words.js";
import { offerDice } from "./bar.js";
import { button, classes, command, fill, paragraph, set } from "./dom.js";

/** @import {State} from "../state/shape.js" */

/** @param {State} state */
export function renderPlay(state) {
  const view = playedView(state);
  byId("moving").classList.toggle("idle", !view || view.isKnownByTables || isComputersTurn(state));
  set("select-line", { "aria-pressed": String(state.pointing.hand?.kind === "selecting") });
  const moves = (view?.moves ?? []).map((move, index) => {
    const offending = index + 1 === view?.offendingMove;
    return button(
      "delete-move",
      { value: index, class: classes({ offending }), "aria-label": t("delete", move) },
      `${move} ×`,
    );
  });
  fill("moves", ...moves);
  fill(
    "found",
    view?.isKnownByTables && paragraph(t(view.hasFoundMoves ? "found-moves" : "only-tables"), "hint"),
    view?.hasFoundMoves && command("write-moves"),
  );
  if (!view) return;
  fill(
    "contours",
    ...Object.entries(view.contours).map(([side, contour]) => contour && paragraph(t(`contour-${side}`, t(contour)))),
  );

  // While an edit is in the queue, the control that asked for it is ahead of the view.
  if (state.queued) return;
  offerDice(DIE_IDS, view);
  selectById("side").value = view.side;
  inputById("pass").checked = view.isPass;
  inputById("what-if").checked = view.isWhatIf;
}
