import { corners } from "./cells.js";
import { button, byId, fill, find, offer, toggle } from "./dom.js";
import { edit } from "./edits.js";
import { notify } from "./notice.js";
import { box, draw, route } from "./overlay.js";
import { tools } from "./pointer.js";
import { changed, onChange, state, watch } from "./state.js";
import { t } from "./words.js";

const PENS = ["arrow", "circle", "cross", "area", "label"];
const COLOURS = ["", "blue", "orange", "purple", "yellow"];
const colour = find("colour", HTMLSelectElement);
const moment = find("moment", HTMLSelectElement);
const label = find("label", HTMLInputElement);
let pen = "arrow";

/** @param {string} from @param {string} to */
function markOf(from, to) {
  if (pen === "arrow") return from === to ? { circle: to } : { arrow: `${from}-${to}` };
  if (pen === "area") return { area: corners(from, to).join(":") };
  return pen === "label" ? { label: to, text: label.value } : { [pen]: to };
}

tools.tell = {
  begin(from) {
    draw([box("chosen", from)]);
    return {
      isDrag: pen === "arrow" || pen === "area",
      mayPan: pen !== "arrow" && pen !== "area",
      move: (to) => draw([pen === "arrow" ? route([from, to]) : box("chosen", pen === "area" ? from : to, to)]),
      end(to) {
        draw([]);
        if (pen === "label" && !label.value.trim()) return notify(t("label-first"));
        edit({ kind: "add-mark", mark: { ...markOf(from, to), ...(colour.value && { colour: colour.value }) }, moment: moment.value });
      },
    };
  },
};

moment.onchange = changed;
watch(() => [state.turn, state.file], () => (moment.value = "caption"));
onChange(() => {
  const moves = (state.view?.moves ?? []).map((move, index) => /** @type {[string, string]} */ ([`move-${index}`, t("moment-move", index + 1, move)]));
  offer(moment, [["caption", t("moment-turn")], ...moves, ["result", t("moment-result")]].slice(0, state.turn ? undefined : 1).map(([key, words]) => [key, words]));
  moment.hidden = !state.turn;
  fill(byId("pens"), PENS.map((each) => toggle(t(each), each, each === pen, () => {
    pen = each;
    changed();
    if (pen === "label") label.focus();
  })));
  offer(colour, COLOURS.map((each) => [each, t(each || "usual-colour")]));
  label.hidden = pen !== "label";
  label.placeholder = t("label-text");
  fill(byId("marks"), (state.view?.marks ?? []).map((mark, index) =>
    button(`${mark} ×`, () => edit({ kind: "delete-mark", index }), { "aria-label": t("delete", mark) })));
});
