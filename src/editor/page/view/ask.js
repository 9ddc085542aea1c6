// The tab Ask.
import { byId } from "../lib/elements.js";
import { standingShots } from "../state/photos.js";
import { t } from "../state/words.js";
import { pictureChooser, prose } from "./answers.js";
import { button, command, fill, offer, paragraph, scrollPanelTo, toggle } from "./dom.js";

/** @import {Answer} from "../host.js" */
/** @import {Asking, State} from "../state/shape.js" */

const QUESTIONS = ["explain", "dispute", "threat", "kill", "most", "defend"];
const SUMS = Array.from({ length: 11 }, (_, index) => String(index + 2));
const USUAL_SUM = 7;
const MOST_DOUBTS_NAMED = 12;

/** An answer says what it rests on, and what it did not look at. @param {State} state */
function caveat(state) {
  const shots = standingShots(state);
  if (!shots.length) return [];
  const doubts = [...new Set(shots.flatMap((shot) => shot.doubts))];
  const named = doubts.slice(0, MOST_DOUBTS_NAMED).join(", ") + (doubts.length > MOST_DOUBTS_NAMED ? "…" : "");
  return [
    doubts.length ? paragraph(t("unchecked", named), "verdict") : paragraph(t("rests-on-photos"), "hint"),
    button("back-to-photo", { id: "back-to-photo" }, t(doubts.length ? "check-doubts" : "to-photo")),
  ];
}

/**
 * On a phone only the top is in sight, so the answer itself comes first, and its reasons after the pictures.
 * @param {State} state
 * @param {Answer<"ask">} answer
 */
function answered(state, { lines, pictures, plan }) {
  const isSplit = lines[0]?.role === "lead" && pictures.length > 1;
  const leads = isSplit ? lines.findLastIndex(({ role }) => role === "lead") + 1 : lines.length;
  return [
    prose(lines.slice(0, leads)),
    plan && command("play-plan", { class: "primary" }),
    pictureChooser(state),
    prose(lines.slice(leads)),
  ];
}

/** @param {State} state @param {Asking} asking */
function output(state, { wish, answer }) {
  if (answer?.op === "ask") return answered(state, answer);
  if (answer) return [paragraph(answer.message, "bad")];
  if (wish) return [paragraph(t("working")), button("clear-answer", {}, t("cancel"))];
  return [["explain", "kill"].includes(state.tools.question) && paragraph(t("pick-piece"), "hint")];
}

/** @param {State} state @param {State} before */
export function renderAsk(state, before) {
  const { activity, tools } = state;
  if (activity.kind !== "ask") return fill("answer");
  const answer = activity.answer?.op === "ask" ? activity.answer : null;
  fill(
    "questions",
    ...QUESTIONS.map((kind) => toggle("choose-question", { value: kind, isOn: kind === tools.question }, t(kind))),
  );
  fill("caveat", ...caveat(state));
  fill("answer", ...output(state, activity));
  fill(
    "places",
    ...(answer?.places ?? []).map(([place, side]) =>
      toggle("ask-at", { value: place, isOn: place === answer?.place }, t(`place-${place}`, t(side))),
    ),
  );
  offer(
    "most-roll",
    SUMS.map((sum) => [sum, sum]),
    String(answer?.roll ?? activity.wish?.roll ?? state.doc.view?.sum ?? USUAL_SUM),
  );
  byId("most-roll").parentElement?.toggleAttribute("hidden", tools.question !== "most" && tools.question !== "defend");
  const isNew = activity.answer && (before.activity.kind !== "ask" || before.activity.answer !== activity.answer);
  if (isNew) scrollPanelTo(byId("answering"));
}
