// Moving pieces and lines. What a tap means is settled in the queue, when the edits before it have landed.
import { nearestIn, offset, placeOf, rangeAround } from "../lib/cells.js";
import { isOwnPiece, playedView } from "../state/game.js";
import { state, updateIn } from "../state/store.js";
import { call, prepare } from "./core.js";
import { changerNow, playedIn } from "./edits.js";
import { unlessLate } from "./late.js";
import { enqueue } from "./queue.js";

/** @import {Change} from "../api.js" */
/** @import {Range} from "../lib/cells.js" */
/** @import {Gesture, Hand} from "../state/shape.js" */

/** Only the newest place of a drag is worth asking about, so one request is out at a time. */
let isPreviewing = false;

/** @param {Hand | null} hand */
const hold = (hand) => updateIn("pointing", { hand });

/**
 * Along the axis on which the goal is further off.
 * @param {Range} line
 * @param {string} grip
 * @param {string} goal
 * @returns {Change & {kind: "move-line"}}
 */
function march([from, to], grip, goal) {
  const { across, up } = offset(grip, goal);
  return { kind: "move-line", from, to, by: Math.abs(across) > Math.abs(up) ? [across, 0] : [0, up] };
}

/** @param {Gesture} gesture */
function moveOf({ kind, from, to }) {
  const { hand } = state.pointing;
  if (kind === "line" && hand?.kind === "line") return march(hand.range, from, to);
  if (kind === "piece" && playedView(state)?.pieces[from]) return /** @type {const} */ ({ kind: "move", from, to });
  return null;
}

/** For use inside a task. @param {string} from */
async function showReach(from) {
  const answer = await unlessLate(playedView, call({ op: "reach", from }, playedIn()));
  if (answer?.op === "reach") updateIn("pointing", { reach: { from, cells: answer.cells } });
}

export async function previewMove() {
  const { gesture } = state.pointing;
  const change = gesture && !gesture.isEnded && moveOf(gesture);
  if (isPreviewing || !change) return;
  isPreviewing = true;
  const answer = await unlessLate(({ pointing }) => pointing.gesture?.id, call({ op: "preview", change }, playedIn()));
  isPreviewing = false;
  if (answer?.op === "preview") updateIn("pointing", { preview: { ...answer, to: gesture.to } });
  if (state.pointing.gesture !== gesture) previewMove();
  else prepareMove(change);
}

/** The board then changes in the first frame after the piece is let go. @param {Change} change */
const prepareMove = (change) => prepare({ op: "edit", change, apart: null }, playedIn());

/**
 * For use inside a task. A press on a piece shows its reach, and one on an empty cell may put down the piece in hand.
 * @param {string} cell
 */
export function press(cell) {
  const { hand } = state.pointing;
  if (playedView(state)?.pieces[cell]) return showReach(cell);
  if (hand?.kind === "piece") prepareMove({ kind: "move", from: hand.cell, to: cell });
}

/** The Ram whose head this is, if that is the piece in hand. @param {string} cell */
export function ramInHand(cell) {
  const { hand } = state.pointing;
  return hand?.kind === "piece" && hand.cell === cell
    ? playedView(state)?.rams.find(({ head }) => head === cell)
    : undefined;
}

/**
 * Picks up or puts down.
 * @param {string} cell
 * @returns {Change | null} the edit that it stands for, if any
 */
function tap(cell) {
  const { pieces = {}, victims = [], rams = [] } = playedView(state) ?? {};
  const { hand } = state.pointing;
  const held = hand?.kind === "piece" ? hand.cell : null;
  const ram = ramInHand(cell);
  hold(null);
  const isVictim = victims.some((victim) => victim.cell === cell) || rams.some(({ pierced }) => pierced.includes(cell));
  if (isVictim) return { kind: "toggle-victim", cell };
  // The first tap picks a Ram's head up like any piece, so that it can be moved by taps.
  if (ram) return { kind: "toggle-ram", head: ram.head, direction: ram.direction };
  if (pieces[cell] && (isOwnPiece(state, cell) || !held)) {
    if (cell !== held) hold({ kind: "piece", cell });
    return null;
  }
  if (hand?.kind === "line") return march(hand.range, nearestIn(placeOf(cell), hand.range), cell);
  return held ? { kind: "move", from: held, to: cell } : null;
}

/** A drag that began on no piece selects a line. @param {Gesture} gesture */
export function dropPiece({ from, to }) {
  const make = changerNow();
  return enqueue(async () => {
    if (from === to) {
      const change = tap(to);
      if (change) await make(change);
    } else if (playedView(state)?.pieces[from]) {
      hold(null);
      await make({ kind: "move", from, to });
    } else hold({ kind: "line", range: rangeAround([from, to]) });
  });
}

/** @param {Gesture} gesture */
export async function dropLine(gesture) {
  const change = moveOf(gesture);
  const make = changerNow();
  hold(null);
  if (change && gesture.from !== gesture.to) await enqueue(() => make(change));
}

/** By one drag, or by a tap on each end. @param {Gesture} gesture */
export function endSelection({ from, to }) {
  const { hand } = state.pointing;
  const corner = hand?.kind === "selecting" ? hand.corner : null;
  const isFirstTap = hand?.kind === "selecting" && !corner && from === to;
  hold(isFirstTap ? { kind: "selecting", corner: to } : { kind: "line", range: rangeAround([corner ?? from, to]) });
}

export const toggleSelecting = () =>
  hold(state.pointing.hand?.kind === "selecting" ? null : { kind: "selecting", corner: null });

/** Takes the player's own piece in hand, and does nothing else. @param {string} cell */
export function pickUp(cell) {
  enqueue(() => {
    const { hand } = state.pointing;
    if (!isOwnPiece(state, cell) || (hand && hand.kind !== "piece")) return;
    hold({ kind: "piece", cell });
    return showReach(cell);
  });
}
