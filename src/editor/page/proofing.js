// Set up while a photo lies under the board: pointing out the colours, and correcting what was read.
import { lookAt } from "./camera.js";
import { nearestIn, placeOf } from "./cells.js";
import { button, byId, configure, disc, fill, make, toggle } from "./dom.js";
import { apply, enqueue, showTurn } from "./edits.js";
import { notify } from "./notice.js";
import { askForColours, askForCorners, choosePhoto, COLOURS, isForAfter, lookAtWindow, sample } from "./photo.js";
import { album, pieceOn, readShot, sampling, shownShot, standingShots } from "./shots.js";
import { changed, onChange, state } from "./state.js";
import { t } from "./words.js";

/** @import {Colour} from "./api.js" */
/** @import {ReadShot} from "./shots.js" */

const LONGEST_LIST = 12;

/** @param {string} cell @param {(now: Colour | null) => Colour | null} choose @param {ReadShot} shot */
const correct = (shot, cell, choose) => enqueue(async () => {
  const now = pieceOn(shot, cell);
  const piece = choose(now);
  if (piece === now || await apply({ kind: shot.isAfter ? "paint-after" : "paint", cells: [cell], with: piece ? { piece } : "erase" })) shot.doubts.delete(cell);
});

/** @param {string} cell */
const isCastle = (cell) => state.view?.landmarks.some(([name, range]) => name.includes("-") && nearestIn(cell, range) === cell);

/** It gives the cell the next likeliest thing. @param {string} cell */
function tap(cell) {
  const [shot, shown] = [readShot(), shownShot()];
  const ranking = shot?.seen.reading?.rankings[cell];
  if (shown && nearestIn(cell, shown.seen.window) !== cell) return notify(t("outside-photo", cell));
  if (!album.sampling?.samples.some(([, taken]) => taken === cell) && !isCastle(cell)) sample(cell);
  if (!shot || !ranking) return;
  album.focus = cell;
  correct(shot, cell, (now) => ranking[(ranking.indexOf(now) + 1) % ranking.length]);
}

/** @returns {import("./pointer.js").Gesture | undefined} */
export const gestureOnPhoto = () => shownShot() && { isDrag: false, mayPan: true, end: tap };

/** The nearest first, so that the board hardly moves. @param {ReadShot} shot */
function nextDoubt(shot) {
  const [col, row] = placeOf(album.focus || "a1");
  const distance = (/** @type {string} */ cell) => Math.hypot(placeOf(cell)[0] - col, placeOf(cell)[1] - row);
  album.focus = [...shot.doubts].sort((a, b) => distance(a) - distance(b))[0] ?? "";
  if (album.focus) lookAt([album.focus, album.focus]);
  else lookAtWindow(shot);
  changed();
}

/** Like every button here, it acts on the photo that is shown when it is pressed. @param {string} id @param {(shot: ReadShot) => unknown} act */
const action = (id, act, className = "") => button(t(id), () => {
  const shot = readShot();
  if (shot) act(shot);
}, { id, className });

/** @param {Colour | null} piece */
async function answer(piece) {
  const [shot, cell] = [readShot(), album.focus];
  if (!shot || !cell) return;
  const wasDoubtful = shot.doubts.has(cell);
  await correct(shot, cell, () => piece);
  if (wasDoubtful && album.focus === cell) nextDoubt(shot);
}

/** @param {ReadShot} shot */
function choices(shot) {
  const choice = (/** @type {Colour | null} */ piece) => {
    const each = toggle("", piece ?? "erase", piece === pieceOn(shot, album.focus), () => answer(piece));
    each.append(disc(piece ?? "erase"));
    return configure(each, { className: "icon repeats", "aria-label": t(piece ?? "no-piece"), title: t(piece ?? "no-piece") });
  };
  return make("div", { id: "holds", className: "row" }, make("b", {}, t("what-is-on", album.focus)), ...[...COLOURS, null].map(choice));
}

/** @param {ReadShot} shot */
function proofing(shot) {
  const { size } = shot.doubts;
  const check = size ? [action("check-doubts", nextDoubt, "primary")] : [];
  const onward = shot.isAfter ? action("rule-now", () => byId("rule").click(), size ? "" : "primary") : action("photo-after", () => choosePhoto(true), size ? "" : "primary");
  return [
    ...(album.focus ? [choices(shot)] : []),
    make("p", { role: "status" }, size ? t("doubts", size) : t("no-doubts")),
    make("div", { className: "row" }, ...check, onward),
    make("div", { className: "chips" },
      action("redo-corners", (shown) => askForCorners(shown, shown.framing)),
      action("redo-colours", askForColours),
      action("another-photo", ({ isAfter }) => choosePhoto(isAfter)),
      action("close-photo", (shown) => [(album.shots = album.shots.filter(({ turn }) => turn !== shown.turn)), changed()])),
  ];
}

/** @param {NonNullable<typeof album.sampling>} sampling */
function pointing({ wanted: [colour], samples }) {
  if (!colour) return [make("p", { role: "status" }, t("working"))];
  /** @type {(id: string, act: (shot: import("./shots.js").Shot) => unknown) => HTMLElement} */
  const step = (id, act) => button(t(id), () => album.sampling && act(album.sampling.shot), { id });
  return [
    make("p", { id: "wanted", role: "status" }, disc(colour), t(`tap-${colour}`)),
    make("div", { className: "chips" },
      Object.assign(step("no-such-colour", () => sample(null)), { className: "repeats" }),
      samples.length ? step("colours-anew", askForColours) : step("redo-corners", (shot) => askForCorners(shot, shot.framing)),
      step("cancel", () => [(album.sampling = null), changed()])),
  ];
}

/** An answer says what it rests on, and what it did not look at. */
function caveat() {
  const cells = [...new Set(standingShots().flatMap(({ doubts }) => [...doubts]))];
  const named = cells.slice(0, LONGEST_LIST).join(", ") + (cells.length > LONGEST_LIST ? "…" : "");
  const words = make("p", { className: cells.length ? "verdict" : "hint" }, cells.length ? t("unchecked", named) : t("rests-on-photos"));
  return standingShots().length ? [words, button(t(cells.length ? "check-doubts" : "to-photo"), backToPhoto, { id: "back-to-photo" })] : [];
}

function backToPhoto() {
  const shot = standingShots().find(({ doubts }) => doubts.size) ?? standingShots().at(-1);
  if (!shot) return;
  state.mode = "setup";
  showTurn(shot.turn);
  enqueue(() => {}).then(() => nextDoubt(shot));
}

onChange(() => {
  const [shown, shot] = [shownShot(), readShot()];
  document.body.classList.toggle("shows-photo", Boolean(shown));
  document.body.classList.toggle("rules-on-tables", state.mode === "ask" && Boolean(state.view?.after) && !state.view?.moves.length);
  byId("take-photo").textContent = t(isForAfter() ? "photo-after" : "from-photo");
  const pointed = sampling();
  // Those of an earlier reading were about other samples.
  const warnings = (pointed?.shot.seen.reading ? [] : shown?.seen.warnings ?? []).map((words) => make("p", { className: "verdict" }, words));
  const work = pointed ? pointing(pointed) : shot ? proofing(shot) : [];
  fill(byId("proofing"), album.focus ? [...work, ...warnings] : [...warnings, ...work]);
  fill(byId("caveat"), caveat());
});
