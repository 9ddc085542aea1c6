// Going from tab to tab and from turn to turn, and rearranging the turns.
import { comingTurn, lastTurn } from "../state/game.js";
import { samplingOf } from "../state/photos.js";
import { state, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { lookAtWindow } from "./camera.js";
import { changeTree } from "./edits.js";
import { undo } from "./history.js";
import { dismiss, notify } from "./notice.js";
import { chooseTable } from "./setup.js";
import { beginActivity, leadTo, showTurn } from "./showing.js";

/** @import {Address} from "../api.js" */
/** @import {Activity} from "../state/shape.js" */
/**
 * @typedef {"add-turn" | "insert-turn" | "add-variation" | "delete-turn" | "promote-variation" | "delete-variation"}
 * TreeChange
 */

/**
 * The table after the turn, if it has one or a referee is about to enter one. A photo whose colours were being pointed
 * out has waited there.
 */
async function showTable() {
  const { view, turn } = state.doc;
  const isNextDispute = view?.hasTables && !view.after && turn === lastTurn(state.doc) && !view.moves.length;
  await (isNextDispute ? chooseTable("after") : showTurn(view?.after ? turn : 0));
  const sampling = samplingOf(state);
  if (sampling) lookAtWindow(sampling.shot.seen.window);
}

/** @param {Activity["kind"]} kind */
export function chooseTab(kind) {
  const isFromSetup = state.activity.kind === "setup";
  dismiss();
  beginActivity(kind);
  if (kind === "setup") showTable();
  else if (kind === "play" && isFromSetup) showTurn(lastTurn(state.doc));
}

/** Set up shows no moves, so going to a turn leaves it. @param {Address} turn */
export function goToTurn(turn) {
  if (turn && state.activity.kind === "setup") beginActivity("play");
  showTurn(turn);
}

/** In the order of the list. @param {number} by */
export function stepTurn(by) {
  const turns = state.doc.view?.turns ?? [];
  const from = comingTurn(state.doc) ?? state.doc.turn;
  const next = turns[turns.findIndex(({ address }) => address === from) + by];
  if (next) goToTurn(next.address);
}

/** @param {TreeChange} kind */
export function rearrange(kind) {
  updateIn("panes", { turns: false });
  if (["add-turn", "insert-turn", "add-variation"].includes(kind)) beginActivity("play");
  leadTo(null, async () => {
    const isMade = await changeTree({ kind });
    if (!isMade || !kind.startsWith("delete")) return;
    const { words = t(`done-${kind}`), choices = [] } = state.notice ?? {};
    notify(words, ...choices, { id: "undo-deletion", act: undo });
  });
}
