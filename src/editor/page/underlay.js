// Lays a straightened photo under the board, and marks its doubtful cells.
import { grid } from "./camera.js";
import { offset, placeOf } from "./cells.js";
import { byId, fill, find, shape } from "./dom.js";
import { box } from "./overlay.js";
import { album, readShot, sampling, shownShot } from "./shots.js";

/** Our pieces are so much smaller over a photo, which leaves the real ones in sight. */
const SHRUNK = 0.5;

/** @param {import("./api.js").Seen} seen */
function image({ straightened: href, window: [low, high] }) {
  const [[col, row], [cols, rows]] = [placeOf(low), offset(low, high)];
  return shape("image", { href, x: col, y: -row - rows - 1, width: cols + 1, height: rows + 1, preserveAspectRatio: "none" });
}

/** @param {string} cell */
function doubt(cell) {
  const [col, row] = placeOf(cell);
  return [box("keyline", cell), box("doubt", cell), Object.assign(shape("text", { x: col + 0.86, y: -row - 0.62, "font-size": 0.6 }), { textContent: "?" })];
}

export function showPhoto() {
  const [shot, read, { cell }] = [shownShot(), readShot(), grid()];
  const others = [...(read?.doubts ?? [])].filter((each) => each !== album.focus);
  byId("board").classList.toggle("over-photo", Boolean(shot));
  document.body.classList.toggle("sampling", Boolean(sampling()));
  fill(find("straightened", SVGGElement), shot ? [image(shot.seen)] : []);
  fill(find("doubts", SVGGElement), [...others.flatMap(doubt), ...(read && album.focus ? [box("keyline", album.focus), box("focus", album.focus)] : [])]);
  for (const piece of document.querySelectorAll("#picture [data-layer=pieces] use")) {
    const [x, y] = ["x", "y"].map((axis) => (Number(piece.getAttribute(axis)) + cell / 2) * (1 - SHRUNK));
    if (shot) piece.setAttribute("transform", `translate(${x} ${y}) scale(${SHRUNK})`);
    else piece.removeAttribute("transform");
  }
}
