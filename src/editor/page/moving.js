// The gestures of Play. What a gesture means is settled in the queue, when the edits before it have landed.
import { tools } from "./board.js";
import { corners, isWithin, offset } from "./cells.js";
import { call } from "./core.js";
import { byId } from "./dom.js";
import { apply, edit, enqueue } from "./edits.js";
import { box, draw, ghost, route, tag } from "./overlay.js";
import { state } from "./state.js";

/** @typedef {import("./board.js").Gesture} Gesture */
/** @typedef {Record<string, import("./api.js").Reachable>} Reach */

const selectLine = byId("select-line");
/** @type {[string, string] | null} */
let line = null;
/** A piece that was clicked, and waits for a click on where it goes. */
let held = "";
/** Tells the gesture that may draw from those that came before it. */
let latest = 0;

/** @param {string} from @param {string} to @param {Reach} reach */
function drawDrag(from, to, reach) {
  const colour = state.view?.pieces[from];
  if (!colour) return draw(to === from ? [] : [box("chosen", from, to)]);
  const way = [to];
  while (way[0] !== from && reach[way[0]]) way.unshift(reach[way[0]].previous);
  const path = to === from ? [] : [route(way), ghost(colour, to), tag(String(reach[to]?.cost ?? "×"), to)];
  draw([...Object.keys(reach).map((cell) => box("reach", cell)), box("chosen", from), ...path]);
}

/** @param {string} cell */
async function click(cell) {
  const { pieces = {}, victims = [], rams = [] } = state.view ?? {};
  const from = held;
  held = "";
  const ram = rams.find(({ head }) => head === cell) ?? rams.find(({ cells, fires }) => fires && cells.includes(cell));
  if (victims.some((victim) => victim.cell === cell)) await apply({ kind: "toggle-victim", cell });
  else if (ram) await apply({ kind: "toggle-ram", head: ram.head, direction: ram.direction });
  else if (pieces[cell]) held = cell === from ? "" : cell;
  else if (from) await apply({ kind: "move", from, to: cell });
}

/** @param {string} from @returns {Gesture} */
function dragPiece(from) {
  const id = latest;
  let [to, reach] = [from, /** @type {Reach} */ ({})];
  enqueue(async () => {
    const answer = state.view?.pieces[from] && (await call({ op: "reach", from }));
    if (answer?.op === "reach") reach = answer.cells;
    if (id === latest) drawDrag(from, to, reach);
  });
  return {
    isDrag: Boolean(state.view?.pieces[from]) || state.pending > 1,
    isCarry: Boolean(state.view?.pieces[from]),
    move: (cell) => drawDrag(from, (to = cell), reach),
    end: (cell) => enqueue(async () => {
      if (cell === from) await click(cell);
      else {
        held = "";
        if (state.view?.pieces[from]) await apply({ kind: "move", from, to: cell });
        else return choose(from, cell);
      }
      if (id === latest && !held) draw([]);
    }),
  };
}

/** @param {string} from @param {string} to */
function choose(from, to) {
  line = corners(from, to);
  selectLine.ariaPressed = "false";
  draw([box("chosen", from, to)]);
}

/** @param {string} from @returns {Gesture} */
function dragSelection(from) {
  draw([box("chosen", from)]);
  return { isDrag: true, move: (cell) => draw([box("chosen", from, cell)]), end: (cell) => choose(from, cell) };
}

/** @param {string} grip @param {[string, string]} range @returns {Gesture} */
function dragLine(grip, [from, to]) {
  /** @param {string} cell @returns {[number, number]} */
  const along = (cell) => {
    const [across, up] = offset(grip, cell);
    return Math.abs(across) > Math.abs(up) ? [across, 0] : [0, up];
  };
  return {
    isDrag: true,
    isCarry: true,
    move: (cell) => draw([box("reach", from, to), box("chosen", from, to, along(cell))]),
    end(cell) {
      draw([]);
      if (cell !== grip) edit({ kind: "move-line", from, to, by: along(cell) });
    },
  };
}

tools.play = {
  begin(cell, isShifted) {
    const range = line;
    line = null;
    latest++;
    if (isShifted || selectLine.ariaPressed === "true") return dragSelection(cell);
    return range && isWithin(cell, range) ? dragLine(cell, range) : dragPiece(cell);
  },
  reset() {
    [line, held] = [null, ""];
    latest++;
  },
};
selectLine.ariaPressed = "false";
selectLine.onclick = () => (selectLine.ariaPressed = String(selectLine.ariaPressed !== "true"));
