// From a photo whose corners are known, through its colours, to a table in the file.
import { cornersOf } from "../lib/cells.js";
import { COLOURS } from "../state/game.js";
import { doubtsOf, samplingOf, standingShots } from "../state/photos.js";
import { state, updateActivity, updateIn } from "../state/store.js";
import { askForRuling } from "./ask.js";
import { lookAtWindow } from "./camera.js";
import { call } from "./core.js";
import { changeTree } from "./edits.js";
import { unlessLate } from "./late.js";
import { notify } from "./notice.js";
import { enqueue } from "./queue.js";

/** @import {Colour, Colours, Request} from "../api.js" */
/** @import {ReadShot, Shot} from "../state/shape.js" */

/** More pieces on new cells than this are no slip of the hand. */
const MOST_STRAYS = 3;

/** @param {Omit<Shot, "seen">} shot @param {Colours | null} colours Without them it is only straightened. */
export function readPhoto({ canvas, base64, framing }, colours) {
  const corners = cornersOf(framing.part).map((cell, index) => {
    const [x, y] = framing.points[index];
    return [cell, [x * canvas.width, y * canvas.height]];
  });
  return call({ op: "photo", base64, corners: /** @type {(Request & {op: "photo"})["corners"]} */ (corners), colours });
}

/** @param {Shot} shot @returns {[Colour, string][]} */
export const piecesOf = ({ seen }) =>
  Object.entries(seen.reading?.rankings ?? {}).flatMap(([cell, [colour]]) => (colour ? [[colour, cell]] : []));

/** Only one side moves in a turn. */
function haveBothMoved() {
  const { changed = [], piecesAfter = {} } = state.doc.view ?? {};
  const arrivals = changed.map((cell) => piecesAfter[cell]).filter(Boolean);
  const ofRedBlack = arrivals.filter((colour) => colour === "red" || colour === "black").length;
  return Math.min(ofRedBlack, arrivals.length - ofRedBlack) > MOST_STRAYS;
}

/**
 * For use inside a task.
 * @param {Shot} shot
 * @returns {Promise<ReadShot | null>}
 */
async function writeTable(shot) {
  const { isAfter, seen } = shot;
  const unsure = seen.reading?.unsure ?? [];
  if (!(await changeTree({ kind: "table", isAfter, window: seen.window, pieces: piecesOf(shot), unsure }))) return null;
  const { turn, past } = state.doc;
  const step = past.findLast((each) => each.kind === "text")?.id ?? null;
  const read = { ...shot, turn, step, haveBothMoved: haveBothMoved() };
  updateIn("album", { shots: [...standingShots(state), read], sampling: null });
  updateActivity("setup", { focus: "", preview: null });
  lookAtWindow(seen.window);
  return read;
}

/**
 * A photo that was read by the colours of an earlier one goes straight to the ruling, if all is clear.
 * @param {Shot} shot
 */
export async function writeAndRule(shot) {
  const read = await writeTable(shot);
  if (!read?.isAfter || read.haveBothMoved || read.seen.warnings.length) return;
  // A doubt where the tables differ could accuse a player, so it is settled first.
  const isInDispute = doubtsOf(state).some((cell) => state.doc.view?.changed.includes(cell));
  if (!isInDispute) askForRuling();
}

/** @param {Shot} shot */
export function askForColours(shot) {
  updateIn("album", { sampling: { shot, wanted: COLOURS, samples: [] } });
  lookAtWindow(shot.seen.window);
}

export const cancelSampling = () => updateIn("album", { sampling: null });

async function readBySamples() {
  const { sampling } = state.album;
  if (!sampling) return;
  const { shot, samples } = sampling;
  const seen = await unlessLate(({ album }) => album.sampling, readPhoto(shot, { samples }));
  if (!seen) return;
  if (seen.op === "error") notify(seen.message);
  else {
    updateIn("album", { palette: samples.length ? (seen.reading?.palette ?? null) : null });
    await writeTable({ ...shot, seen });
  }
  if (state.album.sampling === sampling) askForColours(shot);
}

/** @param {string | null} cell Null if the photo has no piece of the colour that is wanted. */
export function giveSample(cell) {
  const sampling = samplingOf(state);
  if (!sampling?.wanted.length) return;
  const [colour, ...wanted] = sampling.wanted;
  /** @type {[Colour, string][]} */
  const samples = cell ? [...sampling.samples, [colour, cell]] : sampling.samples;
  updateIn("album", { sampling: { ...sampling, wanted, samples } });
  lookAtWindow(sampling.shot.seen.window);
  if (!wanted.length) enqueue(readBySamples);
}
