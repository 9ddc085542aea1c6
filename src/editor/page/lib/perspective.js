// Lays the board's grid over a photo of it.
import { edgesOf } from "./cells.js";

/** @import {Range} from "./cells.js" */
/** @typedef {[number, number]} Share A point of the photo, in shares of its width and height. */
/**
 * @typedef {object} Framing
 * @property {Range} part The part of the board that the photo shows.
 * @property {Share[]} points The centres of its corner cells, anticlockwise from the lower left.
 */

/** Twice the triangle's area, with the sign of its turn. @param {Share[]} corners */
const area = ([a, b, c]) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);

/**
 * @param {Framing} framing
 * @returns {((col: number, row: number) => Share) | null} null while the corners fold over
 */
export function projection({ part, points }) {
  const { left, bottom, right, top } = edgesOf(part);
  // Each corner weighs as much as the triangle of the other three.
  const weights = points.map((_, corner) => area([1, 2, 3].map((step) => points[(corner + step) % 4])));
  const isConvex = weights.every((weight) => weight * weights[0] > 0);
  if (left === right || bottom === top || !isConvex) return null;
  return (col, row) => {
    const across = (col - left) / (right - left);
    const up = (row - bottom) / (top - bottom);
    const nearness = [(1 - across) * (1 - up), across * (1 - up), across * up, (1 - across) * up];
    const pulls = nearness.map((share, corner) => share * weights[corner]);
    const whole = pulls.reduce((sum, pull) => sum + pull);
    /** @param {number} axis */
    const mean = (axis) => pulls.reduce((sum, pull, corner) => sum + pull * points[corner][axis], 0) / whole;
    return [mean(0), mean(1)];
  };
}
