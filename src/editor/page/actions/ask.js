// Questions about the turn that is shown.
import { ACTIVITIES } from "../state/blank.js";
import { isReviewing } from "../state/computer.js";
import { answerPicture, isAboutPiece, pictureIndex, picturesOffered, previewOf } from "../state/game.js";
import { state, update, updateActivity, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { lookAtAnswer } from "./camera.js";
import { runJob } from "./core.js";
import { changeTree } from "./edits.js";
import { notify } from "./notice.js";
import { drained } from "./queue.js";
import { beginActivity, leadTo } from "./showing.js";

/** @import {Place, Request} from "../api.js" */
/** @import {QuestionKind, Wish} from "../state/shape.js" */

export const currentWish = () => (state.activity.kind === "ask" ? state.activity.wish : null);

/** @param {Wish} wish @returns {Request & {op: "ask"}} */
function requestFor({ kind, cell = "", place, roll }) {
  if (kind === "explain") return { op: "ask", question: { kind, cell } };
  if (kind === "kill") return { op: "ask", question: { kind, cells: [cell] } };
  return { op: "ask", question: { kind }, place, roll };
}

/** @param {Wish} wish */
export async function ask(wish) {
  updateIn("tools", { question: wish.kind });
  update({ screen: null });
  await drained();
  updateActivity("ask", { wish, answer: null, picture: 0 });
  const answer = currentWish() === wish && (await runJob(({ activity }) => activity, requestFor(wish)));
  if (!answer) return;
  updateActivity("ask", { answer });
  if (answerPicture(state)) lookAtAnswer();
}

export const clearAnswer = () => updateActivity("ask", ACTIVITIES.ask);

/** @param {QuestionKind} kind */
export function chooseQuestion(kind) {
  if (!isAboutPiece(kind) && kind !== "review") return ask({ kind, roll: currentWish()?.roll });
  updateIn("tools", { question: kind });
  return clearAnswer();
}

/** @param {string} cell */
export const askAbout = (cell) => ask({ kind: state.tools.question === "kill" ? "kill" : "explain", cell });

/** @param {Place} place */
export function askAt(place) {
  const wish = currentWish();
  if (wish) ask({ ...wish, place, roll: undefined });
}

/** @param {number} roll */
export const askWithRoll = (roll) => ask({ kind: state.tools.question, ...currentWish(), roll });

/** "Was that legal?" It waits for the edits, since they may tell who played. */
export async function askForRuling() {
  await drained();
  if (state.activity.kind === "setup") {
    if (previewOf(state)) return notify(t("change-table-first"));
    if (!state.doc.view?.isSideKnown) return notify(t("choose-side-first"));
  }
  beginActivity("ask");
  await ask({ kind: "dispute" });
}

export function playPlan() {
  const answer = state.activity.kind === "ask" ? state.activity.answer : null;
  if (answer?.op !== "ask") return;
  const { plan, place } = answer;
  if (!plan) return;
  // The graph would hide the turn that is played.
  if (isReviewing(state)) beginActivity("play");
  leadTo(null, () => changeTree({ kind: "play", place, turn: plan }));
}

/** Through the pictures of an answer or a lesson, and round again. @param {number} by */
export function stepPicture(by) {
  const count = picturesOffered(state).length;
  if (!count) return;
  updateActivity(state.activity.kind === "ask" ? "ask" : "learn", {
    picture: ((pictureIndex(state) ?? 0) + by + count) % count,
  });
  lookAtAnswer();
}
