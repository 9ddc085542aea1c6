// Cell names and their places, counted from 0 at a1.

/** @typedef {[string, string]} Range The lower left and upper right corners. */

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** After z come aa, ab and so on. @param {number} col */
export function colName(col) {
  const first = LETTERS[Math.floor(col / LETTERS.length) - 1] ?? "";
  return first + LETTERS[col % LETTERS.length];
}

/** @param {number} col @param {number} row */
export const nameOf = (col, row) => `${colName(col)}${row + 1}`;

/** @param {string} cell */
export function placeOf(cell) {
  const letters = cell.replace(/\d+/, "");
  const number = [...letters].reduce((sum, letter) => sum * LETTERS.length + LETTERS.indexOf(letter) + 1, 0);
  return { col: number - 1, row: Number(cell.slice(letters.length)) - 1 };
}

/** @param {string} from @param {string} to */
export function offset(from, to) {
  const start = placeOf(from);
  const end = placeOf(to);
  return { across: end.col - start.col, up: end.row - start.row };
}

/**
 * As the crow flies.
 * @param {string} from
 * @param {string} to
 */
export function distance(from, to) {
  const { across, up } = offset(from, to);
  return Math.hypot(across, up);
}

/**
 * The least range that holds them all.
 * @param {string[]} cells
 * @returns {Range}
 */
export function rangeAround(cells) {
  const cols = cells.map((cell) => placeOf(cell).col);
  const rows = cells.map((cell) => placeOf(cell).row);
  return [nameOf(Math.min(...cols), Math.min(...rows)), nameOf(Math.max(...cols), Math.max(...rows))];
}

/** @param {Range} range */
export function edgesOf([low, high]) {
  const { col: left, row: bottom } = placeOf(low);
  const { col: right, row: top } = placeOf(high);
  return { left, bottom, right, top };
}

/** Anticlockwise from the lower left. @param {Range} range */
export function cornersOf(range) {
  const { left, bottom, right, top } = edgesOf(range);
  return [nameOf(left, bottom), nameOf(right, bottom), nameOf(right, top), nameOf(left, top)];
}

/**
 * The cells that a fast stroke skipped, and its last.
 * @param {string} from
 * @param {string} to
 */
export function stroke(from, to) {
  const { col, row } = placeOf(from);
  const { across, up } = offset(from, to);
  const length = Math.max(Math.abs(across), Math.abs(up));
  return Array.from({ length }, (_, index) => {
    const share = (index + 1) / length;
    return nameOf(col + Math.round(across * share), row + Math.round(up * share));
  });
}

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * The cell of a range that is nearest to a place.
 * @param {{col: number, row: number}} place
 * @param {Range} range
 */
export function nearestIn({ col, row }, range) {
  const { left, bottom, right, top } = edgesOf(range);
  return nameOf(clamp(col, left, right), clamp(row, bottom, top));
}

/** @param {Range} range @param {string} cell */
export const contains = (range, cell) => nearestIn(placeOf(cell), range) === cell;

/** @param {{cols: number, rows: number}} size @returns {Range} */
export const wholeBoard = ({ cols, rows }) => ["a1", nameOf(cols - 1, rows - 1)];

/** @param {string[]} cells @param {string} goal @returns {string | undefined} */
export const nearestOf = (cells, goal) => [...cells].sort((a, b) => distance(a, goal) - distance(b, goal))[0];
