import { stroke } from "./cells.js";
import { byId, disc, fill, find, make, offer, toggle } from "./dom.js";
import { edit, enqueue, rearrange, replaceText, showTurn } from "./edits.js";
import { notify } from "./notice.js";
import { box, draw, ghost } from "./overlay.js";
import { tools } from "./pointer.js";
import { gestureOnPhoto } from "./proofing.js";
import { changed, onChange, state, tableAfter, watch } from "./state.js";
import { t } from "./words.js";

/** @type {Record<string, import("./api.js").Brush>} */
const BRUSHES = {
  red: { piece: "red" }, black: { piece: "black" }, silver: { piece: "silver" }, gold: { piece: "gold" },
  "castle-red-black": { castle: "red-black" }, "castle-silver-gold": { castle: "silver-gold" }, village: "village", erase: "erase",
};
const [camp, fragment] = [find("camp", HTMLInputElement), find("fragment", HTMLInputElement)];
const [cols, rows] = [find("cols", HTMLInputElement), find("rows", HTMLInputElement)];
const template = find("template", HTMLSelectElement);
let brush = "red";

/** @param {import("./api.js").Brush} paint */
const colourOf = (paint) => (typeof paint === "object" && "piece" in paint ? paint.piece : null);

/** @param {string} from @param {import("./api.js").Colour} colour @returns {import("./pointer.js").Gesture} */
function dragCamp(from, colour) {
  draw([box("chosen", from)]);
  return { isDrag: true, move: (to) => draw([box("chosen", from, to)]), end: (to) => edit({ kind: "camp", from, to, colour }).then(() => draw([])) };
}

tools.setup = {
  begin(first, isShifted) {
    const onPhoto = gestureOnPhoto();
    if (onPhoto) return onPhoto;
    const [paint, cells, colour] = [brush, [first], colourOf(BRUSHES[brush])];
    if (camp.checked && colour && !tableAfter()) return dragCamp(first, colour);
    const show = () => draw([...new Set(cells)].map((cell) => ghost(paint, cell)));
    show();
    return {
      isDrag: isShifted,
      move(cell) {
        if (paint.startsWith("castle")) cells[0] = cell;
        else cells.push(...stroke(cells[cells.length - 1], cell));
        show();
      },
      end: () => edit({ kind: tableAfter() ? "paint-after" : "paint", cells: [...new Set(cells)], with: BRUSHES[paint] }).then(() => draw([])),
    };
  },
};

byId("size").addEventListener("submit", (event) => {
  event.preventDefault();
  edit({ kind: "size", cols: cols.valueAsNumber, rows: rows.valueAsNumber });
});
fragment.onchange = () => edit({ kind: "fragment", on: fragment.checked });
template.addEventListener("change", () => {
  const chosen = state.templates.find(({ name }) => name === template.value);
  template.value = "";
  if (chosen) enqueue(() => replaceText(chosen.text, "", 0)).then(() => notify(t("started-over")));
});

watch(() => [state.view?.picture.grid.cols, state.view?.picture.grid.rows], () => {
  cols.value = String(state.view?.picture.grid.cols ?? "");
  rows.value = String(state.view?.picture.grid.rows ?? "");
});
onChange(() => {
  const isAfter = Boolean(tableAfter());
  // A turn moves no castle and no village.
  const offered = Object.keys(BRUSHES).filter((each) => !isAfter || each === "erase" || colourOf(BRUSHES[each]));
  if (!offered.includes(brush)) brush = "red";
  fill(byId("tables"), [
    toggle(t("table-before"), "before", !isAfter, () => showTurn(0)),
    toggle(t("table-after"), "after", isAfter, () => rearrange({ kind: "begin-after" })),
  ]);
  byId("before").hidden = isAfter;
  byId("after").hidden = !isAfter;
  byId("dicing").classList.toggle("idle", state.mode === "setup" && !isAfter);
  fill(byId("brushes"), offered.map((each) => {
    const choice = toggle("", each, each === brush, () => {
      brush = each;
      changed();
    });
    choice.append(disc(each), make("span", {}, t(each)));
    return choice;
  }));
  byId("brush-name").textContent = t(brush);
  camp.disabled = !colourOf(BRUSHES[brush]);
  if (!state.pending) fragment.checked = Boolean(state.view?.isFragment);
  offer(template, [["", t("choose")], ...state.templates.filter(({ shelf }) => shelf === "starters" || shelf === "examples").map(({ name, title }) => /** @type {[string, string]} */ ([name, title]))]);
});
