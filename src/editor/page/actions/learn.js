// Takes a learner through a file, turn by turn. Where a turn has a question, they play the answer and the core judges
// it.
import { isTooSmall } from "../lib/camera.js";
import { ACTIVITIES } from "../state/blank.js";
import { nextPart, openPart } from "../state/course.js";
import { answerPicture, attemptOf, cameraOf, isSolved, listedTurn } from "../state/game.js";
import { progressIn, questionsOf } from "../state/questions.js";
import { state, updateActivity, updateIn } from "../state/store.js";
import { followAction, lookAtAction, lookAtAnswer } from "./camera.js";
import { call } from "./core.js";
import { unlessLate } from "./late.js";
import { dismiss, notify } from "./notice.js";
import { dropAttempt } from "./progress.js";
import { enqueue } from "./queue.js";
import { open } from "./router.js";
import { showStart } from "./start.js";
import { goToTurn } from "./turns.js";

/** @import {Address, Lesson, Line} from "../api.js" */
/** @import {Learning} from "../state/shape.js" */

const learning = () => (state.activity.kind === "learn" ? state.activity : null);

/** For use inside a task, as are all that call it. Null if it has failed or come late. @param {Lesson} lesson */
async function request(lesson) {
  const { doc } = state;
  if (!learning() || !doc.view || doc.error) return null;
  const answer = await unlessLate(
    (now) => now.activity.kind === "learn" && now.doc.view,
    call({ op: "learn", lesson }),
  );
  if (answer?.op !== "error") return answer;
  // A turn that is never played has no lesson, and is shown as it is written.
  const pictures = listedTurn(doc)?.isPlayed ? [] : [doc.view.picture];
  const telling = learning()?.telling ?? { op: "learn", lines: [], pictures, attempt: null, outcome: null, next: null };
  updateActivity("learn", { telling, picture: 0 });
  notify(answer.message);
  return null;
}

/** @param {Partial<Learning>} changes */
function show(changes) {
  dismiss();
  updateActivity("learn", { picture: 0, ...changes });
  if (answerPicture(state)) lookAtAnswer();
  else followAction();
}

/** The enemy's reply stays on the board only until the learner moves. @param {Learning["attempt"]} attempt */
const pictureOver = (attempt) => (attempt?.view.moves.length ? null : 0);

const reveal = () => updateIn("doc", { answered: [...new Set([...state.doc.answered, state.doc.turn])] });

/** @param {{step?: Address, text?: string, hints?: number, praise?: Line[]}} from By default, the beginning. */
async function pose({ step, text, hints = 0, praise = [] }) {
  const telling = await request({ kind: "begin", step: step ?? null, attempt: text ?? null });
  if (!telling) return;
  const attempt = telling.attempt && { ...telling.attempt, before: null };
  show({ ...ACTIVITIES.learn, telling, attempt, praise, picture: pictureOver(attempt), hints });
  if (attempt?.view.isFragment && isTooSmall(cameraOf(state))) lookAtAction();
}

async function check() {
  const attempt = attemptOf(state);
  const remark = attempt && (await request({ kind: "check", step: attempt.step, attempt: attempt.text }));
  if (!remark) return;
  if (remark.outcome?.kind === "goes-on") return pose({ step: remark.outcome.step, praise: remark.lines });
  if (remark.outcome?.kind === "solved") reveal();
  // The learner has just seen their own turn, so the board shows what the enemy makes of it.
  show({ remark, picture: remark.pictures.length > 1 ? 1 : 0 });
}

async function tellAnswer() {
  const answer = await request({ kind: "answer" });
  if (!answer) return;
  reveal();
  show({ answer });
}

/** It goes on from where the learner was, before a reload or a change of language. */
export const beginLesson = () =>
  enqueue(async () => {
    const kept = progressIn(state, listedTurn(state.doc))?.attempt;
    await pose(kept ?? {});
    if (!kept || attemptOf(state)?.text !== kept.text) return;
    if (kept.stage === "checked") await check();
    if (kept.stage === "answer") await tellAnswer();
  });

/** After a miss it is the same turn again, and after the end the whole exercise. */
export const tryAgain = () => enqueue(() => pose({ step: attemptOf(state)?.step }));

export const checkAttempt = () => enqueue(check);

export const showAnswer = () => enqueue(tellAnswer);

export const closeAnswer = () =>
  enqueue(() => {
    const { remark, attempt } = learning() ?? ACTIVITIES.learn;
    show({ answer: null, picture: remark ? 0 : pictureOver(attempt) });
  });

export const giveHint = () =>
  enqueue(async () => {
    const before = attemptOf(state);
    const hints = learning()?.hints ?? 0;
    const remark =
      before && (await request({ kind: "hint", step: before.step, attempt: before.text, isSecond: hints > 0 }));
    if (remark?.attempt) show({ remark, attempt: { ...remark.attempt, before }, hints: hints + 1 });
  });

export const goToQuestion = () => goToTurn(questionsOf(state.doc).at(0)?.address ?? 0);

/** After the last turn comes the next lesson, and after the lessons the exercises. */
export function goOn() {
  const now = learning();
  if (!now?.telling) return;
  if (now.answer || isSolved(now)) dropAttempt();
  const part = nextPart(state);
  if (now.telling.next !== null) goToTurn(now.telling.next);
  else if (part) open({ kind: "example", example: part.name }, { mode: "learn" });
  else showStart({ isAfterCourse: Boolean(openPart(state)) });
}
