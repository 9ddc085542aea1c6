// Which part of the board is in sight. Places are in the pixels of the core's picture.
import { nameOf, placeOf } from "./cells.js";
import { byId, find, shape } from "./dom.js";

/** @import {Grid} from "./api.js" */

/** Screen pixels to a cell: the least that a finger can pick, what a zoom gives it, and the most. */
const [SMALL_CELL, ROOMY_CELL, LARGEST_CELL] = [20, 34, 80];
const RULER = 18;
const board = byId("board");
/** @type {Grid} */
let shown = { left: 0, top: 0, cell: 1, cols: 1, rows: 1, width: 1, height: 1 };
let size = { width: 1, height: 1 };
/** Its centre and its scale, or the cells that it keeps in sight; null for the whole board. @type {{x: number, y: number, scale: number} | [string, string] | null} */
let wanted = null;
let onZoom = () => {};

export const grid = () => shown;
const wholeScale = () => Math.min(size.width / shown.width, size.height / shown.height);

/** @param {[string, string]} range */
function around([low, high]) {
  const [[[a, b], [c, d]], { left, top, cell, rows }] = [[placeOf(low), placeOf(high)], shown];
  const fitting = Math.min((size.width - 2 * RULER) / (c - a + 1), (size.height - 2 * RULER) / (d - b + 1), ROOMY_CELL * 1.25);
  return { x: left + ((a + c + 1) / 2) * cell, y: top + (rows - (b + d + 1) / 2) * cell, scale: fitting / cell };
}

/** What is wanted, as far as the board's edges allow. */
function frame() {
  const { x, y, scale: asked } = Array.isArray(wanted) ? around(wanted) : wanted ?? { x: 0, y: 0, scale: 0 };
  const scale = Math.max(wholeScale(), Math.min(asked, LARGEST_CELL / shown.cell));
  const [width, height] = [size.width / scale, size.height / scale];
  /** @type {(centre: number, seen: number, whole: number) => number} */
  const start = (centre, seen, whole) => (seen >= whole ? (whole - seen) / 2 : Math.max(0, Math.min(centre - seen / 2, whole - seen)));
  return { left: start(x, width, shown.width), top: start(y, height, shown.height), width, height, scale };
}

export const cellPixels = () => frame().scale * shown.cell;
export const isZoomed = () => frame().scale > wholeScale() * 1.01;
export const isTooSmall = () => cellPixels() < SMALL_CELL;
export const followsAction = () => Array.isArray(wanted);

/** In the overlay's units. */
export function inSight() {
  const [{ left, top, width }, { cell }] = [frame(), shown];
  return { left: (left - shown.left) / cell, right: (left + width - shown.left) / cell, top: (top - shown.top) / cell - shown.rows };
}

/** The board's own letters and numbers may be out of sight. */
function rulers() {
  const [{ left, top, scale }, { cols, rows }, step] = [frame(), shown, cellPixels()];
  const [x, bottom] = [(shown.left - left) * scale, (shown.top - top) * scale + rows * step];
  /** @type {(count: number, place: (at: number) => [number, number, string]) => Element[]} */
  const labels = (count, place) => Array.from({ length: count }, (_, at) => place(at))
    .filter(([x, y], at) => x > 0 && x < size.width && y > 0 && y < size.height && at % Math.ceil(14 / step) === 0)
    .map(([x, y, textContent]) => Object.assign(shape("text", { x, y }), { textContent }));
  const numbers = [shape("rect", { width: RULER, height: size.height }), ...labels(rows, (row) => [RULER / 2, bottom - (row + 0.5) * step, String(row + 1)])];
  const letters = [shape("rect", { y: size.height - RULER, width: size.width, height: RULER }), ...labels(cols, (col) => [x + (col + 0.5) * step, size.height - RULER / 2, nameOf(col, 0).slice(0, -1)])];
  return [...(x < step * 0.7 ? numbers : []), ...(bottom > size.height - step * 0.6 ? letters : [])];
}

function apply() {
  const { left, top, width, height } = frame();
  for (const svg of board.querySelectorAll("#underlay, #picture > svg, #overlay")) svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
  find("rulers", SVGSVGElement).replaceChildren(...(isZoomed() ? rulers() : []));
  onZoom();
}

/** @param {() => void} listener */
export const whenZoomed = (listener) => (onZoom = listener);

/** @param {Grid} next That of a picture which has just been put on the board. */
export function setGrid(next) {
  if (next.cols !== shown.cols || next.rows !== shown.rows) wanted = null;
  shown = next;
  for (const layer of board.querySelectorAll("#underlay > g, #overlay > g")) layer.setAttribute("transform", `translate(${next.left} ${next.top + next.rows * next.cell}) scale(${next.cell})`);
  apply();
}

/** @param {[string, string] | null} range Null for the whole board. */
export function lookAt(range) {
  wanted = range;
  apply();
}

/** Scales about a point of the screen, and carries that point to another. @param {number} factor @param {{x: number, y: number}} from */
export function zoom(factor, from = centreOfScreen(), to = from) {
  const [old, { x, y }] = [frame(), board.getBoundingClientRect()];
  const scale = Math.max(wholeScale(), Math.min(old.scale * factor, LARGEST_CELL / shown.cell));
  wanted = {
    x: old.left + (from.x - x) / old.scale + (size.width / 2 - (to.x - x)) / scale,
    y: old.top + (from.y - y) / old.scale + (size.height / 2 - (to.y - y)) / scale,
    scale,
  };
  if (!isZoomed()) wanted = null;
  apply();
}

/** Until a finger can pick a cell. @param {{x: number, y: number}} [point] */
export const zoomIn = (point) => zoom(Math.max(1.5, ROOMY_CELL / cellPixels()), point);

function centreOfScreen() {
  const { x, y, width, height } = board.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Pans no further than it takes to see this cell. @param {string} cell */
export function reveal(cell) {
  const [{ x, y }, { left, top, width, height, scale }, margin] = [around([cell, cell]), frame(), shown.cell * 1.5];
  /** @type {(at: number, start: number, seen: number) => number} */
  const beyond = (at, start, seen) => Math.min(0, at - margin - start) + Math.max(0, at + margin - start - seen);
  if (isZoomed()) wanted = { x: left + width / 2 + beyond(x, left, width), y: top + height / 2 + beyond(y, top, height), scale };
  apply();
}

new ResizeObserver(([{ contentRect }]) => {
  size = { width: contentRect.width || 1, height: contentRect.height || 1 };
  apply();
}).observe(board);
