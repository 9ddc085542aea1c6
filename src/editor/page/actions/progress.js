// Remembers a learner's attempts, and what is solved.
import { allStoredProgress, storedProgress, storeProgress } from "../lib/progress.js";
import { isSolved, listedTurn } from "../state/game.js";
import { exerciseId, questionsOf } from "../state/questions.js";
import { state, update } from "../state/store.js";

/** @import {KeptAttempt, Progress} from "../lib/progress.js" */
/** @import {Learning} from "../state/shape.js" */

/** Another tab may have solved more. This one's own attempts stay. */
export function readProgress() {
  const stored = Object.entries(allStoredProgress());
  const news = stored.filter(
    ([id, theirs]) => !state.progress[id] || (theirs?.isSolved && !state.progress[id].isSolved),
  );
  update({ progress: { ...state.progress, ...Object.fromEntries(news) } });
}

/** What is solved stays so. @param {string | null} id @param {KeptAttempt | null} attempt */
function keep(id, attempt, isNowSolved = false) {
  if (!id) return;
  const wasSolved = [state.progress[id], storedProgress(id)].some((progress) => progress?.isSolved);
  /** @type {Progress} */
  const progress = { format: 1, isSolved: isNowSolved || wasSolved, attempt };
  update({ progress: { ...state.progress, [id]: progress } });
  storeProgress(id, progress);
}

/** @param {Learning} learning */
export function keepAttempt(learning) {
  const { attempt, hints, answer, remark } = learning;
  if (!attempt) return;
  const stage = answer ? "answer" : remark?.outcome ? "checked" : "trying";
  keep(exerciseId(listedTurn(state.doc)), { step: attempt.step, text: attempt.text, hints, stage }, isSolved(learning));
}

/** The learner has finished with the turn shown, so it begins afresh next time. */
export const dropAttempt = () => keep(exerciseId(listedTurn(state.doc)), null);

/** The attempts stay, but the file no longer opens in Learn for their sake. */
export function setAttemptsAside() {
  for (const id of questionsOf(state.doc).map(exerciseId)) {
    const attempt = state.progress[id ?? ""]?.attempt;
    if (attempt && attempt.stage !== "editing") keep(id, { ...attempt, stage: "editing" });
  }
}
