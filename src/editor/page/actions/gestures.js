// A gesture on the board: what it is in each tab, and what is done when it ends.
import { token } from "../lib/bytes.js";
import { contains, rangeAround, stroke } from "../lib/cells.js";
import { isComputersTurn } from "../state/computer.js";
import {
  attemptOf,
  brushColour,
  BRUSHES,
  brushOf,
  isOwnPiece,
  momentOf,
  playedView,
  tableAfter,
} from "../state/game.js";
import { shownShot } from "../state/photos.js";
import { state, updateActivity, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { askAbout } from "./ask.js";
import { edit } from "./edits.js";
import { dropLine, dropPiece, endSelection, pickUp, press, previewMove } from "./moving.js";
import { notify } from "./notice.js";
import { tapPhoto } from "./proofing.js";
import { enqueue } from "./queue.js";

/** @import {Gesture, GestureKind} from "../state/shape.js" */
/**
 * @typedef {object} Manner
 * @property {(gesture: Gesture) => unknown} end
 * @property {(cell: string) => boolean} [isDrag] Enter only starts it, and a second Enter ends it.
 * @property {(cell: string) => boolean} [isCarry] Off the board, it is cancelled.
 * @property {(cell: string) => boolean} [mayPan] If a finger drags it over a zoomed board, the board moves instead.
 */

const always = () => true;
/** @param {string} cell */
const hasPiece = (cell) => Boolean(playedView(state)?.pieces[cell]);
const isPenDragged = () => ["arrow", "area"].includes(state.tools.pen);

/** @param {Gesture} gesture */
function paint({ trail, to }) {
  const brush = brushOf(state);
  const cells = brush.startsWith("castle") ? [to] : [...new Set(trail)];
  return edit({ kind: tableAfter(state) ? "paint-after" : "paint", cells, with: BRUSHES[brush] });
}

/** @param {Gesture} gesture */
function markOf({ from, to }) {
  const { pen, label } = state.tools;
  if (pen === "arrow") return from === to ? { circle: to } : { arrow: `${from}-${to}` };
  if (pen === "area") return { area: rangeAround([from, to]).join(":") };
  return pen === "label" ? { label: to, text: label } : { [pen]: to };
}

/** @param {Gesture} gesture */
function addMark(gesture) {
  const { pen, label, colour } = state.tools;
  if (pen === "label" && !label.trim()) return notify(t("label-first"));
  return edit({ kind: "add-mark", mark: { ...markOf(gesture), ...(colour && { colour }) }, moment: momentOf(state) });
}

/** @type {Record<GestureKind, Manner>} */
const MANNERS = {
  look: { end() {}, mayPan: always },
  ask: { end: ({ to }) => void askAbout(to), mayPan: always },
  proof: { end: ({ to }) => tapPhoto(to), mayPan: always },
  paint: { end: paint },
  camp: {
    end: ({ from, to }) => edit({ kind: "camp", from, to, colour: brushColour(state) ?? "red" }),
    isDrag: always,
  },
  mark: { end: addMark, isDrag: isPenDragged, mayPan: () => !isPenDragged() },
  // An edit that is still in the queue may be bringing a piece to the cell.
  piece: {
    end: dropPiece,
    isDrag: (cell) => hasPiece(cell) || state.queued > 1,
    isCarry: hasPiece,
    mayPan: (cell) => !isOwnPiece(state, cell),
  },
  selection: { end: endSelection, isDrag: always },
  line: { end: dropLine, isDrag: always, isCarry: always },
};

/** @param {string} cell @param {{isShifted: boolean}} keys @returns {GestureKind} */
function kindOfMove(cell, { isShifted }) {
  const { hand } = state.pointing;
  if (isShifted || hand?.kind === "selecting") return "selection";
  return hand?.kind === "line" && contains(hand.range, cell) ? "line" : "piece";
}

/** @param {string} cell @param {{isShifted: boolean}} keys @returns {GestureKind} */
function kindAt(cell, keys) {
  switch (state.activity.kind) {
    case "setup":
      if (shownShot(state)) return "proof";
      return state.tools.isCamp && brushColour(state) && !tableAfter(state) ? "camp" : "paint";
    case "play":
      return isComputersTurn(state) ? "look" : kindOfMove(cell, keys);
    case "tell":
      return "mark";
    case "ask":
      return "ask";
    case "learn":
      return attemptOf(state) ? kindOfMove(cell, keys) : "look";
  }
}

/** The one that is still being made. */
export const liveGesture = () => (state.pointing.gesture?.isEnded ? null : state.pointing.gesture);

/** @param {"isDrag" | "isCarry" | "mayPan"} trait */
export function gestureHas(trait) {
  const gesture = liveGesture();
  return Boolean(gesture && MANNERS[gesture.kind][trait]?.(gesture.from));
}

/** @param {string} cell @param {{isShifted: boolean}} keys */
export function beginGesture(cell, keys) {
  const kind = kindAt(cell, keys);
  // A verdict may show the board after the kills, and the learner's moves go on from before them.
  if (attemptOf(state)) updateActivity("learn", { picture: null });
  const gesture = { id: token(), kind, from: cell, to: cell, trail: [cell], isEnded: false };
  updateIn("pointing", {
    gesture,
    cursor: cell,
    preview: null,
    reach: state.pointing.hand ? state.pointing.reach : null,
  });
  if (kind === "piece") enqueue(() => press(cell));
}

/** @param {string} cell */
export function moveCursor(cell) {
  const gesture = liveGesture();
  updateIn("pointing", { cursor: cell });
  if (!gesture || gesture.to === cell) return;
  updateIn("pointing", { gesture: { ...gesture, to: cell, trail: [...gesture.trail, ...stroke(gesture.to, cell)] } });
  previewMove();
}

/** What was picked up before stays in hand. */
export const cancelGesture = () => updateIn("pointing", { gesture: null, preview: null });

export async function endGesture() {
  const gesture = liveGesture();
  if (!gesture) return;
  updateIn("pointing", { gesture: { ...gesture, isEnded: true } });
  await MANNERS[gesture.kind].end(gesture);
  if (state.pointing.gesture?.id === gesture.id) cancelGesture();
}

/** The tap has brought the cells nearer. It changes nothing, but picks up a piece that it hit. */
export function endGestureInZoom() {
  const gesture = liveGesture();
  cancelGesture();
  if (gesture?.kind === "piece") pickUp(gesture.from);
}

/** The cursor is drawn only for those who steer by keys. @param {"keyboard" | "pointer"} device */
export const steerBy = (device) => updateIn("pointing", { isByKeyboard: device === "keyboard" });
