// The dialog in which four handles are dragged onto four cells of a photo.
import { corners, nameOf, placeOf } from "./cells.js";
import { byId, configure, find, make, offer, shape } from "./dom.js";
import { state } from "./state.js";
import { t } from "./words.js";

/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Framing
 * @property {[string, string]} part Its lower left and upper right cells.
 * @property {Point[]} points Their centres and those of the other two, anticlockwise from the first, in shares of the photo.
 */

const dialog = find("framer", HTMLDialogElement);
const [sheet, loupe, net] = [byId("sheet"), find("loupe", HTMLCanvasElement), find("net", SVGSVGElement)];
const limits = ["first-col", "first-row", "last-col", "last-row"].map((id) => find(id, HTMLSelectElement));
const handles = [0, 1, 2, 3].map(() => make("button", { type: "button", className: "handle repeats" }, make("span")));
/** In screen pixels: a press further from every handle than this calls the nearest to it. */
const GRIP = 36;
const LOUPE_POWER = 3;
/** @type {Record<string, Point | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** @type {Point[]} */
let points = [];
let photo = make("canvas");
/** @type {{at: number, offset: Point, pointer: number} | null} */
let held = null;

/** @returns {Framing["part"]} */
function part() {
  const [a, b, c, d] = limits.map(({ value }) => Number(value));
  return corners(nameOf(a, b), nameOf(c, d));
}

/** In the order of the points. @param {Framing["part"]} range */
export function cornerCells([low, high]) {
  const [[a, b], [c, d]] = [placeOf(low), placeOf(high)];
  return [low, nameOf(c, b), high, nameOf(a, d)];
}

/** From places on the board to the photo; null while the handles fold over. */
function perspective() {
  const [[left, bottom], [right, top]] = part().map(placeOf);
  /** @type {(a: Point, b: Point, c: Point) => number} */
  const turn = (a, b, c) => (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
  // Each corner weighs as much as the triangle of the other three.
  const weights = points.map((_, at) => turn(points[(at + 1) % 4], points[(at + 2) % 4], points[(at + 3) % 4]));
  if (left === right || bottom === top || !weights.every((weight) => weight * weights[0] > 0)) return null;
  return (/** @type {Point} */ [col, row]) => {
    const [u, v] = [(col - left) / (right - left), (row - bottom) / (top - bottom)];
    const shares = [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v].map((share, at) => share * weights[at]);
    const whole = shares.reduce((sum, share) => sum + share);
    return [0, 1].map((axis) => shares.reduce((sum, share, at) => sum + share * points[at][axis], 0) / whole).join(" ");
  };
}

/** The grid, the camps and the castles, which fall on the real ones once the handles are right. */
function netShapes() {
  const [project, [[left, bottom], [right, top]]] = [perspective(), part().map(placeOf)];
  if (!project) return [];
  /** @type {(a: number, b: number, c: number, d: number) => string} */
  const outline = (a, b, c, d) => `M${/** @type {Point[]} */ ([[a - 0.5, b - 0.5], [c + 0.5, b - 0.5], [c + 0.5, d + 0.5], [a - 0.5, d + 0.5]]).map(project).join("L")}z`;
  const cols = Array.from({ length: right - left + 1 }, (_, at) => outline(left + at, bottom, left + at, top));
  const rows = Array.from({ length: top - bottom + 1 }, (_, at) => outline(left, bottom + at, right, bottom + at));
  const landmarks = (state.view?.landmarks ?? []).flatMap(([name, [low, high]]) => {
    const [[a, b], [c, d]] = [placeOf(low), placeOf(high)];
    const [w, x, y, z] = [Math.max(a, left), Math.max(b, bottom), Math.min(c, right), Math.min(d, top)];
    return w <= y && x <= z ? [shape("path", { class: "keyline", d: outline(w, x, y, z) }), shape("path", { class: name, d: outline(w, x, y, z) })] : [];
  });
  return [shape("path", { class: "lines", d: [...cols, ...rows].join("") }), ...landmarks];
}

function redraw() {
  net.replaceChildren(...netShapes());
  cornerCells(part()).forEach((cell, at) => {
    const [handle, [x, y]] = [handles[at], points[at]];
    configure(handle, { value: cell, "aria-label": t("corner", cell) });
    Object.assign(handle.style, { left: `${x * 100}%`, top: `${y * 100}%` });
    handle.dataset.side = `${x < 0.5 ? "left" : "right"} ${y < 0.5 ? "top" : "bottom"}`;
    if (handle.firstChild) handle.firstChild.textContent = cell;
  });
}

/** A finger hides the very cell that it is after. @param {number} at @param {Point} point */
function moveHandle(at, point) {
  const [x, y] = (points[at] = /** @type {Point} */ (point.map((share) => Math.max(0, Math.min(share, 1)))));
  redraw();
  loupe.hidden = false;
  byId("lens").dataset.side = x < 0.5 ? "right" : "left";
  const [context, span] = [loupe.getContext("2d"), (loupe.clientWidth / LOUPE_POWER) * (photo.width / sheet.clientWidth)];
  const scale = loupe.width / span;
  context?.resetTransform();
  context?.fillRect(0, 0, loupe.width, loupe.height);
  context?.setTransform(scale, 0, 0, scale, loupe.width / 2, loupe.height / 2);
  context?.drawImage(photo, -x * photo.width, -y * photo.height);
}

/** @param {PointerEvent} event @returns {Point} */
function shareOf({ clientX, clientY }) {
  const { x, y, width, height } = sheet.getBoundingClientRect();
  return [(clientX - x) / width, (clientY - y) / height];
}

sheet.append(...handles);
sheet.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button) return;
  const [x, y] = shareOf(event);
  const distances = points.map(([a, b]) => Math.hypot((a - x) * sheet.clientWidth, (b - y) * sheet.clientHeight));
  const pressed = handles.findIndex((handle) => event.target instanceof Node && handle.contains(event.target));
  const at = pressed < 0 ? distances.indexOf(Math.min(...distances)) : pressed;
  held = { at, offset: pressed >= 0 || distances[at] < GRIP ? [points[at][0] - x, points[at][1] - y] : [0, 0], pointer: event.pointerId };
  sheet.setPointerCapture(event.pointerId);
  moveHandle(at, [x + held.offset[0], y + held.offset[1]]);
});
sheet.addEventListener("pointermove", (event) => {
  const [x, y] = shareOf(event);
  if (held?.pointer === event.pointerId) moveHandle(held.at, [x + held.offset[0], y + held.offset[1]]);
});
// Otherwise a quick drag counts as a fling, and Chromium spends the next tap on stopping it.
sheet.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
sheet.addEventListener("lostpointercapture", ({ target }) => target === sheet && ([held, loupe.hidden] = [null, true]));
handles.forEach((handle, at) => {
  handle.onblur = () => (loupe.hidden = !held);
  handle.onkeydown = (event) => {
    const [arrow, far] = [ARROWS[event.key], event.shiftKey ? 10 : 1];
    if (!arrow) return;
    event.preventDefault();
    moveHandle(at, [points[at][0] + (arrow[0] * far) / sheet.clientWidth, points[at][1] + (arrow[1] * far) / sheet.clientHeight]);
  };
});
for (const limit of limits) limit.onchange = redraw;
byId("turn-board").onclick = () => [(points = [...points.slice(1), points[0]]), redraw()];
byId("framer-close").onclick = () => dialog.close();

