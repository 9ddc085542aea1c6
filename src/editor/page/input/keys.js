// The keyboard: on the board, and on the page as a whole.
import { reveal, toggleZoom, zoom } from "../actions/camera.js";
import { beginGesture, endGesture, gestureHas, liveGesture, moveCursor, steerBy } from "../actions/gestures.js";
import { redo, undo } from "../actions/history.js";
import { pickUp } from "../actions/moving.js";
import { dismiss } from "../actions/notice.js";
import { endTurn, roll } from "../actions/play.js";
import { letGo } from "../actions/showing.js";
import { stepTurn } from "../actions/turns.js";
import { closeScreen } from "../actions/watch.js";
import { nearestIn, placeOf, wholeBoard } from "../lib/cells.js";
import { byId } from "../lib/elements.js";
import { cameraOf } from "../state/game.js";
import { state } from "../state/store.js";

/** @type {Record<string, {across: number, up: number} | undefined>} */
export const ARROWS = {
  ArrowLeft: { across: -1, up: 0 },
  ArrowRight: { across: 1, up: 0 },
  ArrowUp: { across: 0, up: 1 },
  ArrowDown: { across: 0, up: -1 },
};
const CELLS_WITH_SHIFT = 5;
const ZOOM_STEP = 1.4;

/** @param {() => void} action */
const inPlay = (action) => () => {
  if (state.activity.kind === "learn" || !state.doc.view || state.doc.error) return;
  letGo();
  action();
};

/** Those that need no Ctrl, where nothing is being typed. @type {Record<string, (() => unknown) | undefined>} */
const PLAIN_KEYS = {
  R: inPlay(roll),
  E: inPlay(endTurn),
  Z: toggleZoom,
  "+": () => zoom(ZOOM_STEP),
  "=": () => zoom(ZOOM_STEP),
  "-": () => zoom(1 / ZOOM_STEP),
};

/** @param {number} across @param {number} up */
function shiftCursor(across, up) {
  const { col, row } = placeOf(state.pointing.cursor);
  moveCursor(nearestIn({ col: col + across, row: row + up }, wholeBoard(cameraOf(state).grid)));
}

/** @param {{isShifted: boolean}} keys With Shift, painting begins a stroke. */
function pressEnter(keys) {
  if (liveGesture()) return endGesture();
  beginGesture(state.pointing.cursor, keys);
  // The first Enter is a tap of its own, so that the second puts the piece down, or fires its Ram.
  if (liveGesture()?.kind === "piece") pickUp(state.pointing.cursor);
  const isStroke = keys.isShifted && liveGesture()?.kind === "paint";
  return isStroke || gestureHas("isDrag") || endGesture();
}

/** @param {KeyboardEvent} event */
function onBoardKey(event) {
  if (!state.doc.view || state.doc.error || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const cells = event.shiftKey ? CELLS_WITH_SHIFT : 1;
    shiftCursor(arrow.across * cells, arrow.up * cells);
    reveal(state.pointing.cursor);
  } else if (event.key === "Enter" || event.key === " ") pressEnter({ isShifted: event.shiftKey });
  else return;
  steerBy("keyboard");
  event.preventDefault();
}

/** By its place on the keyboard, since on a Russian layout the key for Z is «я». @param {KeyboardEvent} event */
const latinLetter = ({ key, code }) => (/^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", ""));

/** @param {KeyboardEvent} event @returns {(() => void) | null} */
function shortcutFor(event) {
  if (event.ctrlKey || event.metaKey) {
    if (latinLetter(event) === "Z") return event.shiftKey ? redo : undo;
    return latinLetter(event) === "Y" ? redo : null;
  }
  if (event.key === "Escape") {
    return () => {
      closeScreen();
      dismiss();
    };
  }
  if (event.target instanceof HTMLTextAreaElement) return null;
  if (event.key === "PageUp") return () => stepTurn(-1);
  return event.key === "PageDown" ? () => stepTurn(1) : null;
}

/** @param {KeyboardEvent} event */
function onPageKey(event) {
  const { target } = event;
  if (state.dialog || (target instanceof HTMLInputElement && target.type === "text")) return;
  const isTyping = target instanceof Element && target.matches("textarea, select, [type=number]");
  const letter = latinLetter(event);
  const plain = event.ctrlKey || event.metaKey || event.altKey || isTyping ? undefined : PLAIN_KEYS[letter];
  if (plain) {
    // A key that is held down goes on zooming, but ends no more turns.
    if (!event.repeat || !/\w/.test(letter)) plain();
    return;
  }
  const shortcut = shortcutFor(event);
  if (!shortcut) return;
  letGo();
  shortcut();
  event.preventDefault();
}

export function listenToKeys() {
  const board = byId("board");
  board.addEventListener("keydown", onBoardKey);
  board.addEventListener("keyup", ({ key }) => key === "Tab" && steerBy("keyboard"));
  // The cursor may have been left on a larger board.
  board.addEventListener("focus", () => shiftCursor(0, 0));
  addEventListener("keydown", onPageKey);
}
