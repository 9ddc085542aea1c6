// The tab Learn: the lesson's words in the panel, and in the bar what to touch next.
import { byId } from "../lib/elements.js";
import { nextPart, openPart } from "../state/course.js";
import { attemptOf, isOwnPiece, isSolved, listedTurn } from "../state/game.js";
import { isHidden, progressIn, questionsOf } from "../state/questions.js";
import { t } from "../state/words.js";
import { pictureChooser, prose } from "./answers.js";
import { dice } from "./bar.js";
import { button, classes, command, fill, make, paragraph, scrollPanelTo } from "./dom.js";

/** @import {Learning, State} from "../state/shape.js" */

/** The phrase that says where Next leads. @param {State} state @param {Learning} learning */
function nextPhrase(state, { telling }) {
  if (telling?.next !== null) return "learn-next";
  const next = nextPart(state);
  if (!next) return "learn-finish";
  if (next.shelf === "lessons") return "next-lesson";
  return openPart(state)?.shelf === "lessons" ? "to-exercises" : "next-exercise";
}

/** The animation of a turn plays its variations too, and one of them may have a question. @param {State} state */
function mayWatch(state) {
  const { turn } = state.doc;
  const isWithin = new RegExp(`^${String(turn).replaceAll(".", "\\.")}[a-z]`);
  const within = questionsOf(state.doc).filter(({ address }) => isWithin.test(String(address)));
  return turn !== 0 && !within.some(({ address }) => isHidden(state, address));
}

/**
 * The last is the one to press.
 * @param {State} state
 * @param {Learning} learning
 */
function buttonNames(state, learning) {
  const { attempt, remark, answer, telling } = learning;
  const { doc } = state;
  if (!telling) return [];
  if (answer) return ["close-answer", "watch-turn", "learn-next"];
  if (isSolved(learning)) return ["try-again", "show-answer", "learn-next"];
  if (remark?.outcome) return ["hint", "show-answer", "try-again"];
  if (attempt) return [...(attempt.view.moves.length ? ["try-again"] : []), "hint", "show-answer", "check"];
  if (listedTurn(doc)?.question) return ["show-answer"];
  const first = questionsOf(doc).at(0)?.address;
  const isQuestionFarOff = !doc.turn && first !== 1;
  if (first !== undefined && (isQuestionFarOff || !telling.lines.length)) return ["to-question", "learn-next"];
  return [...(mayWatch(state) ? ["watch-turn"] : []), "learn-next"];
}

/** The phrase that says what to touch, if the buttons do not. @param {State} state @param {Learning} learning */
function guidePhrase(state, { remark }) {
  const attempt = attemptOf(state);
  const { hand } = state.pointing;
  if (!attempt) return "";
  if (hand?.kind === "piece" && attempt.view.rams.some(({ head }) => head === hand.cell)) return "guide-ram";
  if (hand?.kind === "piece") return isOwnPiece(state, hand.cell) ? "guide-put-down" : "guide-not-yours";
  if (hand) return hand.kind === "line" ? "guide-put-line" : "guide-select";
  if (remark?.outcome) return "guide-try-again";
  return attempt.view.moves.length ? "guide-check" : "guide-pick-up";
}

/** @param {State} state @param {Learning} learning */
function renderBar(state, learning) {
  // Under a verdict the board may show the enemy's turn, which has a roll of its own.
  const view = learning.remark?.outcome && learning.picture ? undefined : attemptOf(state)?.view;
  const phrase = guidePhrase(state, learning);
  const left = view && Math.max(0, view.budget - view.steps);
  fill(
    "guide",
    view && make("div", { class: "roll" }, make("div", {}, ...dice(view)), t("steps-of", left ?? 0, view.budget)),
    phrase && paragraph(t(phrase)),
  );
  const names = buttonNames(state, learning);
  // Until a piece has moved, it is the board that is to be touched.
  const isBoardNext = phrase === "guide-pick-up" || phrase === "guide-put-down";
  const buttons = names.map((name) => {
    const kind = classes({ primary: name === names.at(-1) && !isBoardNext });
    if (name !== "learn-next") return command(name, { class: kind });
    return button(name, { id: name, class: kind }, t(nextPhrase(state, learning)));
  });
  fill("learning", ...buttons);
}

/** @param {State} state */
function heading(state) {
  const { doc, lang } = state;
  const own = doc.view?.turns[0].words.title;
  const title = openPart(state)?.title ?? (own?.[lang] || own?.en || own?.ru);
  const questions = questionsOf(doc);
  const place = questions.findIndex(({ address }) => address === doc.turn);
  const count = questions.length > 1 && place >= 0 && t("task-of", place + 1, questions.length);
  const done = progressIn(state, listedTurn(doc))?.isSolved && t("solved");
  return make("h2", {}, [title, count, done].filter(Boolean).join(" · "));
}

/** @param {State} state @param {State} before */
export function renderLearn(state, before) {
  const { activity } = state;
  if (activity.kind !== "learn") return fill("lesson");
  renderBar(state, activity);
  const { telling, praise, remark, answer } = activity;
  if (!telling) return fill("lesson");
  const said = answer
    ? []
    : [
        praise.length > 0 && !remark && prose(praise, "praise solved"),
        // Once it is solved, the task would only push the verdict out of sight.
        !isSolved(activity) && prose(telling.lines),
        remark && prose(remark.lines, classes({ outcome: true, solved: isSolved(activity) })),
      ];
  fill("lesson", (answer || remark || !praise.length) && heading(state), ...said, pictureChooser(state));

  const earlier = before.activity.kind === "learn" ? before.activity : null;
  if (telling === earlier?.telling && answer === earlier.answer && remark === earlier.remark) return;
  const outcome = !isSolved(activity) && byId("lesson").querySelector(".outcome");
  scrollPanelTo(outcome || byId("lesson"));
  // After the praise and the reply, the new task may be below the fold.
  if (praise.length && !remark)
    [...byId("lesson").querySelectorAll(".line-lead")].at(-1)?.scrollIntoView({ block: "nearest" });
}
