// Shows the board, and turns the pointer and the keyboard into gestures for the mode's tool.
import { nameOf, placeOf } from "./cells.js";
import { byId, find } from "./dom.js";
import { box, draw } from "./overlay.js";
import { onChange, state } from "./state.js";
import { t } from "./words.js";

/** @typedef {{isDrag: boolean, isCarry?: boolean, move?: (cell: string) => void, end: (cell: string) => void}} Gesture `isDrag`: Enter only starts it. `isCarry`: off the board, it is cancelled. */
/** @typedef {{begin: (cell: string, isShifted: boolean) => Gesture, reset?: () => void}} Tool */

/** Each mode's tool. @type {Record<string, Tool>} */
export const tools = {};

const board = byId("board");
const cursorLayer = find("cursor", SVGGElement);
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
const LEAP = 5;
/** @type {Gesture | null} */
let gesture = null;
let isRepeat = false;
let cursor = "a1";
let shownSvg = "";

/** @param {number} col @param {number} row */
function nearest(col, row) {
  const { cols, rows } = state.view?.grid ?? { cols: 1, rows: 1 };
  return nameOf(Math.max(0, Math.min(col, cols - 1)), Math.max(0, Math.min(row, rows - 1)));
}

/** @param {PointerEvent} event */
function cellUnder({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(find("gesture", SVGGElement).getScreenCTM()?.inverse());
  const [col, row] = [Math.floor(x), Math.floor(-y)];
  const cell = nearest(col, row);
  return { cell, isInside: col >= 0 && row >= 0 && cell === nameOf(col, row) };
}

/** @param {string} cell */
function point(cell) {
  const piece = state.view?.pieces[cell];
  byId("cell").textContent = piece ? `${cell} · ${t(piece)}` : cell;
  board.classList.toggle("grab", Boolean(piece) && state.mode === "play");
  cursorLayer.replaceChildren(box("cursor", cell));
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

// The second click of a double one does nothing, even if the first was on a dialog that has closed. Only this event counts clicks.
board.addEventListener("mousedown", (event) => (isRepeat = event.detail > 1));
board.addEventListener("pointerdown", (event) => {
  if (event.button || !event.isPrimary || !state.view) return;
  const { cell, isInside } = cellUnder(event);
  board.classList.remove("keyboard");
  if (!isInside) return abandon();
  board.setPointerCapture(event.pointerId);
  [gesture, isRepeat] = [null, false];
  point(cell);
  gesture = tools[state.mode].begin(cell, event.shiftKey);
});
board.addEventListener("pointermove", (event) => {
  if (!event.isPrimary || !state.view) return;
  const { cell, isInside } = cellUnder(event);
  if ((isInside || gesture) && cell !== cursor) point(cell);
});
board.addEventListener("pointerup", (event) => event.isPrimary && (isRepeat || (gesture?.isCarry && !cellUnder(event).isInside) ? abandon : finish)());
board.addEventListener("pointercancel", abandon);
board.addEventListener("focus", () => {
  board.classList.toggle("keyboard", board.matches(":focus-visible"));
  point(nearest(...placeOf(cursor)));
});
board.addEventListener("keydown", (event) => {
  if (!state.view || state.error || event.ctrlKey || event.metaKey || event.altKey) return;
  const arrow = ARROWS[event.key];
  if (arrow) {
    const [[col, row], far] = [placeOf(cursor), event.shiftKey ? LEAP : 1];
    point(nearest(col + arrow[0] * far, row + arrow[1] * far));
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

onChange(() => {
  board.classList.toggle("stale", Boolean(state.error));
  const svg = state.view?.svg ?? "";
  if (svg === shownSvg) return;
  byId("picture").innerHTML = shownSvg = svg;
  // The title would pop up as a tooltip over every cell.
  document.querySelector("#picture title")?.remove();
  if (!state.view) return;
  const { left, top, cell, rows, width, height } = state.view.grid;
  const overlay = find("overlay", SVGSVGElement);
  overlay.setAttribute("viewBox", `0 0 ${width} ${height}`);
  for (const layer of overlay.children) layer.setAttribute("transform", `translate(${left} ${top + rows * cell}) scale(${cell})`);
});
