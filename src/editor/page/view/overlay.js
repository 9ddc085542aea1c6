// What is drawn over and under the core's picture. A unit is a cell, and rows go up from the board's bottom edge.
import { cellPixels, frameOf } from "../lib/camera.js";
import { clamp, edgesOf, offset, placeOf, rangeAround } from "../lib/cells.js";
import { brushOf, cameraOf, playedView } from "../state/game.js";
import { doubtsOf, focusOf, readShot, shownShot } from "../state/photos.js";
import { shape } from "./dom.js";

/** @import {Camera} from "../lib/camera.js" */
/** @import {Gesture, Pointing, State} from "../state/shape.js" */

const TAG_PIXELS = 18;
const TAG_CLEARANCE_PIXELS = 30;
/** Half a letter's width, as a share of its height. */
const HALF_LETTER = 0.33;

/** @param {string} cell */
function centre(cell) {
  const { col, row } = placeOf(cell);
  return { x: col + 0.5, y: -row - 0.5 };
}

/** @param {string[]} cells */
function rectAround(cells) {
  const { left, bottom, right, top } = edgesOf(rangeAround(cells));
  return { x: left, y: -top - 1, width: right - left + 1, height: top - bottom + 1 };
}

/** @param {string} kind @param {string[]} cells */
export const box = (kind, ...cells) => shape("rect", { class: kind, ...rectAround(cells) });

/** @param {string} colour @param {string} cell */
const ghost = (colour, cell) =>
  shape("circle", { class: `ghost ${colour}`, cx: centre(cell).x, cy: centre(cell).y, r: 0.4 });

/** @param {string[]} cells */
const route = (cells, kind = "") =>
  shape("polyline", {
    class: `route ${kind}`,
    points: cells
      .map(centre)
      .map(({ x, y }) => `${x},${y}`)
      .join(" "),
  });

/**
 * A cell's row and column, by which it is found under a finger.
 * @param {Camera} camera
 * @param {string} cell
 */
function sights({ grid }, cell) {
  const { col, row } = placeOf(cell);
  return shape("path", {
    class: "sights",
    d: `M${col} 0h1v${-grid.rows}h-1zM0 ${-row}h${grid.cols}v-1h${-grid.cols}z`,
  });
}

/**
 * It sits clear of the finger, above it if there is room, and has the same size at any zoom.
 * @param {Camera} camera
 * @param {string} words
 * @param {string} cell
 */
function tag(camera, words, cell) {
  const { grid } = camera;
  const frame = frameOf(camera);
  const left = (frame.left - grid.left) / grid.cell;
  const right = left + frame.width / grid.cell;
  const top = (frame.top - grid.top) / grid.cell - grid.rows;
  const height = TAG_PIXELS / cellPixels(camera);
  const halfWidth = words.length * height * HALF_LETTER;
  const clearance = 0.5 + TAG_CLEARANCE_PIXELS / cellPixels(camera);
  const { x, y } = centre(cell);
  const inwards = x < (left + right) / 2 ? 1 : -1;
  const place =
    y - clearance - height > top ? { x, y: y - clearance } : { x: x + inwards * (halfWidth + clearance), y: y + 0.4 };
  return shape(
    "text",
    { x: clamp(place.x, left + halfWidth, right - halfWidth), y: place.y, "font-size": height },
    words,
  );
}

/** @param {Pointing} pointing @param {string} cell */
function piecePickedUp({ reach }, cell) {
  const cells = reach?.from === cell ? reach.cells : [];
  const squares = cells.map(placeOf).map(({ col, row }) => `M${col} ${-row}h1v-1h-1z`);
  return [shape("path", { class: "reach", d: squares.join("") }), box("chosen", cell)];
}

/** @param {Pointing} pointing */
function inHand(pointing) {
  const { hand } = pointing;
  if (hand?.kind === "piece") return piecePickedUp(pointing, hand.cell);
  if (hand?.kind === "line") return [box("chosen", ...hand.range)];
  return hand?.corner ? [box("chosen", hand.corner)] : [];
}

/** The very move that the core would record, with its cost. @param {State} state */
function previewed(state) {
  const { preview } = state.pointing;
  if (!preview) return [];
  const { to, ways, cost, isPaidFor } = preview;
  const routes = ways.map((way) => route(way, isPaidFor ? "" : "unpaid"));
  return [sights(cameraOf(state), to), ...routes, tag(cameraOf(state), `${to} · ${cost ?? "×"}`, to)];
}

/** @param {State} state @param {Gesture} gesture */
function draggedPiece(state, { from, to }) {
  const colour = playedView(state)?.pieces[from];
  if (!colour) return from === to ? inHand(state.pointing) : [box("chosen", from, to)];
  return [...piecePickedUp(state.pointing, from), from !== to && ghost(colour, to), ...previewed(state)];
}

/**
 * It goes along the axis on which the finger is further off.
 * @param {State} state
 * @param {Gesture} gesture
 */
function draggedLine(state, { from, to }) {
  const { hand } = state.pointing;
  if (hand?.kind !== "line") return [];
  const { across, up } = offset(from, to);
  const transform = Math.abs(across) > Math.abs(up) ? `translate(${across} 0)` : `translate(0 ${-up})`;
  return [box("reach", ...hand.range), shape("g", { transform }, box("chosen", ...hand.range)), ...previewed(state)];
}

/** @param {State} state */
export function gestureShapes(state) {
  const { pointing, tools } = state;
  const { gesture, hand } = pointing;
  if (!gesture) return inHand(pointing);
  const { from, to, trail } = gesture;
  switch (gesture.kind) {
    case "piece":
      return draggedPiece(state, gesture);
    case "line":
      return draggedLine(state, gesture);
    case "selection":
      return [box("chosen", (hand?.kind === "selecting" && hand.corner) || from, to)];
    case "camp":
      return [box("chosen", from, to)];
    case "paint": {
      const brush = brushOf(state);
      return (brush.startsWith("castle") ? [to] : [...new Set(trail)]).map((cell) => ghost(brush, cell));
    }
    case "mark":
      if (tools.pen === "arrow" && from !== to) return [route([from, to])];
      return [box("chosen", tools.pen === "area" ? from : to, to)];
    case "look":
    case "ask":
    case "proof":
      return [];
  }
}

/** @param {State} state */
export function straightenedPhoto(state) {
  const seen = shownShot(state)?.seen;
  return seen && shape("image", { href: seen.straightened, ...rectAround(seen.window), preserveAspectRatio: "none" });
}

/** @param {State} state */
export function doubtShapes(state) {
  const cells = doubtsOf(state);
  if (!cells.length && !readShot(state)) return [];
  const focus = focusOf(state);
  const doubts = cells
    .filter((cell) => cell !== focus)
    .flatMap((cell) => {
      const { x, y } = centre(cell);
      return [
        box("keyline", cell),
        box("doubt", cell),
        shape("text", { x: x + 0.36, y: y - 0.12, "font-size": 0.6 }, "?"),
      ];
    });
  return focus ? [...doubts, box("keyline", focus), box("focus", focus)] : doubts;
}
