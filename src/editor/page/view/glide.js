// The computer's pieces glide along their ways. The board keeps the picture from before the turn meanwhile.
import { offset, placeOf } from "../lib/cells.js";
import { byId } from "../lib/elements.js";
import { replyOf } from "../state/computer.js";

/** @import {Grid} from "../api.js" */
/** @import {Glide, State} from "../state/shape.js" */

/** @type {Animation[]} */
let running = [];

/** @param {Grid} grid @param {string} cell */
function pieceOn(grid, cell) {
  const { col, row } = placeOf(cell);
  const x = grid.left + col * grid.cell;
  const y = grid.top + (grid.rows - 1 - row) * grid.cell;
  return byId("picture").querySelector(`[data-layer=pieces] use[x="${x}"][y="${y}"]`);
}

/** @param {Grid} grid @param {Glide[]} glides */
function animations(grid, glides) {
  /** Where the pieces that have moved began, by where they are. @type {Map<string, string>} */
  const homes = new Map();
  return glides.flatMap(({ way, delay, duration }) => {
    const home = homes.get(way[0]) ?? way[0];
    homes.delete(way[0]);
    homes.set(way[way.length - 1], home);
    const frames = way.map((corner) => {
      const { across, up } = offset(home, corner);
      return { transform: `translate(${across * grid.cell}px, ${-up * grid.cell}px)` };
    });
    return pieceOn(grid, home)?.animate(frames, { delay, duration, fill: "forwards" }) ?? [];
  });
}

/** @param {State} state @param {State} before */
export function renderGlide(state, before) {
  const reply = replyOf(state);
  if (reply === replyOf(before)) return;
  running.forEach((animation) => animation.cancel());
  running = reply?.stage === "gliding" ? animations(reply.picture.grid, reply.glides) : [];
}
