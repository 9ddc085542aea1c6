// The review of the whole game: its graph in the board's place, and its marks in the tab Ask.
import { isReviewing, reviewAnswer, showsGraph } from "../state/computer.js";
import { t } from "../state/words.js";
import { prose } from "./answers.js";
import { button, disc, fill, make, paragraph, set, svgImage } from "./dom.js";

/** @import {Answer} from "../host.js" */
/** @import {State} from "../state/shape.js" */

/**
 * Each turn's strip of the graph leads to it. The list of marks does the same for the keyboard.
 * @param {Answer<"review">} answer
 */
function strips({ reviewed, columns }) {
  const width = columns.length > 1 ? columns[1] - columns[0] : 1;
  return reviewed.map(({ point }, index) =>
    button("review-turn", {
      value: point.turn,
      title: t("turn-number", point.turn),
      tabindex: -1,
      "aria-hidden": "true",
      style: `left: ${100 * Math.max(0, columns[index] - width / 2)}%; width: ${100 * width}%`,
    }),
  );
}

/** @param {Answer<"review">} answer */
function overview({ reviewed, total, lines, marked }) {
  if (!total) return [paragraph(t("nothing-to-review"))];
  const marks = marked.map(({ turn, side, words }) =>
    button("review-turn", { value: turn }, ...side.split("-").map(disc), ` ${t("turn-number", turn)}. ${words}`),
  );
  return [
    reviewed.length < total &&
      make(
        "div",
        { class: "row" },
        make("progress", { max: total, value: reviewed.length }),
        t("reviewed", reviewed.length, total),
      ),
    prose(lines),
    make("div", { id: "marked", class: "list" }, ...marks),
    paragraph(t("review-hint"), "hint"),
  ];
}

/** @param {State} state @param {Answer<"review">} answer */
function waysOn({ doc }, { marked }) {
  const next = marked.find(({ turn }) => Number(turn) > Number(doc.turn));
  return make(
    "div",
    { class: "row" },
    button("clear-answer", { id: "to-graph" }, t("to-graph")),
    button("review-turn", { id: "next-mark", value: next?.turn, disabled: !next }, t("next-mark")),
  );
}

/** @param {State} state */
export function renderReview(state) {
  const answer = isReviewing(state) ? reviewAnswer(state) : null;
  const isOverview = showsGraph(state);
  set("graph", { hidden: !isOverview || answer?.op !== "review" || !answer.total });
  if (answer?.op !== "review") {
    fill("graph");
    return fill("review", answer ? paragraph(answer.message, "bad") : isOverview && paragraph(t("working")));
  }
  fill("graph", isOverview && make("div", {}, svgImage(answer.graph, t("graph")), ...strips(answer)));
  fill("review", ...(isOverview ? overview(answer) : [waysOn(state, answer)]));
}