/**
 * The dialog stays until `use` has no complaint, or the user gives up.
 * @param {HTMLCanvasElement} picture
 * @param {Framing | undefined} earlier The camera has often not moved since.
 * @param {(framing: Framing) => Promise<string>} use
 */
export function frame(picture, earlier, use) {
  const [{ cols = 1, rows = 1 } = {}, done] = [state.view?.picture.grid, find("framer-done", HTMLButtonElement)];
  const whole = ["a1", nameOf(cols - 1, rows - 1)];
  const chosen = (earlier?.part ?? whole).flatMap(placeOf);
  limits.forEach((limit, at) => {
    offer(limit, Array.from({ length: at % 2 ? rows : cols }, (_, each) => [String(each), at % 2 ? String(each + 1) : nameOf(each, 0).slice(0, -1)]));
    limit.value = String(chosen[at]);
  });
  find("part", HTMLDetailsElement).open = String(part()) !== String(whole);
  points = [...(earlier?.points ?? [[0.2, 0.8], [0.8, 0.8], [0.8, 0.2], [0.2, 0.2]])];
  photo.remove();
  sheet.prepend((photo = picture));
  sheet.style.setProperty("--shape", String(photo.width / photo.height));
  byId("framer-error").textContent = "";
  done.onclick = async () => {
    [done.disabled, done.textContent] = [true, t("working")];
    const complaint = await use({ part: part(), points: [...points] });
    [done.disabled, done.textContent, byId("framer-error").textContent] = [false, t("corners-done"), complaint];
    if (!complaint) dialog.close();
  };
  redraw();
  if (!dialog.open) dialog.showModal();
}
