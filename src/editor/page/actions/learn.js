// Takes a learner through a file, turn by turn. Where a turn has a question, they play the answer and the core judges
// it.
import { answerPicture, attemptOf, firstQuestion } from "../state/game.js";
import { state, updateActivity } from "../state/store.js";
import { followAction, lookAtAnswer } from "./camera.js";
import { call } from "./core.js";
import { unlessLate } from "./late.js";
import { notify } from "./notice.js";
import { enqueue } from "./queue.js";
import { open } from "./router.js";
import { showStart } from "./start.js";
import { goToTurn, stepTurn } from "./turns.js";

/** @import {Lesson} from "../api.js" */
/** @import {Answer} from "../host.js" */
/** @import {Learning} from "../state/shape.js" */

/**
 * @param {(learning: Learning) => Lesson} lessonFor
 * @param {(answer: Answer<"learn">, learning: Learning) => Partial<Learning>} changesBy
 */
const teach = (lessonFor, changesBy) =>
  enqueue(async () => {
    const { activity, doc } = state;
    if (activity.kind !== "learn" || !doc.view || doc.error) return;
    const request = call({ op: "learn", lesson: lessonFor(activity) });
    const answer = await unlessLate((now) => now.activity.kind === "learn" && now.activity.telling, request);
    if (!answer) return;
    if (answer.op === "error") {
      // A turn that is never played has no lesson, and is shown as it is written.
      if (!activity.telling)
        updateActivity("learn", { telling: { lines: [], pictures: [doc.view.picture] }, picture: 0 });
      return notify(answer.message);
    }
    updateActivity("learn", { picture: 0, ...changesBy(answer, activity) });
    if (answerPicture(state)) lookAtAnswer();
    else followAction();
  });

export const beginLesson = () =>
  teach(
    () => ({ kind: "begin" }),
    (telling) => {
      const attempt = telling.attempt && { ...telling.attempt, before: null };
      return { telling, attempt, outcome: null, hints: 0, isExercise: Boolean(attempt) };
    },
  );

export const showAnswer = () =>
  teach(
    () => ({ kind: "answer" }),
    (telling) => ({ telling, attempt: null, outcome: null }),
  );

export const checkAttempt = () =>
  teach(
    ({ attempt }) => ({ kind: "check", attempt: attempt?.text ?? "" }),
    (outcome) => ({ outcome }),
  );

export const giveHint = () =>
  teach(
    ({ attempt, hints }) => ({ kind: "hint", attempt: attempt?.text ?? "", isSecond: hints > 0 }),
    (outcome, { attempt, hints }) => ({
      outcome,
      attempt: outcome.attempt ? { ...outcome.attempt, before: attemptOf(state) } : attempt,
      hints: hints + 1,
    }),
  );

export const goToQuestion = () => goToTurn(firstQuestion(state.doc) ?? 0);

/** After the last turn comes the next lesson, and after the lessons the exercises. */
export function goOn() {
  const { turn, view, origin } = state.doc;
  if (turn !== view?.turns.at(-1)?.address) return stepTurn(1);
  const course = state.templates.filter(({ shelf }) => shelf === "lessons" || shelf === "exercises");
  const index = course.findIndex(({ name }) => name === origin?.example);
  const next = index < 0 ? undefined : course[index + 1];
  return next ? open({ kind: "example", example: next.name }, { mode: "learn" }) : showStart();
}
