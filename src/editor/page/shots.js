// The photos of the open file. They live in this page's memory alone.
import { state, tableAfter } from "./state.js";

/** @import {Address, Colour, Palette, Seen} from "./api.js" */
/** @typedef {{canvas: HTMLCanvasElement, base64: string, isAfter: boolean, framing: import("./corners.js").Framing, seen: Seen}} Shot */
/** @typedef {Shot & {turn: Address, doubts: Set<string>}} ReadShot */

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

/** The one that was read into the table that Set up shows. */
export const readShot = () =>
  state.mode === "setup" && !album.sampling ? album.shots.find(({ isAfter, turn }) => turn === state.turn && isAfter === Boolean(tableAfter())) : undefined;

export const shownShot = () => album.sampling?.shot ?? readShot();

/** @param {ReadShot} shot @param {string} cell */
export const pieceOn = (shot, cell) => (shot.isAfter ? state.view?.piecesAfter : state.view?.pieces)?.[cell] ?? null;
