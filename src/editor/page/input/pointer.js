// Turns the mouse and fingers on the board into a gesture, or into a zoom.
import { resizeBoard, zoom, zoomIn } from "../actions/camera.js";
import {
  beginGesture,
  cancelGesture,
  endGesture,
  endGestureInZoom,
  gestureHas,
  liveGesture,
  moveCursor,
  steerBy,
} from "../actions/gestures.js";
import { ramInHand } from "../actions/moving.js";
import { letGo } from "../actions/showing.js";
import { isTooSmall, isZoomed, placeUnder } from "../lib/camera.js";
import { clamp, nearestIn, wholeBoard } from "../lib/cells.js";
import { byId } from "../lib/elements.js";
import { cameraOf } from "../state/game.js";
import { state } from "../state/store.js";

/** @import {Point} from "../lib/camera.js" */

/** A finger that stays within so many pixels has tapped. */
const TAP_PIXELS = 8;
const LONGEST_WHEEL_STEP = 100;
// So much turning zooms by a factor of e. A touchpad sends its pinch as small turns with Ctrl.
const WHEEL_TURN = 400;
const TOUCHPAD_TURN = 100;

// What the devices are doing. None of it is drawn, so it is no part of the state.
const devices = {
  /** Where each pointer that is down was last seen. @type {Map<number, Point>} */
  down: new Map(),
  /** @type {"tap" | "drag" | "pan"} */
  phase: "tap",
  isSecondClick: false,
};

/**
 * From the board's upper left corner.
 * @param {MouseEvent} event
 * @returns {Point}
 */
function pointOf({ clientX, clientY }) {
  const { x, y } = byId("board").getBoundingClientRect();
  return { x: clientX - x, y: clientY - y };
}

/** The nearest one, if the point is off the board. @param {Point} point */
function cellUnder(point) {
  const camera = cameraOf(state);
  const { col, row } = placeUnder(camera, point);
  const isOnScreen = point.x >= 0 && point.x <= camera.screen.width && point.y >= 0 && point.y <= camera.screen.height;
  const isOnBoard = col >= 0 && col < camera.grid.cols && row >= 0 && row < camera.grid.rows;
  return { cell: nearestIn({ col, row }, wholeBoard(camera.grid)), isInside: isOnScreen && isOnBoard };
}

function beginPanning() {
  devices.phase = "pan";
  cancelGesture();
}

/**
 * One pointer drags the board, and two also pinch it.
 * @param {Point} from
 * @param {Point} to
 * @param {Point} [other]
 */
function pan(from, to, other) {
  if (!other) return zoom(1, from, to);
  /** @param {Point} point */
  const span = ({ x, y }) => Math.hypot(x - other.x, y - other.y) || 1;
  /** @param {Point} point */
  const middle = ({ x, y }) => ({ x: (x + other.x) / 2, y: (y + other.y) / 2 });
  zoom(span(to) / span(from), middle(from), middle(to));
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (!state.doc.view) return;
  if (event.isPrimary) devices.down.clear();
  devices.down.set(event.pointerId, pointOf(event));
  devices.isSecondClick = false;
  byId("board").setPointerCapture(event.pointerId);
  steerBy("pointer");
  if (event.button || devices.down.size > 1) return beginPanning();
  const { cell, isInside } = cellUnder(pointOf(event));
  devices.phase = isInside ? "tap" : "pan";
  if (isInside) beginGesture(cell, { isShifted: event.shiftKey });
  else letGo();
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (!state.doc.view) return;
  const from = devices.down.get(event.pointerId);
  const to = pointOf(event);
  if (from && devices.phase === "tap") {
    const isFinger = event.pointerType === "touch";
    if (isFinger && Math.hypot(to.x - from.x, to.y - from.y) < TAP_PIXELS) return;
    if (isFinger && gestureHas("mayPan") && isZoomed(cameraOf(state))) beginPanning();
    else devices.phase = "drag";
  }
  if (from) devices.down.set(event.pointerId, to);
  if (from && devices.phase === "pan")
    return pan(from, to, [...devices.down].find(([id]) => id !== event.pointerId)?.[1]);
  const { cell, isInside } = cellUnder(to);
  if (cell !== state.pointing.cursor) devices.isSecondClick = false;
  if (isInside || liveGesture()) moveCursor(cell);
}

/** @param {PointerEvent} event */
function onUp(event) {
  if (!devices.down.delete(event.pointerId) || devices.phase === "pan") return;
  const point = pointOf(event);
  // On cells that are smaller than a fingertip, a tap changes nothing: it brings them nearer.
  if (devices.phase === "tap" && event.pointerType === "touch" && isTooSmall(cameraOf(state))) {
    zoomIn(point);
    return endGestureInZoom();
  }
  // A double click acts once, even if its first click was on a dialog that has closed. But a Ram's head takes two.
  const isRepeat = devices.isSecondClick && !ramInHand(state.pointing.cursor);
  const isDroppedOutside = gestureHas("isCarry") && !cellUnder(point).isInside;
  if (isRepeat || isDroppedOutside) letGo();
  else endGesture();
}

/** @param {WheelEvent} event */
function onWheel(event) {
  event.preventDefault();
  const turned = clamp(event.deltaY, -LONGEST_WHEEL_STEP, LONGEST_WHEEL_STEP);
  zoom(Math.exp(-turned / (event.ctrlKey ? TOUCHPAD_TURN : WHEEL_TURN)), pointOf(event));
}

export function listenToPointers() {
  const board = byId("board");
  // Only this event counts clicks.
  board.addEventListener("mousedown", ({ detail }) => (devices.isSecondClick = detail > 1));
  board.addEventListener("pointerdown", onDown);
  board.addEventListener("pointermove", onMove);
  board.addEventListener("pointerup", onUp);
  board.addEventListener("pointercancel", ({ pointerId }) => {
    devices.down.delete(pointerId);
    beginPanning();
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  board.addEventListener("wheel", onWheel, { passive: false });
  new ResizeObserver(([{ contentRect }]) => resizeBoard(contentRect.width, contentRect.height)).observe(board);
}
