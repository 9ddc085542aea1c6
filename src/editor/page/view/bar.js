// Roll, End turn and the steps that are left; or, for a referee, who played, the real dice and the question.
import { byId, REAL_DIE_IDS } from "../lib/elements.js";
import { stageOfGame } from "../state/computer.js";
import { listedTurn, playedView, tableAfter } from "../state/game.js";
import { isRefereeing } from "../state/photos.js";
import { t } from "../state/words.js";
import { classes, disc, fill, make, offer, set, shape, toggle } from "./dom.js";

/** @import {TurnView} from "../api.js" */
/** @import {State} from "../state/shape.js" */

const FACES = [["", "—"], ...["1", "2", "3", "4", "5", "6"].map((face) => [face, face])];

/** Its other labels, by the stage of a game against the computer. @type {Record<string, string | undefined>} */
const END_TURN_IN_A_GAME = { due: "let-computer-play", thinking: "stop-computer", moved: "go-on", over: "review-game" };

/** Each face's pips, as places in a square of nine. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @param {number} face */
function die(face) {
  const pips = PIPS[face - 1].map((place) => shape("circle", { cx: place % 3, cy: Math.floor(place / 3), r: 0.38 }));
  return shape("svg", { class: "die", viewBox: "-.9 -.9 3.8 3.8" }, ...pips);
}

/** None if the file gives no faces. @param {TurnView} view */
export const dice = ({ roll }) => roll?.map(die) ?? [];

/** @param {TurnView} view */
const stepsLeft = ({ steps, budget }) => t("steps-left", Math.max(0, budget - steps), budget);

/** @param {TurnView} view @param {string} words */
function meter({ side, steps, budget }, words) {
  const percent = Math.min(100, (100 * steps) / (budget || 1));
  return [
    make("p", { title: t(side) }, ...side.split("-").map(disc), make("span", { id: "steps" }, words)),
    make("div", { class: "meter" }, make("div", { style: `width: ${percent}%` })),
  ];
}

/** @param {string[]} ids The two lists. @param {TurnView} view */
export function offerDice(ids, { roll }) {
  ids.forEach((id, index) => offer(id, FACES, String(roll?.[index] ?? "")));
}

/** @param {State} state */
function renderRefereeing(state) {
  const view = tableAfter(state) && playedView(state);
  byId("refereeing").classList.toggle("idle", !view);
  if (!view) return;
  const sides = ["red-black", "silver-gold"].map((side) => {
    const isOn = view.isSideKnown && view.side === side;
    return toggle(
      "who-played",
      { value: side, isOn, "aria-label": t(side), title: t(side) },
      ...side.split("-").map(disc),
    );
  });
  fill("who-played", ...sides);
  // While an edit is in the queue, the list that asked for it is ahead of the view.
  if (state.queued) return;
  offerDice(REAL_DIE_IDS, view);
}

/** @param {State} state */
export function renderBar(state) {
  const { doc, activity } = state;
  const { view } = doc;
  const disabled = !view || Boolean(doc.error);
  const hasRealDice = isRefereeing(state);
  renderRefereeing(state);
  byId("playing").classList.toggle("idle", hasRealDice && activity.kind === "setup");
  const hasNothingToPress = activity.kind === "ask" || (activity.kind === "setup" && !tableAfter(state));
  byId("bar").classList.toggle("idle", hasRealDice && hasNothingToPress);
  set("roll", { disabled: disabled || hasRealDice, hidden: hasRealDice && !view?.sum });
  const stage = stageOfGame(state);
  set("end-turn", { disabled: disabled || stage === "moving" });
  if (!view || activity.kind === "learn") return fill("budget");

  const isLast = !listedTurn(doc)?.next;
  const isRollDue = isLast && !view.sum && !view.isPass && !hasRealDice;
  const rollTitle = `${view.sum ? t("sum", view.sum) : t("roll")} (R)`;
  fill("roll", ...(view.roll ? dice(view) : [make("span", {}, view.sum ? t("sum", view.sum) : t("roll"))]));
  set("roll", { title: rollTitle, "aria-label": rollTitle, class: classes({ primary: isRollDue }) });

  const endLabel = t(END_TURN_IN_A_GAME[stage ?? ""] ?? (isLast ? "end-turn" : "go-on"));
  const isNextStep = stage ? stage !== "thinking" : isLast && !isRollDue && !view.verdict;
  fill("end-turn", endLabel);
  set("end-turn", { title: `${endLabel} (E)`, class: classes({ primary: isNextStep }) });

  const unrolled = view.steps ? t("steps-unrolled", view.steps) : t("roll-first");
  fill("budget", ...(isRollDue || view.sum || view.steps ? meter(view, view.sum ? stepsLeft(view) : unrolled) : []));
}
