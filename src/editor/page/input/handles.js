// Drags the four handles on a photo, by pointer or by keys.
import { moveHandle, releaseHandle } from "../actions/framing.js";
import { byId } from "../lib/elements.js";
import { state } from "../state/store.js";
import { ARROWS } from "./keys.js";

/** @import {Share} from "../lib/perspective.js" */

/** A press further than this from every handle calls the nearest to it. */
const GRIP_PIXELS = 36;
const PIXELS_WITH_SHIFT = 10;

/**
 * The handle in hand, and how far from the pointer it was gripped.
 * @type {{handle: number, pointer: number, offset: Share} | null}
 */
let held = null;

const points = () => (state.dialog?.kind === "framer" ? state.dialog.points : []);

/** -1 if it is on none. @param {Event} event */
const handleOf = ({ target }) =>
  [...byId("handles").children].findIndex((handle) => target instanceof Node && handle.contains(target));

/** @param {PointerEvent} event @returns {Share} */
function shareOf({ clientX, clientY }) {
  const { x, y, width, height } = byId("sheet").getBoundingClientRect();
  return [(clientX - x) / width, (clientY - y) / height];
}

/** @param {PointerEvent} event */
function onMove(event) {
  if (held?.pointer !== event.pointerId) return;
  const [x, y] = shareOf(event);
  moveHandle(held.handle, [x + held.offset[0], y + held.offset[1]]);
}

/** @param {PointerEvent} event */
function onDown(event) {
  if (!event.isPrimary || event.button || !points().length) return;
  const sheet = byId("sheet");
  const [x, y] = shareOf(event);
  const distances = points().map((point) =>
    Math.hypot((point[0] - x) * sheet.clientWidth, (point[1] - y) * sheet.clientHeight),
  );
  const pressed = handleOf(event);
  const handle = pressed < 0 ? distances.indexOf(Math.min(...distances)) : pressed;
  const isGripped = pressed >= 0 || distances[handle] < GRIP_PIXELS;
  const point = points()[handle];
  held = { handle, pointer: event.pointerId, offset: isGripped ? [point[0] - x, point[1] - y] : [0, 0] };
  sheet.setPointerCapture(event.pointerId);
  onMove(event);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const arrow = ARROWS[event.key];
  const handle = handleOf(event);
  if (!arrow || handle < 0) return;
  const { clientWidth, clientHeight } = byId("sheet");
  const pixels = event.shiftKey ? PIXELS_WITH_SHIFT : 1;
  const [x, y] = points()[handle];
  event.preventDefault();
  moveHandle(handle, [x + (arrow.across * pixels) / clientWidth, y - (arrow.up * pixels) / clientHeight]);
}

export function listenToHandles() {
  const sheet = byId("sheet");
  sheet.addEventListener("pointerdown", onDown);
  sheet.addEventListener("pointermove", onMove);
  sheet.addEventListener("keydown", onKey);
  sheet.addEventListener("focusout", () => held || releaseHandle());
  sheet.addEventListener("lostpointercapture", ({ target }) => {
    if (target !== sheet) return;
    held = null;
    releaseHandle();
  });
  // Otherwise a quick drag counts as a fling, and Chromium spends the next tap on stopping it.
  sheet.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
}
