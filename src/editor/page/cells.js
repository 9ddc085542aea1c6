// Cell names and their places, counted from 0 at a1.

/** @param {number} index */
const letter = (index) => String.fromCharCode(97 + index);

/** @param {number} col @param {number} row */
export const nameOf = (col, row) => `${col < 26 ? "" : letter(Math.floor(col / 26) - 1)}${letter(col % 26)}${row + 1}`;

/** @param {string} cell @returns {[number, number]} */
export function placeOf(cell) {
  const letters = cell.replace(/\d+/, "");
  return [[...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 96, 0) - 1, Number(cell.slice(letters.length)) - 1];
}

/** @param {string} from @param {string} to @returns {[number, number]} */
export function offset(from, to) {
  const [[a, b], [c, d]] = [placeOf(from), placeOf(to)];
  return [c - a, d - b];
}

/** The lower left and upper right corners. @param {string} from @param {string} to @returns {[string, string]} */
export function corners(from, to) {
  const [[a, b], [c, d]] = [placeOf(from), placeOf(to)];
  return [nameOf(Math.min(a, c), Math.min(b, d)), nameOf(Math.max(a, c), Math.max(b, d))];
}

/** The cells that a fast stroke skipped, and its last. @param {string} from @param {string} to */
export function stroke(from, to) {
  const [[col, row], [across, up]] = [placeOf(from), offset(from, to)];
  const length = Math.max(Math.abs(across), Math.abs(up));
  return Array.from({ length }, (_, at) => nameOf(col + Math.round((across * (at + 1)) / length), row + Math.round((up * (at + 1)) / length)));
}

/** The cell of a range that is nearest to another. @param {string} cell @param {[string, string]} range */
export function nearestIn(cell, [low, high]) {
  const [col, row] = placeOf(cell).map((at, axis) => Math.max(placeOf(low)[axis], Math.min(at, placeOf(high)[axis])));
  return nameOf(col, row);
}
