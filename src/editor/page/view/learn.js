// The tab Learn.
import { byId } from "../lib/elements.js";
import { firstQuestion } from "../state/game.js";
import { pictureChooser, prose } from "./answers.js";
import { classes, command, fill, make, scrollPanelTo } from "./dom.js";

/** @import {Doc, Learning, State} from "../state/shape.js" */

/**
 * The last is the one to press.
 * @param {Doc} doc
 * @param {Learning} learning
 */
function buttonNames(doc, { attempt, outcome, isExercise, telling }) {
  if (outcome?.isSolved) return ["show-answer", "learn-next"];
  if (attempt) return ["hint", "show-answer", "check"];
  const isQuestionFarOff = !doc.turn && (firstQuestion(doc) ?? 1) !== 1;
  const isSilentTurn = !isExercise && telling?.lines.length === 0;
  if (isQuestionFarOff || (isSilentTurn && firstQuestion(doc) !== null)) return ["to-question", "learn-next"];
  return [...(isExercise ? ["try-again"] : []), ...(doc.turn ? ["watch-turn"] : []), "learn-next"];
}

/** @param {State} state @param {State} before */
export function renderLearn(state, before) {
  const { activity, doc, lang } = state;
  if (activity.kind !== "learn") return fill("lesson");
  const names = buttonNames(doc, activity);
  fill("learning", ...names.map((name) => command(name, { class: classes({ primary: name === names.at(-1) }) })));

  const { telling, outcome } = activity;
  if (!telling) return fill("lesson");
  const title = doc.view?.turns[0].words.title;
  const verdict = outcome && prose(outcome.lines, classes({ outcome: true, solved: outcome.isSolved }));
  fill(
    "lesson",
    make("h2", {}, title?.[lang] || title?.en || title?.ru),
    prose(telling.lines),
    verdict,
    pictureChooser(state),
  );

  const earlier = before.activity.kind === "learn" ? before.activity : null;
  const isOutcomeNew = outcome && outcome !== earlier?.outcome;
  if (isOutcomeNew) scrollPanelTo(byId("lesson").querySelector(".outcome") ?? byId("lesson"));
  else if (telling !== earlier?.telling) scrollPanelTo(byId("lesson"));
}
