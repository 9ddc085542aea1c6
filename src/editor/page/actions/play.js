// The dice, End turn and Pass. Whatever would replace or skip a player's turn asks first.
import { throwOfDice } from "../lib/dice.js";
import { stageOfGame } from "../state/computer.js";
import { listedTurn } from "../state/game.js";
import { isRefereeing } from "../state/photos.js";
import { state } from "../state/store.js";
import { t } from "../state/words.js";
import { lookAtSideToMove } from "./camera.js";
import { goOn } from "./computer.js";
import { call, merge } from "./core.js";
import { changeFile, changeTree, choice } from "./edits.js";
import { replaceText } from "./history.js";
import { notify } from "./notice.js";
import { enqueue } from "./queue.js";
import { beginActivity, leadTo, refresh } from "./showing.js";

/** @import {TurnView} from "../api.js" */

const throwDice = () => changeFile({ kind: "roll", dice: throwOfDice() });

export function roll() {
  if (isRefereeing(state)) return;
  beginActivity("play");
  enqueue(() => {
    const { view, turn, opponent } = state.doc;
    if (view?.sum && opponent) return notify(t("already-rolled", view.sum));
    if (view?.sum) return notify(t("already-rolled", view.sum), choice("roll-again", throwDice));
    if (turn && listedTurn(state.doc)?.next) return notify(t("already-over"), choice("roll-again", throwDice));
    return throwDice();
  });
}

/**
 * A die that is not chosen yet shows the same as the one that is.
 * @param {number} face 0 takes the roll away.
 * @param {number[]} both
 */
export function chooseDie(face, [first, second]) {
  const isOtherFilled = Boolean(face) && !(first && second);
  enqueue(async () => {
    const isMade = await changeFile({ kind: "roll", dice: face ? [first || face, second || face] : null });
    // A ruling must not accuse a player on a die that the referee did not notice.
    if (isMade && isOtherFilled && isRefereeing(state)) notify(t("other-die", face));
  });
}

/** @param {TurnView} view */
function isUntouched({ turn, sum, moves, isPass, after, victims }) {
  return turn !== 0 && !sum && !moves.length && !isPass && !after && !victims.some(({ removed }) => removed);
}

async function handOver() {
  if (await changeTree({ kind: "add-turn" })) lookAtSideToMove();
}

export function endTurn() {
  beginActivity("play");
  if (stageOfGame(state)) return void goOn();
  leadTo(null, async () => {
    const { view } = state.doc;
    const next = listedTurn(state.doc)?.next;
    if (next) {
      await refresh(next);
      lookAtSideToMove();
    } else if (view && isUntouched(view)) {
      notify(t("nothing-played", t(view.side)), choice("skip-turn", handOver));
    } else await handOver();
  });
}

const passTag = () => `pass ${state.doc.turn}`;
const pass = () => changeFile({ kind: "pass", on: true }, { tag: passTag() });

/** A file cannot hold the moves of a pass, so they come back from the step that took them out. */
async function takePassBack() {
  const step = state.doc.past.findLast((each) => each.kind === "text" && each.tag === passTag());
  const merged = step?.kind === "text" ? await merge(step.after.text, step.before.text) : null;
  if (merged?.op === "merge" && merged.text !== null) {
    const view = await call({ op: "view" }, { text: merged.text });
    if (view.op === "view" && !view.isPass) return replaceText(merged.text);
  }
  return changeFile({ kind: "pass", on: false });
}

/** @param {{isTicked: boolean}} tick */
export function setPass({ isTicked }) {
  enqueue(() => {
    if (!isTicked) return takePassBack();
    return state.doc.view?.moves.length ? notify(t("pass-takes-moves"), choice("confirm-pass", pass)) : pass();
  });
}
