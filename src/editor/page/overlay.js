// What a gesture draws over the core's picture. A unit is a cell, and rows go up from the board's bottom edge.
import { cellPixels, grid, inSight } from "./camera.js";
import { corners, offset, placeOf } from "./cells.js";
import { find, shape } from "./dom.js";

const [TAG_PIXELS, CLEAR_PIXELS] = [18, 30];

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
export const route = (cells, kind = "") => shape("polyline", { class: `route ${kind}`, points: cells.map(centre).join(" ") });

/** @param {string} kind @param {string[]} cells */
export const patch = (kind, cells) => shape("path", { class: kind, d: cells.map(placeOf).map(([col, row]) => `M${col} ${-row}h1v-1h-1z`).join("") });

/** A cell's row and column, by which it is found under a finger. @param {string} cell */
export function sights(cell) {
  const [[col, row], { cols, rows }] = [placeOf(cell), grid()];
  return shape("path", { class: "sights", d: `M${col} 0h1v${-rows}h-1zM0 ${-row}h${cols}v-1h${-cols}z` });
}

/** It sits clear of the finger, and has the same size at any zoom. @param {string} textContent @param {string} cell */
export function tag(textContent, cell) {
  const [[x, y], pixel, { left, right, top }] = [centre(cell), 1 / cellPixels(), inSight()];
  const [margin, rise] = [textContent.length * TAG_PIXELS * pixel * 0.33, 0.5 + CLEAR_PIXELS * pixel];
  const isAbove = y - rise - TAG_PIXELS * pixel > top;
  const beside = isAbove ? x : x + (x < (left + right) / 2 ? 1 : -1) * (margin + rise);
  const place = { x: Math.max(left + margin, Math.min(beside, right - margin)), y: isAbove ? y - rise : y + 0.4, "font-size": TAG_PIXELS * pixel };
  return Object.assign(shape("text", place), { textContent });
}

/** @param {Element[]} shapes */
export const draw = (shapes) => find("gesture", SVGGElement).replaceChildren(...shapes);
