// From a photo that is taken or chosen, through its corners and colours, to a table in the file.
import { isZoomed, lookAt } from "./camera.js";
import { call } from "./core.js";
import { cornerCells, frame } from "./corners.js";
import { byId, find, make } from "./dom.js";
import { apply, enqueue, past, showTurn } from "./edits.js";
import { notify } from "./notice.js";
import { mayLeave, openBlank } from "./opening.js";
import { album, pieceOn, shownShot, standingShots } from "./shots.js";
import { complain } from "./start.js";
import { changed, state, watch } from "./state.js";
import { t } from "./words.js";

/** @import {Colour, Colours, Shot as Request} from "./api.js" */
/** @import {Shot} from "./shots.js" */

/** @type {Colour[]} */
export const COLOURS = ["red", "black", "silver", "gold"];
/** Enough for the largest board, and quick on a phone. */
const LONGEST_SIDE = 2000;
/** More pieces on new cells than this are no slip of the hand. */
const MOST_STRAYS = 3;
const chooser = find("camera", HTMLInputElement);

/** The browser turns it upright, and may know formats that the core does not. @param {File} file */
async function scaledDown(file) {
  const image = make("img", { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = make("canvas", { width: Math.ceil(image.naturalWidth * scale), height: Math.ceil(image.naturalHeight * scale) });
  Object.assign(canvas.getContext("2d") ?? {}, { imageSmoothingQuality: "high" });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return { canvas, base64: canvas.toDataURL("image/jpeg", 0.92).split(",")[1] };
}

/** @param {Omit<Shot, "seen">} shot @param {Colours | null} colours */
function look({ canvas, base64, framing }, colours) {
  const corners = cornerCells(framing.part).map((cell, at) => [cell, [framing.points[at][0] * canvas.width, framing.points[at][1] * canvas.height]]);
  return call({ op: "photo", base64, corners: /** @type {Request["corners"]} */ (corners), colours });
}

/** @param {Shot} shot */
const piecesOf = ({ seen }) =>
  Object.entries(seen.reading?.rankings ?? {}).flatMap(([cell, [colour]]) => (colour ? [/** @type {[Colour, string]} */ ([colour, cell])] : []));

/** Only one side moves in a turn. @param {Shot} shot */
function haveBothMoved(shot) {
  const arrivals = piecesOf(shot).filter(([colour, cell]) => state.view?.pieces[cell] !== colour);
  const ofRedBlack = arrivals.filter(([colour]) => colour === "red" || colour === "black").length;
  return Math.min(ofRedBlack, arrivals.length - ofRedBlack) > MOST_STRAYS;
}

/** For use inside a task. @param {Shot} shot @param {boolean} hasKeptColours */
async function write(shot, hasKeptColours) {
  if (state.unwritten.length) return notify(t("words-first"));
  if (!(await apply({ kind: "table", isAfter: shot.isAfter, window: shot.seen.window, pieces: piecesOf(shot) }))) return;
  const read = { ...shot, turn: state.turn, doubts: new Set(shot.seen.reading?.unsure), step: past.at(-1) };
  Object.assign(album, { shots: [...standingShots(), read], sampling: null, focus: "" });
  lookAtWindow(shot);
  if (shot.isAfter && haveBothMoved(read)) shot.seen.warnings.push(t("both-moved"));
  // A doubt where the tables differ could accuse a player, so it is settled first.
  const isInDispute = (/** @type {string} */ cell) => pieceOn(read, cell) !== (state.view?.pieces[cell] ?? null);
  if (shot.isAfter && hasKeptColours && !shot.seen.warnings.length && ![...read.doubts].some(isInDispute)) byId("rule").click();
}

/** @param {Shot} shot */
export function lookAtWindow({ seen }) {
  lookAt(seen.window);
  if (!isZoomed()) lookAt(null);
}

/** @param {Shot} shot */
export function askForColours(shot) {
  album.sampling = { shot, wanted: [...COLOURS], samples: [] };
  lookAtWindow(shot);
  changed();
}

/** @param {string | null} cell Null if the photo has no piece of the colour that is wanted. */
export function sample(cell) {
  const { sampling } = album;
  const colour = sampling?.wanted.shift();
  if (!sampling || !colour) return;
  const { shot, samples, wanted } = sampling;
  if (cell) samples.push([colour, cell]);
  lookAtWindow(shot);
  if (wanted.length) return changed();
  enqueue(async () => {
    const seen = await look(shot, { samples });
    if (album.sampling !== sampling) return;
    if (seen.op === "error") notify(seen.message);
    else {
      album.palette = samples.length ? (seen.reading?.palette ?? null) : null;
      await write({ ...shot, seen }, false);
    }
    if (album.sampling === sampling) askForColours(shot);
  });
}

/** @param {Omit<Shot, "seen" | "framing">} photo @param {Shot["framing"] | undefined} earlier */
export function askForCorners(photo, earlier) {
  frame(photo.canvas, earlier, async (framing) => {
    let complaint = "";
    await enqueue(async () => {
      const seen = await look({ ...photo, framing }, album.palette && { kept: album.palette });
      if (seen.op === "error") return void (complaint = seen.message);
      if (!find("framer", HTMLDialogElement).open) return;
      const shot = { ...photo, framing, seen };
      return piecesOf(shot).length ? write(shot, true) : askForColours(shot);
    });
    return complaint;
  });
}

/** A game that is under way keeps its opening position. */
export const isForAfter = () => Boolean(state.view?.after || state.view?.isBegun);

/** On the start screen, it begins a new file. @param {File} file @param {boolean} isAfter */
async function take(file, isAfter) {
  const isNew = find("start", HTMLDialogElement).open;
  const photo = await scaledDown(file).catch(() => null);
  if (!photo) return (isNew ? complain : notify)(t("not-opened", file.name, t("no-photo")));
  if (isNew && !(await mayLeave())) return;
  if (isNew) await openBlank(file.name.replace(/\.\w+$/, ""));
  if (state.error) return notify(state.error.message);
  if (state.mode !== "setup") {
    state.mode = "setup";
    showTurn(state.view?.after ? state.turn : 0);
  }
  askForCorners({ ...photo, isAfter: isAfter && !isNew }, (shownShot() ?? album.shots.at(-1))?.framing);
}

/** @param {boolean} isAfter */
export function choosePhoto(isAfter) {
  chooser.onchange = () => {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (file) take(file, isAfter);
  };
  chooser.click();
}

/** A photo of the table before the turn is followed by one of the table after it. @param {File[]} files */
export function takeIfPhoto([file, ...more]) {
  const isPhoto = file && !more.length && (file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name));
  if (isPhoto) take(file, isForAfter() || standingShots().length > 0);
  return isPhoto;
}

byId("from-photo").onclick = () => choosePhoto(false);
byId("take-photo").onclick = () => choosePhoto(isForAfter());
watch(() => [state.opened, state.view?.picture.grid.cols, state.view?.picture.grid.rows], () => Object.assign(album, { shots: [], sampling: null, palette: null }));
watch(() => [state.mode, state.turn], () => (album.focus = ""));
watch(() => [state.mode], () => state.mode === "setup" && album.sampling && lookAtWindow(album.sampling.shot));
