// Letters and numbers along the screen's edges, for when the board's own are out of sight.
import { cellPixels, frameOf, isZoomed, RULER_PIXELS } from "../lib/camera.js";
import { colName } from "../lib/cells.js";
import { shape } from "./dom.js";

/** @import {Camera} from "../lib/camera.js" */

const LEAST_PIXELS_A_LABEL = 14;
// The board's own need so many cells of room beside it.
const ROOM_FOR_NUMBERS = 0.7;
const ROOM_FOR_LETTERS = 0.6;

/** @param {Camera} camera */
export function rulers(camera) {
  if (!isZoomed(camera)) return [];
  const { grid, screen } = camera;
  const frame = frameOf(camera);
  const cell = cellPixels(camera);
  const left = (grid.left - frame.left) * frame.scale;
  const bottom = (grid.top - frame.top) * frame.scale + grid.rows * cell;
  const every = Math.ceil(LEAST_PIXELS_A_LABEL / cell);

  /** @param {number} count @param {(index: number) => {x: number, y: number, name: string}} labelAt */
  const labels = (count, labelAt) =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) => labelAt(index * every))
      .filter(({ x, y }) => x > 0 && x < screen.width && y > 0 && y < screen.height)
      .map(({ x, y, name }) => shape("text", { x, y }, name));

  const shapes = [];
  if (left < cell * ROOM_FOR_NUMBERS) {
    shapes.push(shape("rect", { width: RULER_PIXELS, height: screen.height }));
    shapes.push(
      ...labels(grid.rows, (row) => ({ x: RULER_PIXELS / 2, y: bottom - (row + 0.5) * cell, name: String(row + 1) })),
    );
  }
  if (bottom > screen.height - cell * ROOM_FOR_LETTERS) {
    shapes.push(shape("rect", { y: screen.height - RULER_PIXELS, width: screen.width, height: RULER_PIXELS }));
    shapes.push(
      ...labels(grid.cols, (col) => ({
        x: left + (col + 0.5) * cell,
        y: screen.height - RULER_PIXELS / 2,
        name: colName(col),
      })),
    );
  }
  return shapes;
}
