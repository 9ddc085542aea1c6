// Turns the mouse, fingers and keys into gestures for the mode's tool, or into a zoom.
import { grid, isTooSmall, isZoomed, reveal, zoom, zoomIn } from "./camera.js";
import { nameOf, placeOf } from "./cells.js";
import { byId, find } from "./dom.js";
import { box, draw } from "./overlay.js";
import { played, state, tableAfter } from "./state.js";
import { t } from "./words.js";

/**
 * @typedef {object} Gesture
 * @property {boolean} isDrag Enter only starts it.
 * @property {boolean} [isCarry] Off the board, it is cancelled.
 * @property {boolean} [mayPan] If a finger drags it over a zoomed board, the board moves instead.
 * @property {(cell: string) => void} [move]
 * @property {(cell: string) => void} end
 */
/**
 * @typedef {object} Tool
 * @property {(cell: string, isShifted: boolean) => Gesture} begin
 * @property {(cell?: string) => void} [skip] The gesture has become a zoom; by a tap on this cell, if one is given.
 * @property {() => void} [reset]
 */
/** @typedef {{x: number, y: number}} Point */

/** Each mode's tool. @type {Record<string, Tool>} */
export const tools = {};

const board = byId("board");
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const LEAP = 5;
/** A finger that stays within so many pixels has tapped. */
const SLOP = 8;
/** @type {Gesture | null} */
let gesture = null;
/** Where each pointer that is down was last seen. @type {Map<number, Point>} */
const pointers = new Map();
/** @type {"tap" | "drag" | "pan"} */
let phase = "tap";
let isRepeat = false;
let cursor = "a1";

/** @param {number} col @param {number} row */
const nearest = (col, row) => nameOf(Math.max(0, Math.min(col, grid().cols - 1)), Math.max(0, Math.min(row, grid().rows - 1)));

/** @param {Point} point */
function cellUnder(point) {
  const { x, y } = DOMPoint.fromPoint(point).matrixTransform(find("gesture", SVGGElement).getScreenCTM()?.inverse());
  const [col, row, { left, right, top, bottom }] = [Math.floor(x), Math.floor(-y), board.getBoundingClientRect()];
  const [cell, isInSight] = [nearest(col, row), point.x >= left && point.x <= right && point.y >= top && point.y <= bottom];
  return { cell, isInside: isInSight && col >= 0 && row >= 0 && cell === nameOf(col, row) };
}

/** @param {MouseEvent} event @returns {Point} */
const pointOf = ({ clientX: x, clientY: y }) => ({ x, y });

/** @param {string} cell */
function point(cell) {
  const piece = !state.picture && !tableAfter() && played()?.pieces[cell];
  byId("cell").textContent = piece ? `${cell} · ${t(piece)}` : cell;
  board.classList.toggle("grab", Boolean(piece) && ["play", "learn"].includes(state.mode));
  find("cursor", SVGGElement).replaceChildren(box("cursor", cell));
  if (cell !== cursor) gesture?.move?.(cell);
  isRepeat &&= cell === cursor;
  cursor = cell;
}

function finish() {
  const ended = gesture;
  gesture = null;
  ended?.end(cursor);
}

export function abandon() {
  gesture = null;
  for (const tool of Object.values(tools)) tool.reset?.();
  draw([]);
}

/** What was picked up before stays in hand. @param {string} [cell] */
function skip(cell) {
  [gesture, phase] = [null, "pan"];
  draw([]);
  tools[state.mode].skip?.(cell);
}

/** One pointer drags the board, and two also pinch it. @param {Point} from @param {Point} to @param {Point} [other] */
function pan(from, to, other) {
  if (!other) return zoom(1, from, to);
  const span = (/** @type {Point} */ { x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
  const middle = (/** @type {Point} */ { x, y }) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
  zoom(span(to) / span(from), middle(from), middle(to));
}

// The second click of a double one does nothing, even if the first was on a dialog that has closed. Only this event counts clicks.
board.addEventListener("mousedown", (event) => (isRepeat = event.detail > 1));
board.addEventListener("pointerdown", (event) => {
  if (!state.view) return;
  if (event.isPrimary) pointers.clear();
  pointers.set(event.pointerId, pointOf(event));
  board.setPointerCapture(event.pointerId);
  board.classList.remove("keyboard");
  const { cell, isInside } = cellUnder(pointOf(event));
  if (event.button || pointers.size > 1) return skip();
  [gesture, phase, isRepeat] = [null, isInside ? "tap" : "pan", false];
  if (!isInside) return abandon();
  point(cell);
  gesture = tools[state.mode].begin(cell, event.shiftKey);
});
board.addEventListener("pointermove", (event) => {
  const [from, to, isFinger] = [pointers.get(event.pointerId), pointOf(event), event.pointerType === "touch"];
  if (!state.view) return;
  if (from && phase === "tap") {
    if (isFinger && Math.hypot(to.x - from.x, to.y - from.y) < SLOP) return;
    if (isFinger && gesture?.mayPan && isZoomed()) skip();
    else phase = "drag";
  }
  if (from) pointers.set(event.pointerId, to);
  if (from && phase === "pan") return pan(from, to, [...pointers].find(([id]) => id !== event.pointerId)?.[1]);
  const { cell, isInside } = cellUnder(to);
  if ((isInside || gesture) && cell !== cursor) point(cell);
});
board.addEventListener("pointerup", (event) => {
  if (!pointers.delete(event.pointerId) || phase === "pan") return;
  // On cells that are smaller than a fingertip, a tap changes nothing: it brings them nearer.
  if (phase === "tap" && event.pointerType === "touch" && isTooSmall()) return [zoomIn(pointOf(event)), skip(cursor)];
  (isRepeat || (gesture?.isCarry && !cellUnder(pointOf(event)).isInside) ? abandon : finish)();
});
board.addEventListener("pointercancel", (event) => [pointers.delete(event.pointerId), skip()]);
board.addEventListener("contextmenu", (event) => event.preventDefault());
board.addEventListener("wheel", (event) => {
  event.preventDefault();
  // A touchpad sends its pinch as small turns with Ctrl.
  zoom(Math.exp(-Math.max(-100, Math.min(event.deltaY, 100)) / (event.ctrlKey ? 100 : 400)), pointOf(event));
}, { passive: false });
board.addEventListener("focus", () => point(nearest(...placeOf(cursor))));
board.addEventListener("keyup", (event) => event.key === "Tab" && board.classList.add("keyboard"));
board.addEventListener("keydown", (event) => {
  if (!state.view || state.error || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const [[col, row], far] = [placeOf(cursor), event.shiftKey ? LEAP : 1];
    point(nearest(col + arrow[0] * far, row + arrow[1] * far));
    reveal(cursor);
  } else if (event.key === "Escape") abandon();
  else if (event.key !== "Enter" && event.key !== " ") return;
  else if (gesture) finish();
  else {
    gesture = tools[state.mode].begin(cursor, event.shiftKey);
    if (!gesture.isDrag) finish();
  }
  board.classList.add("keyboard");
  event.preventDefault();
});
