// The tab Play. Set up borrows its dice, and Learn its list of moves.
import { byId, inputById, selectById } from "../lib/elements.js";
import { playedView } from "../state/game.js";
import { t } from "../state/words.js";
import { button, classes, fill, offer, paragraph, set } from "./dom.js";

/** @import {State} from "../state/shape.js" */

const FACES = [["", "—"], ...["1", "2", "3", "4", "5", "6"].map((face) => [face, face])];

/** @param {State} state */
export function renderPlay(state) {
  const view = playedView(state);
  byId("moving").classList.toggle("idle", !view);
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
  if (!view) return;
  fill(
    "contours",
    ...Object.entries(view.contours).map(([side, contour]) => contour && paragraph(t(`contour-${side}`, t(contour)))),
  );

  // While an edit is in the queue, the control that asked for it is ahead of the view.
  if (state.queued) return;
  ["die-1", "die-2"].forEach((id, index) => offer(id, FACES, String(view.roll?.[index] ?? "")));
  selectById("side").value = view.side;
  inputById("pass").checked = view.isPass;
  inputById("what-if").checked = view.isWhatIf;
}
