import { tools } from "./board.js";
import { stroke } from "./cells.js";
import { byId, disc, fill, find, offer, toggle } from "./dom.js";
import { apply, enqueue, refresh, replaceText } from "./edits.js";
import { notify } from "./notice.js";
import { draw, ghost } from "./overlay.js";
import { changed, onChange, state, watch } from "./state.js";
import { t } from "./words.js";

const BRUSHES = ["red", "black", "silver", "gold", "castle-red-black", "castle-silver-gold", "village", "erase"];
const [cols, rows] = [find("cols", HTMLInputElement), find("rows", HTMLInputElement)];
const template = find("template", HTMLSelectElement);
let brush = "red";

/** @param {import("./state.js").Change} change */
const editSetup = (change) => enqueue(async () => {
  if (state.turn) await refresh(0);
  await apply(change);
});

tools.setup = {
  begin(first, isShifted) {
    const [paint, cells] = [brush, [first]];
    const show = () => draw([...new Set(cells)].map((cell) => ghost(paint, cell)));
    show();
    return {
      isDrag: isShifted,
      move(cell) {
        if (paint.startsWith("castle")) cells[0] = cell;
        else cells.push(...stroke(cells[cells.length - 1], cell));
        show();
      },
      end: () => editSetup({ kind: "paint", cells: [...new Set(cells)], with: paint }).then(() => draw([])),
    };
  },
};

byId("size").addEventListener("submit", (event) => {
  event.preventDefault();
  editSetup({ kind: "size", cols: cols.valueAsNumber, rows: rows.valueAsNumber });
});
template.addEventListener("change", () => {
  const chosen = state.templates.find(({ name }) => name === template.value);
  template.value = "";
  if (chosen) enqueue(() => replaceText(chosen.text, "", 0)).then(() => notify(t("started-over")));
});

watch(() => [state.view?.grid.cols, state.view?.grid.rows], () => {
  cols.value = String(state.view?.grid.cols ?? "");
  rows.value = String(state.view?.grid.rows ?? "");
});
onChange(() => {
  fill(byId("brushes"), BRUSHES.map((each) => {
    const choice = toggle(t(each), each, each === brush, () => {
      brush = each;
      changed();
    });
    choice.prepend(disc(each));
    return choice;
  }));
  offer(template, [["", t("choose")], ...state.templates.map(({ name, title }) => /** @type {[string, string]} */ ([name, title]))]);
});
