// Works out which part of the board is in sight. Places are in the pixels of the core's picture.
import { clamp, edgesOf } from "./cells.js";

/** @import {Grid} from "../api.js" */
/** @import {Range} from "./cells.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {scale: number}} Shot Its centre, and screen pixels to one of the picture. */
/**
 * @typedef {object} Camera
 * @property {{width: number, height: number}} screen The room that the board has.
 * @property {Shot | Range | null} aim A range is kept in sight at any size of the screen. Null is the whole board.
 * @property {Grid} grid
 */

// Screen pixels to a cell.
const LEAST_FOR_A_FINGER = 20;
const ROOMY_CELL = 34;
const LARGEST_FITTED_CELL = 42.5;
const LARGEST_CELL = 80;

export const RULER_PIXELS = 18;
const LEAST_ZOOM_IN = 1.5;
/** A scale within so much of the whole board's is no zoom. */
const ROUNDING = 1.01;
const CELLS_AROUND_CURSOR = 1.5;

/** @param {Camera} camera */
const wholeScale = ({ screen, grid }) => Math.min(screen.width / grid.width, screen.height / grid.height);

/** @param {Camera} camera @param {number} scale */
const allowedScale = (camera, scale) => clamp(scale, wholeScale(camera), LARGEST_CELL / camera.grid.cell);

/** @param {Camera} camera @param {Range} range @returns {Shot} */
export function shotOf({ screen, grid }, range) {
  const { left, bottom, right, top } = edgesOf(range);
  const cellAcross = (screen.width - 2 * RULER_PIXELS) / (right - left + 1);
  const cellUp = (screen.height - 2 * RULER_PIXELS) / (top - bottom + 1);
  return {
    x: grid.left + ((left + right + 1) / 2) * grid.cell,
    y: grid.top + (grid.rows - (bottom + top + 1) / 2) * grid.cell,
    scale: Math.min(cellAcross, cellUp, LARGEST_FITTED_CELL) / grid.cell,
  };
}

/**
 * Where the sight begins along one axis.
 * @param {number} centre
 * @param {number} seen
 * @param {number} whole
 */
const edge = (centre, seen, whole) => (seen >= whole ? (whole - seen) / 2 : clamp(centre - seen / 2, 0, whole - seen));

/** What is aimed at, as far as the board's edges allow. @param {Camera} camera */
export function frameOf(camera) {
  const { aim, screen, grid } = camera;
  const shot = Array.isArray(aim) ? shotOf(camera, aim) : (aim ?? { x: 0, y: 0, scale: 0 });
  const scale = allowedScale(camera, shot.scale);
  const width = screen.width / scale;
  const height = screen.height / scale;
  return { left: edge(shot.x, width, grid.width), top: edge(shot.y, height, grid.height), width, height, scale };
}

/** @param {Camera} camera */
export const cellPixels = (camera) => frameOf(camera).scale * camera.grid.cell;
/** @param {Camera} camera */
export const isZoomed = (camera) => frameOf(camera).scale > wholeScale(camera) * ROUNDING;
/** @param {Camera} camera */
export const isTooSmall = (camera) => cellPixels(camera) < LEAST_FOR_A_FINGER;
/** The zoom that lets a finger pick a cell. @param {Camera} camera */
export const zoomForFinger = (camera) => Math.max(LEAST_ZOOM_IN, ROOMY_CELL / cellPixels(camera));

/**
 * The place on the board under a point of the screen. It may be off the board.
 * @param {Camera} camera
 * @param {Point} point
 */
export function placeUnder(camera, { x, y }) {
  const { left, top, scale } = frameOf(camera);
  const { grid } = camera;
  return {
    col: Math.floor((left + x / scale - grid.left) / grid.cell),
    row: Math.floor(grid.rows - (top + y / scale - grid.top) / grid.cell),
  };
}

/** @param {Camera} camera @param {string} cell */
export function isInSight(camera, cell) {
  const { x, y } = shotOf(camera, [cell, cell]);
  const { left, top, width, height } = frameOf(camera);
  return x > left && x < left + width && y > top && y < top + height;
}

/**
 * Scales about a point of the screen, and carries that point to another.
 * @param {Camera} camera @param {number} factor @param {Point} from @param {Point} to
 */
export function zoomed(camera, factor, from, to) {
  const old = frameOf(camera);
  const scale = allowedScale(camera, old.scale * factor);
  const aim = {
    x: old.left + from.x / old.scale + (camera.screen.width / 2 - to.x) / scale,
    y: old.top + from.y / old.scale + (camera.screen.height / 2 - to.y) / scale,
    scale,
  };
  return isZoomed({ ...camera, aim }) ? aim : null;
}

/**
 * Pans no further than it takes to see this cell.
 * @param {Camera} camera
 * @param {string} cell
 * @returns {Shot}
 */
export function revealing(camera, cell) {
  const { x, y } = shotOf(camera, [cell, cell]);
  const { left, top, width, height, scale } = frameOf(camera);
  const margin = camera.grid.cell * CELLS_AROUND_CURSOR;
  return {
    x: clamp(left + width / 2, x + margin - width / 2, x - margin + width / 2),
    y: clamp(top + height / 2, y + margin - height / 2, y - margin + height / 2),
    scale,
  };
}
