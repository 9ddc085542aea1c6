// What follows from the state about the photos of the open file.
import { rangeAround, nameOf } from "../lib/cells.js";
import { playedView, tableAfter } from "./game.js";

/** @import {Framing} from "../lib/perspective.js" */
/** @import {FramerDialog, State} from "./shape.js" */

/** For each table, the last whose reading has not been undone. @param {State} state */
export function standingShots({ album, doc }) {
  const standing = album.shots.filter(
    ({ step }) => !step || doc.past.some((each) => each.kind === "text" && each.id === step),
  );
  return standing.filter((shot) => standing.findLast(({ turn }) => turn === shot.turn) === shot);
}

/** @param {State} state */
export const samplingOf = ({ activity, album }) => (activity.kind === "setup" ? album.sampling : null);

/** The one that was read into the table that Set up shows. @param {State} state */
export function readShot(state) {
  if (state.activity.kind !== "setup" || samplingOf(state)) return undefined;
  return standingShots(state).find(
    ({ isAfter, turn }) => turn === state.doc.turn && isAfter === Boolean(tableAfter(state)),
  );
}

/** The one that lies under the board. @param {State} state */
export const shownShot = (state) => samplingOf(state)?.shot ?? readShot(state);

/** @param {State} state */
export const focusOf = ({ activity }) => (activity.kind === "setup" ? activity.focus : "");

/**
 * What the file has on a cell of the table that Set up shows.
 * @param {State} state
 * @param {string} cell
 */
export const pieceOn = (state, cell) =>
  (tableAfter(state) ? playedView(state)?.piecesAfter : state.doc.view?.pieces)?.[cell] ?? null;

/** The doubtful cells of the table that Set up shows. @param {State} state */
export function doubtsOf(state) {
  if (state.activity.kind !== "setup" || samplingOf(state)) return [];
  const view = playedView(state);
  return view?.unchecked.find(({ turn }) => turn === view.turn)?.cells ?? [];
}

/** A referee is at work, to whom random dice could only do harm. @param {State} state */
export function isRefereeing(state) {
  if (state.activity.kind !== "setup") return Boolean(state.doc.view?.isKnownByTables);
  return Boolean(tableAfter(state) || state.doc.view?.hasTables || shownShot(state));
}

/**
 * A game that is under way keeps its opening position, and a position that has been entered is followed by another.
 * @param {State} state
 */
export function isNextPhotoAfter(state) {
  const view = playedView(state);
  return Boolean(view && (view.after || view.isBegun || (view.isEntered && !view.hasTables)));
}

/** @param {FramerDialog} dialog @returns {Framing} */
export function framingOf({ limits: [firstCol, firstRow, lastCol, lastRow], points }) {
  return { part: rangeAround([nameOf(firstCol, firstRow), nameOf(lastCol, lastRow)]), points };
}
