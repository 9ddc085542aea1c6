// The gestures of Play. What a gesture means is settled in the queue, when the edits before it have landed.
import { corners, nearestIn, offset } from "./cells.js";
import { call } from "./core.js";
import { byId } from "./dom.js";
import { apply, edit, enqueue } from "./edits.js";
import { box, draw, ghost, patch, route, sights, tag } from "./overlay.js";
import { tools } from "./pointer.js";
import { played, playedIn, state } from "./state.js";

/** @import {Change} from "./api.js" */
/** @import {Gesture} from "./pointer.js" */
/** @typedef {[string, string]} Range */

const selectLine = byId("select-line");
/** What was tapped or selected, and waits for a tap on where it goes. @type {{piece?: string, line?: Range, corner?: string, reach?: string[]}} */
let hand = {};
/** Tells the gesture that may draw from those that came before it. */
let latest = 0;
/** Only the newest place of a drag is worth asking about. @type {(() => Promise<void>) | null} */
let nextPreview = null;
let isPreviewing = false;

const isSelecting = () => selectLine.getAttribute("aria-pressed") === "true";
/** Before the first turn, either side may begin. @param {string} cell */
function isOwn(cell) {
  const [view, colour] = [played(), played()?.pieces[cell]];
  return Boolean(colour && (!view?.turn || view.side.includes(colour)));
}

function drawHand() {
  const [from, to] = hand.line ?? [hand.piece ?? hand.corner];
  draw(from ? [patch("reach", hand.reach ?? []), box("chosen", from, to)] : []);
}

/** Draws the very move that the core would record, with its cost. @param {Change} change @param {string} to @param {() => Element[]} under */
async function preview(change, to, under) {
  const id = latest;
  nextPreview = async () => {
    const answer = await call({ op: "preview", change }, playedIn());
    if (id !== latest || answer.op === "error") return;
    const ways = answer.ways.map((way) => route(way, answer.isPaidFor ? "" : "unpaid"));
    draw([sights(to), ...under(), ...ways, tag(`${to} · ${answer.cost ?? "×"}`, to)]);
  };
  if (isPreviewing) return;
  isPreviewing = true;
  for (let next; (next = nextPreview); await next()) nextPreview = null;
  isPreviewing = false;
}

/** Along the axis on which the goal is further off. @param {Range} line @param {string} grip @param {string} goal @returns {Change & {kind: "move-line"}} */
function march([from, to], grip, goal) {
  const [across, up] = offset(grip, goal);
  return { kind: "move-line", from, to, by: Math.abs(across) > Math.abs(up) ? [across, 0] : [0, up] };
}

/** @param {string} from */
async function reachOf(from) {
  const answer = played()?.pieces[from] && (await call({ op: "reach", from }, playedIn()));
  return answer?.op === "reach" ? answer.cells : [];
}

/** @param {string} cell @param {string[]} reach */
async function click(cell, reach) {
  const { pieces = {}, victims = [], rams = [] } = played() ?? {};
  const [{ piece, line }, ram] = [hand, rams.find(({ head }) => head === cell)];
  hand = {};
  if (victims.some((victim) => victim.cell === cell) || rams.some(({ pierced }) => pierced.includes(cell))) await apply({ kind: "toggle-victim", cell });
  else if (ram) await apply({ kind: "toggle-ram", head: ram.head, direction: ram.direction });
  else if (pieces[cell] && (isOwn(cell) || !piece)) hand = cell === piece ? {} : { piece: cell, reach };
  else if (line) await apply(march(line, nearestIn(cell, line), cell));
  else if (piece) await apply({ kind: "move", from: piece, to: cell });
}

/** @param {string} from @returns {Gesture} */
function dragPiece(from) {
  const [id, colour] = [latest, played()?.pieces[from]];
  let [to, reach] = [from, /** @type {string[]} */ ([])];
  const under = () => [patch("reach", reach), box("chosen", from)];
  enqueue(async () => {
    reach = await reachOf(from);
    if (id === latest && to === from && colour) draw(under());
  });
  return {
    isDrag: Boolean(colour) || state.pending > 1,
    isCarry: Boolean(colour),
    mayPan: !isOwn(from),
    move(cell) {
      to = cell;
      if (colour) preview({ kind: "move", from, to }, cell, () => [...under(), ghost(colour, cell)]);
      else draw([box("chosen", from, to)]);
    },
    end(cell) {
      const ended = ++latest;
      enqueue(async () => {
        if (cell === from) await click(cell, reach);
        else if (played()?.pieces[from]) await apply({ kind: "move", from, to: cell }).then(() => (hand = {}));
        else hand = { line: corners(from, cell) };
        if (ended === latest) drawHand();
      });
    },
  };
}

/** By one drag, or by a tap on each end. @param {string} first @returns {Gesture} */
function dragSelection(first) {
  const from = hand.corner ?? first;
  draw([box("chosen", from, first)]);
  return {
    isDrag: true,
    move: (cell) => draw([box("chosen", from, cell)]),
    end(cell) {
      hand = cell === from && !hand.corner && isSelecting() ? { corner: from } : { line: corners(from, cell) };
      selectLine.setAttribute("aria-pressed", String(Boolean(hand.corner)));
      drawHand();
    },
  };
}

/** @param {string} grip @param {Range} line @returns {Gesture} */
function dragLine(grip, line) {
  return {
    isDrag: true,
    isCarry: true,
    move(cell) {
      const change = march(line, grip, cell);
      preview(change, cell, () => [box("reach", ...line), box("chosen", ...line, change.by)]);
    },
    end(cell) {
      [hand, latest] = [{}, latest + 1];
      draw([]);
      if (cell !== grip) edit(march(line, grip, cell));
    },
  };
}

tools.play = {
  begin(cell, isShifted) {
    latest++;
    if (isShifted || isSelecting()) return dragSelection(cell);
    return hand.line && nearestIn(cell, hand.line) === cell ? dragLine(cell, hand.line) : dragPiece(cell);
  },
  skip(cell) {
    const id = ++latest;
    drawHand();
    enqueue(async () => {
      if (cell && isOwn(cell) && !isSelecting() && !hand.line) hand = { piece: cell, reach: await reachOf(cell) };
      if (id === latest) drawHand();
    });
  },
  reset() {
    [hand, latest] = [{}, latest + 1];
  },
};
selectLine.setAttribute("aria-pressed", "false");
selectLine.onclick = () => {
  selectLine.setAttribute("aria-pressed", String(!isSelecting()));
  hand = {};
  drawHand();
};
