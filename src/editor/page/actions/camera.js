// Zooming and panning. An edit leaves the camera alone, so that the board never moves under a finger.
import {
  frameOf,
  isInSight,
  isTooSmall,
  isZoomed,
  placeUnder,
  revealing,
  shotOf,
  zoomed,
  zoomForFinger,
} from "../lib/camera.js";
import { distance, nearestIn, nearestOf, rangeAround, wholeBoard } from "../lib/cells.js";
import { cameraOf, isOwnPiece, playedView, shownPicture } from "../state/game.js";
import { state, updateIn } from "../state/store.js";

/** @import {Camera, Point} from "../lib/camera.js" */
/** @import {Range} from "../lib/cells.js" */

/** Pieces within so many cells of one are looked at with it. */
const GROUP_CELLS = 5;

const centreOfScreen = () => ({ x: state.camera.screen.width / 2, y: state.camera.screen.height / 2 });

/** @param {Camera["aim"]} aim */
export const lookAt = (aim) => updateIn("camera", { aim });

/** @param {number} width @param {number} height */
export const resizeBoard = (width, height) =>
  updateIn("camera", { screen: { width: width || 1, height: height || 1 } });

/** @param {number} factor @param {Point} from @param {Point} to */
export const zoom = (factor, from = centreOfScreen(), to = from) => lookAt(zoomed(cameraOf(state), factor, from, to));

/** Until a finger can pick a cell. @param {Point} [point] */
export const zoomIn = (point) => zoom(zoomForFinger(cameraOf(state)), point);

/** At all of it, if that leaves the cells large enough, and otherwise at what matters most. */
export function lookAtAction() {
  for (const range of (shownPicture(state) ?? state.doc.view?.picture)?.action ?? []) {
    lookAt(range);
    if (!isTooSmall(cameraOf(state))) return;
  }
}

/** A picture that has just come must be near enough to read. */
export function lookAtAnswer() {
  if (isTooSmall(cameraOf(state)) || isZoomed(cameraOf(state))) lookAtAction();
}

/** A camera that was sent to the action goes on to that of another turn. */
export function followAction() {
  if (Array.isArray(state.camera.aim) && playedView(state)?.moves.length) lookAtAction();
}

/** @param {Range} window */
export function lookAtWindow(window) {
  lookAt(window);
  if (!isZoomed(cameraOf(state))) lookAt(null);
}

/** If none of its pieces is in sight, pans to the nearest of the side that is to move. */
export function lookAtSideToMove() {
  const camera = cameraOf(state);
  const own = Object.keys(playedView(state)?.pieces ?? {}).filter((cell) => isOwnPiece(state, cell));
  const nearest = nearestOf(own, nearestIn(placeUnder(camera, centreOfScreen()), wholeBoard(camera.grid)));
  if (!nearest || own.some((cell) => isInSight(camera, cell))) return;
  const group = own.filter((cell) => distance(cell, nearest) <= GROUP_CELLS);
  lookAt({ ...shotOf(camera, rangeAround(group)), scale: frameOf(camera).scale });
}

export function toggleZoom() {
  if (isZoomed(cameraOf(state))) return lookAt(null);
  lookAtAction();
  if (!isZoomed(cameraOf(state))) zoomIn();
}

/** @param {string} cell */
export function reveal(cell) {
  if (isZoomed(cameraOf(state))) lookAt(revealing(cameraOf(state), cell));
}
