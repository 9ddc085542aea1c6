// The review of the whole game. The core reviews one more turn with each request, and draws the graph so far.
import { isReviewing, reviewAnswer } from "../state/computer.js";
import { state, updateIn } from "../state/store.js";
import { ask, chooseQuestion } from "./ask.js";
import { runJob } from "./core.js";
import { beginActivity, showTurn } from "./showing.js";

/** @import {Address} from "../api.js" */
/** @import {Subject} from "./late.js" */

let isWorking = false;

/** @type {Subject} */
const reviewedText = (now) => isReviewing(now) && `${now.doc.id} ${now.lang} ${now.doc.text}`;

function needsWork() {
  const answer = reviewAnswer(state);
  const isDone = answer && (answer.op === "error" || answer.reviewed.length === answer.total);
  return isReviewing(state) && !state.doc.error && !isDone;
}

/** It goes on for as long as the review is in sight, and takes up where it was left. */
export async function continueReview() {
  if (isWorking) return;
  isWorking = true;
  while (needsWork()) {
    const { text, review } = state.doc;
    const { lang } = state;
    const known = review?.known ?? [];
    const answer = await runJob(reviewedText, { op: "review", known });
    if (!answer) continue;
    // Turns after one that was changed may still be known.
    const fresh = answer.op === "review" ? answer.reviewed.filter(({ id }) => !known.some((it) => it.id === id)) : [];
    updateIn("doc", { review: { text, lang, answer, known: [...known, ...fresh] } });
  }
  isWorking = false;
}

export function openReview() {
  const { review } = state.doc;
  // A failure may have passed since.
  if (review?.answer.op === "error") updateIn("doc", { review: { ...review, text: "" } });
  beginActivity("ask");
  chooseQuestion("review");
}

/** @param {Address} turn */
export async function reviewTurn(turn) {
  await showTurn(turn);
  await ask({ kind: "review" });
}
