// Going from tab to tab and from turn to turn, and rearranging the turns.
import { comingTurn, lastTurn, listedTurn } from "../state/game.js";
import { samplingOf } from "../state/photos.js";
import { questionsOf, turnsInSight } from "../state/questions.js";
import { state, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { lookAtWindow } from "./camera.js";
import { changeTree } from "./edits.js";
import { undo } from "./history.js";
import { dismiss, notify } from "./notice.js";
import { chooseTable } from "./setup.js";
import { beginActivity, leadTo, showTurn } from "./showing.js";
import { unlessLocked } from "./unlock.js";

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
function openTab(kind) {
  const from = state.activity.kind;
  const turn = listedTurn(state.doc);
  dismiss();
  beginActivity(kind);
  if (kind === "setup") showTable();
  else if (kind === "play" && from === "setup") showTurn(lastTurn(state.doc));
  else if (kind === "learn" && from !== "learn") {
    // The learner's view begins with the question, and has no file's text beside it.
    updateIn("doc", { answered: [] });
    if (questionsOf(state.doc).length && !state.doc.error) updateIn("panes", { yaml: false });
    if (turn?.isInAnswer && turn.spoils !== null) showTurn(turn.spoils);
  }
}

/** @param {Activity["kind"]} kind */
export const chooseTab = (kind) => (kind === "learn" ? openTab(kind) : unlessLocked(() => openTab(kind)));

/** Set up shows no moves, so going to a turn leaves it. @param {Address} turn */
export function goToTurn(turn) {
  if (turn && state.activity.kind === "setup") beginActivity("play");
  showTurn(turn);
}

/** In the order of the list. @param {number} by */
export function stepTurn(by) {
  const turns = turnsInSight(state);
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
