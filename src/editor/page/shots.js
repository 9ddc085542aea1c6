// The photos of the open file. They live in this page's memory alone.
import { past } from "./edits.js";
import { state, tableAfter } from "./state.js";

/** @import {Address, Colour, Palette, Seen} from "./api.js" */
/** @typedef {{canvas: HTMLCanvasElement, base64: string, isAfter: boolean, framing: import("./corners.js").Framing, seen: Seen}} Shot */
/** @typedef {Shot & {turn: Address, doubts: Set<string>, step?: import("./edits.js").Step}} ReadShot With the edit that wrote it. */

export const album = {
  /** @type {ReadShot[]} */
  shots: [],
  /** One whose colours are being pointed out. @type {{shot: Shot, wanted: Colour[], samples: [Colour, string][]} | null} */
  sampling: null,
  /** @type {Palette | null} */
  palette: null,
  /** The cell that the panel asks about. */
  focus: "",
};

/** For each table, the last whose reading has not been undone. */
export function standingShots() {
  const standing = album.shots.filter(({ step }) => !step || past.includes(step));
  return standing.filter((shot) => standing.findLast(({ turn }) => turn === shot.turn) === shot);
}

/** It waits while another tab is open. */
export const sampling = () => (state.mode === "setup" ? album.sampling : null);

/** The one that was read into the table that Set up shows. */
export const readShot = () =>
  state.mode === "setup" && !sampling() ? standingShots().find(({ isAfter, turn }) => turn === state.turn && isAfter === Boolean(tableAfter())) : undefined;

export const shownShot = () => sampling()?.shot ?? readShot();

/** @param {ReadShot} shot @param {string} cell */
export const pieceOn = (shot, cell) => (shot.isAfter ? state.view?.piecesAfter : state.view?.pieces)?.[cell] ?? null;
