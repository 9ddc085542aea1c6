// The dialog in which four handles are dragged onto four cells of a photo.
import { clamp, edgesOf, wholeBoard } from "../lib/cells.js";
import { cameraOf } from "../state/game.js";
import { framingOf, shownShot } from "../state/photos.js";
import { state, update, updateDialog } from "../state/store.js";
import { unlessLate } from "./late.js";
import { notify } from "./notice.js";
import { askForColours, piecesOf, readPhoto, writeAndRule } from "./photo.js";
import { enqueue } from "./queue.js";
import { chooseTab } from "./turns.js";

/** @import {Share} from "../lib/perspective.js" */
/** @import {Photo} from "../state/shape.js" */

/** @type {Share[]} */
const USUAL_POINTS = [
  [0.2, 0.8],
  [0.8, 0.8],
  [0.8, 0.2],
  [0.2, 0.2],
];

const framer = () => (state.dialog?.kind === "framer" ? state.dialog : null);

/** The handles begin where they were last, since the camera has often not moved. @param {Photo} photo */
export function framePhoto({ canvas, base64, isAfter }) {
  if (state.doc.error) return notify(state.doc.error.message);
  if (state.activity.kind !== "setup") chooseTab("setup");
  const earlier = (shownShot(state) ?? state.album.shots.at(-1))?.framing;
  const { left, bottom, right, top } = edgesOf(earlier?.part ?? wholeBoard(cameraOf(state).grid));
  update({
    dialog: {
      kind: "framer",
      photo: { canvas, base64, isAfter },
      limits: [left, bottom, right, top],
      points: earlier?.points ?? USUAL_POINTS,
      magnified: null,
      isWorking: false,
      complaint: "",
    },
  });
}

export function frameAgain() {
  const shot = shownShot(state);
  if (shot) framePhoto(shot);
}

/** @param {number} handle @param {Share} point */
export function moveHandle(handle, [x, y]) {
  /** @type {Share} */
  const point = [clamp(x, 0, 1), clamp(y, 0, 1)];
  updateDialog("framer", {
    points: framer()?.points.map((each, index) => (index === handle ? point : each)),
    magnified: handle,
  });
}

export const releaseHandle = () => updateDialog("framer", { magnified: null });

/** @param {string} table "before" or "after" a turn. */
export function chooseTableOfPhoto(table) {
  const photo = framer()?.photo;
  if (photo) updateDialog("framer", { photo: { ...photo, isAfter: table === "after" }, isWorking: false });
}

/** @param {number[]} limits */
export const setPart = (limits) => updateDialog("framer", { limits });

export function turnGrid() {
  const [first, ...others] = framer()?.points ?? USUAL_POINTS;
  updateDialog("framer", { points: [...others, first] });
}

/** The dialog stays until the core has no complaint, or the user gives up. */
export function readFramedPhoto() {
  const dialog = framer();
  if (!dialog) return;
  const framed = { ...dialog.photo, framing: framingOf(dialog) };
  updateDialog("framer", { isWorking: true });
  enqueue(async () => {
    if (framer()?.photo !== dialog.photo) return;
    const { palette } = state.album;
    const seen = await unlessLate(() => framer()?.photo, readPhoto(framed, palette && { kept: palette }));
    if (!seen) return;
    if (seen.op === "error") return updateDialog("framer", { isWorking: false, complaint: seen.message });
    update({ dialog: null });
    const shot = { ...framed, seen };
    await (piecesOf(shot).length ? writeAndRule(shot) : askForColours(shot));
  });
}
