// Puts a text, a turn or an activity on the screen, and takes away what belonged to the one before.
import { ACTIVITIES, EMPTY_HANDED, NO_PHOTOS } from "../state/blank.js";
import { state, update, updateIn } from "../state/store.js";
import { followAction, lookAt } from "./camera.js";
import { call } from "./core.js";
import { enqueue } from "./queue.js";

/** @import {Address, TurnView} from "../api.js" */
/** @import {Answer, Failure} from "../host.js" */
/** @import {Activity} from "../state/shape.js" */

/**
 * An answer or a lesson is about one view. What is chosen in the other tabs holds for the whole turn.
 * @type {Record<Activity["kind"], boolean>}
 */
const OUTLASTS_AN_EDIT = { setup: true, play: true, tell: true, ask: false, learn: false };

/** Drops the gesture, and whatever was picked up or selected. */
export const letGo = () => updateIn("pointing", EMPTY_HANDED);

/** @param {Activity["kind"]} kind */
export function beginActivity(kind) {
  if (state.activity.kind === kind) return;
  update({ activity: ACTIVITIES[kind], screen: null, notice: null });
  updateIn("panes", { turns: false });
  letGo();
}

/** @param {string} text @param {TurnView} view */
export function showView(text, view) {
  const { doc, activity } = state;
  const isOtherTurn = view.turn !== doc.turn;
  const isActivityOver = isOtherTurn || !OUTLASTS_AN_EDIT[activity.kind];
  updateIn("doc", { text, readable: text, view, turn: view.turn, error: null });
  update({ activity: isActivityOver ? ACTIVITIES[activity.kind] : activity, screen: null, notice: null });
  const { cols, rows } = view.picture.grid;
  if (cols !== doc.view?.picture.grid.cols || rows !== doc.view.picture.grid.rows) {
    update({ album: NO_PHOTOS });
    lookAt(null);
  } else if (isOtherTurn && activity.kind !== "learn") followAction();
}

/**
 * A text that has no view leaves the last one on the board, and opens the YAML at its error.
 * @param {string} text
 * @param {Answer<"view"> | Failure} answer
 */
export function showText(text, answer) {
  if (answer.op === "view") return showView(text, answer);
  updateIn("doc", { text, error: answer });
  update({ screen: null, notice: null });
  if (!answer.isOffline) updateIn("panes", { yaml: true });
}

/** For use inside a task. @param {Address} turn */
export async function refresh(turn = state.doc.turn) {
  showText(state.doc.text, await call({ op: "view" }, { turn }));
}

/**
 * Queues a task after which another turn is shown. What is typed meanwhile is for that turn.
 * @param {Address | null} turn Null if only the core can say which.
 * @param {() => unknown} task
 */
export function leadTo(turn, task) {
  const ahead = { turn };
  updateIn("doc", { ahead });
  return enqueue(async () => {
    await task();
    const { doc } = state;
    const typing = doc.typing.map((words) =>
      words.turn === null && words.ahead === ahead ? { ...words, turn: doc.turn, text: doc.readable } : words,
    );
    updateIn("doc", { typing, ahead: doc.ahead === ahead ? null : doc.ahead, openTag: "" });
  });
}

/** @param {Address} turn */
export const showTurn = (turn) => leadTo(turn, () => refresh(turn));
