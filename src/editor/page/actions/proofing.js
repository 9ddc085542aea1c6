// What was read from a photo: pointing out its colours, and checking its cells, with the photo or without it.
import { contains, nearestOf } from "../lib/cells.js";
import { tableAfter } from "../state/game.js";
import { doubtsOf, focusOf, pieceOn, readShot, samplingOf, shownShot } from "../state/photos.js";
import { state, updateActivity, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { lookAt, lookAtWindow } from "./camera.js";
import { changeFile } from "./edits.js";
import { notify } from "./notice.js";
import { askForColours, giveSample } from "./photo.js";
import { enqueue } from "./queue.js";
import { beginActivity, showTurn } from "./showing.js";

/** @import {Colour} from "../api.js" */

/**
 * Settles what is on a cell, which is then no longer in doubt.
 * @param {string} cell
 * @param {(now: Colour | null) => Colour | null} choose
 */
const correct = (cell, choose) =>
  enqueue(() => {
    const piece = choose(pieceOn(state, cell));
    const kind = tableAfter(state) ? "paint-after" : "paint";
    return changeFile({ kind, cells: [cell], with: piece ? { piece } : "erase" });
  });

/** A castle is named after its side, and a camp after one colour. @param {string} cell */
const isCastle = (cell) =>
  state.doc.view?.landmarks.some(([name, range]) => name.includes("-") && contains(range, cell));

/** Points out a colour, or gives a cell that has been read the next likeliest thing. @param {string} cell */
export function tapPhoto(cell) {
  const shot = shownShot(state);
  if (!shot) return;
  if (!contains(shot.seen.window, cell)) return notify(t("outside-photo", cell));
  const sampling = samplingOf(state);
  if (sampling) {
    if (!sampling.samples.some(([, taken]) => taken === cell) && !isCastle(cell)) giveSample(cell);
    return;
  }
  const ranking = shot.seen.reading?.rankings[cell];
  if (!ranking) return;
  updateActivity("setup", { focus: cell });
  correct(cell, (now) => ranking[(ranking.indexOf(now) + 1) % ranking.length]);
}

/** The nearest first, so that the board hardly moves. */
export function goToNextDoubt() {
  const focus = nearestOf(doubtsOf(state), focusOf(state) || "a1") ?? "";
  const photographed = readShot(state)?.seen.window;
  updateActivity("setup", { focus });
  if (focus) lookAt([focus, focus]);
  else if (photographed) lookAtWindow(photographed);
  else lookAt(null);
}

/** @param {Colour | null} piece What the cell in focus holds. */
export async function settleFocus(piece) {
  const cell = focusOf(state);
  if (!cell) return;
  const wasDoubtful = doubtsOf(state).includes(cell);
  await correct(cell, () => piece);
  if (wasDoubtful && focusOf(state) === cell) goToNextDoubt();
}

export function sampleAgain() {
  const shot = shownShot(state);
  if (shot) askForColours(shot);
}

export function closePhoto() {
  updateIn("album", { shots: state.album.shots.filter(({ turn }) => turn !== state.doc.turn) });
}

/** From an answer to the table that it rests on, and to the first doubt there. */
export async function backToTable() {
  const { view, turn } = state.doc;
  const doubtful = view?.unchecked[0]?.turn;
  beginActivity("setup");
  await showTurn(doubtful ?? (view?.after ? turn : 0));
  goToNextDoubt();
}
