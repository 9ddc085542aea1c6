// Set up while a photo lies under the board: pointing out the colours, and correcting what was read.
import { contains, nearestOf } from "../lib/cells.js";
import { focusOf, pieceOn, readShot, samplingOf, shownShot, standingShots } from "../state/photos.js";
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
  enqueue(async () => {
    const shot = readShot(state);
    if (!shot) return;
    const now = pieceOn(state, shot, cell);
    const piece = choose(now);
    const kind = shot.isAfter ? "paint-after" : "paint";
    if (piece !== now && !(await changeFile({ kind, cells: [cell], with: piece ? { piece } : "erase" }))) return;
    const checked = { ...shot, doubts: shot.doubts.filter((doubt) => doubt !== cell) };
    updateIn("album", { shots: state.album.shots.map((each) => (each === shot ? checked : each)) });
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
  const shot = readShot(state);
  if (!shot) return;
  const focus = nearestOf(shot.doubts, focusOf(state) || "a1") ?? "";
  updateActivity("setup", { focus });
  if (focus) lookAt([focus, focus]);
  else lookAtWindow(shot.seen.window);
}

/** @param {Colour | null} piece What the cell in focus holds. */
export async function settleFocus(piece) {
  const cell = focusOf(state);
  if (!cell) return;
  const wasDoubtful = readShot(state)?.doubts.includes(cell);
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

/** From a ruling to the photo that it rests on, and to its first doubt. */
export async function backToPhoto() {
  const shots = standingShots(state);
  const shot = shots.find(({ doubts }) => doubts.length) ?? shots.at(-1);
  if (!shot) return;
  beginActivity("setup");
  await showTurn(shot.turn);
  goToNextDoubt();
}
