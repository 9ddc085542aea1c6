// What a gesture draws over the core's picture. A unit is a cell, and rows go up from the board's bottom edge.
import { corners, offset, placeOf } from "./cells.js";
import { find, shape } from "./dom.js";

/** @param {string} cell */
function centre(cell) {
  const [col, row] = placeOf(cell);
  return [col + 0.5, -row - 0.5];
}

/** @param {string} kind @param {string} from */
export function box(kind, from, to = from, [across, up] = [0, 0]) {
  const [low, high] = corners(from, to);
  const [[col, row], [cols, rows]] = [placeOf(low), offset(low, high)];
  return shape("rect", { class: kind, x: col + across, y: -row - rows - 1 - up, width: cols + 1, height: rows + 1 });
}

/** @param {string} colour @param {string} cell */
export function ghost(colour, cell) {
  const [cx, cy] = centre(cell);
  return shape("circle", { class: `ghost ${colour}`, cx, cy, r: 0.4 });
}

/** @param {string[]} cells */
export const route = (cells) => shape("polyline", { class: "route", points: cells.map(centre).join(" ") });

/** It sits above the cell, clear of the finger. @param {string} textContent @param {string} cell */
export function tag(textContent, cell) {
  const [x, y] = centre(cell);
  return Object.assign(shape("text", { x, y: y - 0.6 }), { textContent });
}

/** @param {Element[]} shapes */
export const draw = (shapes) => find("gesture", SVGGElement).replaceChildren(...shapes);
