// The tab Ask.
import { byId } from "../lib/elements.js";
import { isReviewing, showsGraph } from "../state/computer.js";
import { isAboutPiece, showsRuling } from "../state/game.js";
import { t } from "../state/words.js";
import { pictureChooser, prose } from "./answers.js";
import { button, command, fill, make, offer, paragraph, scrollPanelTo, toggle } from "./dom.js";

/** @import {Line, Place} from "../api.js" */
/** @import {Answer} from "../host.js" */
/** @import {Asking, State} from "../state/shape.js" */

const QUESTIONS = ["explain", "dispute", "threat", "kill", "most", "defend", "best", "review"];
const WITH_A_ROLL = ["most", "defend", "best"];
const SUMS = Array.from({ length: 11 }, (_, index) => String(index + 2));
const USUAL_SUM = 7;
const MOST_DOUBTS_NAMED = 12;

/** An answer says what it did not look at. A ruling names its own doubts. @param {State} state */
function caveat(state) {
  const { unchecked = [], isKnownByTables } = state.doc.view ?? {};
  const doubts = [...new Set(unchecked.flatMap(({ cells }) => cells))];
  const named = doubts.slice(0, MOST_DOUBTS_NAMED).join(", ") + (doubts.length > MOST_DOUBTS_NAMED ? "…" : "");
  const isRuling = showsRuling(state);
  const hasWayBack = doubts.length > 0 || (isRuling && isKnownByTables);
  return make(
    "div",
    { id: "caveat", class: "row" },
    doubts.length > 0 && !isRuling && paragraph(t("unchecked", named), "verdict"),
    isRuling && command("send-ruling", { class: "primary" }),
    hasWayBack && button("back-to-table", { id: "back-to-table" }, t(doubts.length ? "check-doubts" : "to-table")),
  );
}

/**
 * On a phone only the top is in sight, so the answer itself comes first, and its reasons after the buttons.
 * @param {State} state
 * @param {Answer<"ask">} answer
 */
function answered(state, { lines, pictures, plan }) {
  const playButton = plan && command("play-plan", { class: "primary" });
  // The board shows the better turn in place of the real one, and the name of its picture has to say so at once.
  if (isReviewing(state) && plan) {
    const [mark, details, smallPrint] = [lines.slice(0, 1), lines.slice(1, -1), lines.slice(-1)].map((it) => prose(it));
    return [mark, pictureChooser(state), details, playButton, smallPrint, caveat(state)];
  }
  const isReason = (/** @type {Line} */ { role }) => (pictures.length > 1 ? role !== "lead" : role === "section");
  const reasons = showsRuling(state) ? lines.findIndex(isReason) : -1;
  const split = reasons < 0 ? lines.length : reasons;
  return [prose(lines.slice(0, split)), playButton, pictureChooser(state), caveat(state), prose(lines.slice(split))];
}

/** The opening position has no turn that another could follow. @param {State} state @param {Place} place */
const placeName = ({ doc }, place) => (doc.turn ? `place-${place}` : "place-first");

/** @param {State} state @param {Asking} asking */
function output(state, { wish, answer }) {
  if (answer?.op === "ask") return answered(state, answer);
  if (answer) return [paragraph(answer.message, "bad")];
  return wish ? [paragraph(t("working")), button("clear-answer", {}, t("cancel"))] : [];
}

/**
 * The call for a tap stands right under its question, since on a phone the end of the list is out of sight.
 * @param {State} state @param {Asking} asking
 */
function questions({ tools }, { wish }) {
  const isPieceWanted = isAboutPiece(tools.question) && !wish;
  return QUESTIONS.flatMap((kind) => [
    toggle("choose-question", { value: kind, isOn: kind === tools.question }, t(kind)),
    kind === tools.question && isPieceWanted && paragraph(t("pick-piece"), "hint"),
  ]);
}

/** @param {State} state @param {State} before */
export function renderAsk(state, before) {
  const { activity, tools } = state;
  if (activity.kind !== "ask") return fill("answer");
  const answer = activity.answer?.op === "ask" ? activity.answer : null;
  fill("questions", ...questions(state, activity));
  fill("answer", ...output(state, activity));
  fill(
    "places",
    ...(answer?.places ?? []).map(([place, side]) =>
      toggle("ask-at", { value: place, isOn: place === answer?.place }, t(placeName(state, place), t(side))),
    ),
  );
  offer(
    "most-roll",
    SUMS.map((sum) => [sum, sum]),
    String(answer?.roll ?? activity.wish?.roll ?? state.doc.view?.sum ?? USUAL_SUM),
  );
  byId("most-roll").parentElement?.toggleAttribute("hidden", !WITH_A_ROLL.includes(tools.question));
  const isNew = activity.answer && (before.activity.kind !== "ask" || before.activity.answer !== activity.answer);
  const isReviewNew = showsGraph(state) && !showsGraph(before);
  if (isNew || isReviewNew) scrollPanelTo(byId("answering"));
}
