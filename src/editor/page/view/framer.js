// The dialog in which four handles are dragged onto four cells of a photo.
import { colName, cornersOf, edgesOf, wholeBoard } from "../lib/cells.js";
import { byId, find, LIMIT_IDS } from "../lib/elements.js";
import { projection } from "../lib/perspective.js";
import { cameraOf } from "../state/game.js";
import { framingOf } from "../state/photos.js";
import { t } from "../state/words.js";
import { fill, make, offer, set, shape, toggle } from "./dom.js";

/** @import {Framing, Share} from "../lib/perspective.js" */
/** @import {FramerDialog, State} from "../state/shape.js" */

const LOUPE_POWER = 3;

/** @param {number} first @param {number} last */
const numbersFrom = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/**
 * The grid, the camps and the castles, which fall on the real ones once the handles are right.
 * @param {State} state
 * @param {Framing} framing
 */
function net({ doc }, framing) {
  const project = projection(framing);
  if (!project) return [];
  const part = edgesOf(framing.part);
  /** @param {ReturnType<typeof edgesOf>} edges */
  const outline = ({ left, bottom, right, top }) => {
    const corners = [
      project(left - 0.5, bottom - 0.5),
      project(right + 0.5, bottom - 0.5),
      project(right + 0.5, top + 0.5),
      project(left - 0.5, top + 0.5),
    ];
    return `M${corners.join("L")}z`;
  };
  const cols = numbersFrom(part.left, part.right).map((col) => outline({ ...part, left: col, right: col }));
  const rows = numbersFrom(part.bottom, part.top).map((row) => outline({ ...part, bottom: row, top: row }));
  const landmarks = (doc.view?.landmarks ?? []).flatMap(([name, range]) => {
    const { left, bottom, right, top } = edgesOf(range);
    const seen = {
      left: Math.max(left, part.left),
      bottom: Math.max(bottom, part.bottom),
      right: Math.min(right, part.right),
      top: Math.min(top, part.top),
    };
    if (seen.left > seen.right || seen.bottom > seen.top) return [];
    return [shape("path", { class: "keyline", d: outline(seen) }), shape("path", { class: name, d: outline(seen) })];
  });
  return [shape("path", { class: "lines", d: [...cols, ...rows].join("") }), ...landmarks];
}

/** @param {string} cell @param {Share} point @param {number} index */
function handle(cell, [x, y], index) {
  const attributes = {
    id: `handle-${index}`,
    type: "button",
    class: "handle repeats",
    value: cell,
    style: `left: ${x * 100}%; top: ${y * 100}%`,
    "data-side": `${x < 0.5 ? "left" : "right"} ${y < 0.5 ? "top" : "bottom"}`,
    "aria-label": t("corner", cell),
  };
  return make("button", attributes, make("span", {}, cell));
}

/**
 * A finger hides the very cell that it is after.
 * @param {HTMLCanvasElement} photo
 * @param {Share} point
 */
function drawLoupe(photo, [x, y]) {
  const loupe = find("loupe", HTMLCanvasElement);
  const context = loupe.getContext("2d");
  if (!context) return;
  const photoPixelsSeen = (loupe.clientWidth / LOUPE_POWER) * (photo.width / byId("sheet").clientWidth);
  const scale = loupe.width / photoPixelsSeen;
  set("lens", { "data-side": x < 0.5 ? "right" : "left" });
  context.resetTransform();
  context.fillRect(0, 0, loupe.width, loupe.height);
  context.setTransform(scale, 0, 0, scale, loupe.width / 2, loupe.height / 2);
  context.drawImage(photo, -x * photo.width, -y * photo.height);
}

/** @param {State} state @param {FramerDialog} dialog @param {State} before */
export function renderFramer(state, dialog, before) {
  const { canvas } = dialog.photo;
  const { grid } = cameraOf(state);
  const framing = framingOf(dialog);
  if (before.dialog?.kind !== "framer" || before.dialog.photo.canvas !== canvas) {
    byId("photo").replaceChildren(canvas);
    byId("sheet").style.setProperty("--shape", String(canvas.width / canvas.height));
    set("part", { open: String(framing.part) !== String(wholeBoard(grid)) });
  }
  const cols = numbersFrom(0, grid.cols - 1).map((col) => [String(col), colName(col)]);
  const rows = numbersFrom(0, grid.rows - 1).map((row) => [String(row), String(row + 1)]);
  LIMIT_IDS.forEach((id, index) => offer(id, id.endsWith("col") ? cols : rows, String(dialog.limits[index])));
  // A game that is under way keeps its opening position, and an empty board has no turn to follow.
  const hasChoice = !state.doc.view?.isBegun && Object.keys(state.doc.view?.pieces ?? {}).length > 0;
  const tables = (hasChoice ? ["before", "after"] : []).map((table) =>
    toggle("photo-of", { value: table, isOn: dialog.photo.isAfter === (table === "after") }, t(`photo-of-${table}`)),
  );
  fill("photo-of", ...tables);
  fill("net", ...net(state, framing));
  fill("handles", ...cornersOf(framing.part).map((cell, index) => handle(cell, dialog.points[index], index)));
  set("loupe", { hidden: dialog.magnified === null });
  if (dialog.magnified !== null) drawLoupe(canvas, dialog.points[dialog.magnified]);
  fill("framer-error", dialog.complaint);
  fill("framer-done", t(dialog.isWorking ? "working" : "corners-done"));
  set("framer-done", { disabled: dialog.isWorking });
}
