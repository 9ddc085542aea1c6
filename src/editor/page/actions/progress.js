// Remembers a learner's attempts, and what is solved.
import { allStoredProgress, storedProgress, storeProgress } from "../lib/progress.js";
import { isSolved, listedTurn } from "../state/game.js";
import { exerciseId, isHidden, progressIn, questionsOf } from "../state/questions.js";
import { state, update } from "../state/store.js";

/** @import {Progress} from "../lib/progress.js" */
/** @import {Learning} from "../state/shape.js" */

/** Another tab may have solved more. This one's own attempts stay. */
export function readProgress() {
  const stored = Object.entries(allStoredProgress());
  const news = stored.filter(
    ([id, theirs]) => !state.progress[id] || (theirs?.isSolved && !state.progress[id].isSolved),
  );
  update({ progress: { ...state.progress, ...Object.fromEntries(news) } });
}

/** What is solved stays so. @param {string | null} id @param {Partial<Progress>} changes */
function keep(id, changes) {
  if (!id) return;
  const hasBeenSolved = [changes, state.progress[id], storedProgress(id)].some((progress) => progress?.isSolved);
  /** @type {Progress} */
  const progress = {
    format: 1,
    isHidden: false,
    attempt: null,
    ...state.progress[id],
    ...changes,
    isSolved: hasBeenSolved,
  };
  update({ progress: { ...state.progress, [id]: progress } });
  storeProgress(id, progress);
}

/** @param {Learning} learning */
function keepAttempt(learning) {
  const { attempt, hints, answer, remark } = learning;
  if (!attempt) return;
  const stage = answer ? "answer" : remark?.outcome ? "checked" : "trying";
  const kept = /** @type {const} */ ({ step: attempt.step, text: attempt.text, hints, stage });
  keep(exerciseId(listedTurn(state.doc)), { attempt: kept, isSolved: isSolved(learning) });
}

/** After any change of what the user is doing. */
export function keepProgress() {
  const { activity } = state;
  if (activity.kind === "learn") keepAttempt(activity);
  for (const question of questionsOf(state.doc)) {
    const progress = progressIn(state, question);
    const isNowHidden = isHidden(state, question.address);
    if (isNowHidden !== Boolean(progress?.isHidden)) keep(exerciseId(question), { isHidden: isNowHidden });
    // Whoever comes back from the editor gets the question again, with the moves that were tried.
    if (activity.kind !== "learn" && progress?.attempt && progress.attempt.stage !== "trying")
      keep(exerciseId(question), { attempt: { ...progress.attempt, stage: "trying" } });
  }
}

/** The learner has finished with the turn shown, so it begins afresh next time. */
export const dropAttempt = () => keep(exerciseId(listedTurn(state.doc)), { attempt: null });
