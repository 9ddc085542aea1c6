// The board: the core's picture, the layers over and under it, and the part of them that the camera sees.
import { frameOf, isZoomed } from "../lib/camera.js";
import { byId } from "../lib/elements.js";
import { answerPicture, cameraOf, playedView, shownPicture, tableAfter } from "../state/game.js";
import { shownShot } from "../state/photos.js";
import { t } from "../state/words.js";
import { classes, fill, set } from "./dom.js";
import { box, doubtShapes, gestureShapes, straightenedPhoto } from "./overlay.js";
import { rulers } from "./rulers.js";

/** @import {Picture} from "../api.js" */
/** @import {State} from "../state/shape.js" */

/** Our pieces are so much smaller over a photo, which leaves the real ones in sight. */
const SHRUNK = 0.5;

/** A template draws nothing, so parsing into it is cheap. @param {Picture} picture */
function parsed({ svg }) {
  const template = document.createElement("template");
  template.innerHTML = svg.replaceAll(">\n<", "><");
  // A screen reader would take it for the board's name.
  template.content.querySelector("title")?.remove();
  return template.content.firstElementChild;
}

/** @param {Element} svg @param {Picture} picture */
function shrinkPieces(svg, { grid }) {
  for (const piece of svg.querySelectorAll("[data-layer=pieces] use")) {
    const [x, y] = ["x", "y"].map((axis) => (Number(piece.getAttribute(axis)) + grid.cell / 2) * (1 - SHRUNK));
    piece.setAttribute("transform", `translate(${x} ${y}) scale(${SHRUNK})`);
  }
}

/**
 * While Learn waits for its lesson, the file's last picture stays.
 * @param {State} state
 * @param {State} before
 * @param {string} viewBox
 */
function renderPicture(state, before, viewBox) {
  const picture = shownPicture(state);
  if (!picture) {
    if (state.doc.id !== before.doc.id) fill("picture");
    return;
  }
  const isOverPhoto = Boolean(shownShot(state));
  const isSame = picture.svg === shownPicture(before)?.svg && isOverPhoto === Boolean(shownShot(before));
  const svg = isSame ? null : parsed(picture);
  if (!svg) return;
  if (isOverPhoto) shrinkPieces(svg, picture);
  svg.setAttribute("viewBox", viewBox);
  fill("picture", svg);
}

/** @param {State} state @param {State} before */
export function renderBoard(state, before) {
  const { pointing, activity, doc } = state;
  const camera = cameraOf(state);
  const { grid } = camera;
  const { left, top, width, height } = frameOf(camera);
  const viewBox = `${left} ${top} ${width} ${height}`;
  renderPicture(state, before, viewBox);
  for (const svg of byId("board").querySelectorAll("#underlay, #picture > svg, #overlay")) {
    if (svg.getAttribute("viewBox") !== viewBox) svg.setAttribute("viewBox", viewBox);
  }
  const transform = `translate(${grid.left} ${grid.top + grid.rows * grid.cell}) scale(${grid.cell})`;
  for (const layer of ["straightened", "doubts", "gesture", "cursor"]) set(layer, { transform });
  if (shownShot(state)?.seen !== shownShot(before)?.seen) fill("straightened", straightenedPhoto(state));
  fill("doubts", ...doubtShapes(state));
  fill("gesture", ...gestureShapes(state));
  fill("cursor", box("cursor", pointing.cursor));
  fill("rulers", ...rulers(camera));

  const piece = !answerPicture(state) && !tableAfter(state) && playedView(state)?.pieces[pointing.cursor];
  const grab = piece && (activity.kind === "play" || activity.kind === "learn");
  fill("cell", piece ? `${pointing.cursor} · ${t(piece)}` : pointing.cursor);
  set("board", {
    class: classes({ grab, stale: doc.error, keyboard: pointing.isByKeyboard, "over-photo": shownShot(state) }),
  });

  const zoomTitle = t(isZoomed(camera) ? "zoom-whole" : "zoom-action");
  set("zoom", { "aria-pressed": String(isZoomed(camera)), title: zoomTitle, "aria-label": zoomTitle });
}
