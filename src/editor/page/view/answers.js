// An answer or a lesson in the panel: its words, and a way through its pictures.
import { pictureIndex, picturesOffered } from "../state/game.js";
import { t } from "../state/words.js";
import { button, make, paragraph } from "./dom.js";

/** @import {Line} from "../api.js" */
/** @import {State} from "../state/shape.js" */

/** @param {Line[]} lines */
export const prose = (lines, kind = "") =>
  make("div", { class: `words ${kind}` }, ...lines.map(({ role, text }) => paragraph(text, `line-${role}`)));

/** @param {State} state */
export function pictureChooser(state) {
  const pictures = picturesOffered(state);
  const index = pictureIndex(state) ?? 0;
  const { heading = "", words = [] } = pictures[index] ?? {};
  const arrows =
    pictures.length > 1 &&
    make(
      "div",
      { class: "row" },
      button("step-picture", { value: -1, class: "icon repeats", "aria-label": t("previous-picture") }, "‹"),
      make("b", {}, `${index + 1}/${pictures.length} · ${heading}`),
      button("step-picture", { value: 1, class: "icon repeats", "aria-label": t("next-picture") }, "›"),
    );
  return (
    (arrows || words.length > 0) &&
    make("div", { class: "pictures" }, arrows, make("div", {}, ...words.map((text) => paragraph(text))))
  );
}
