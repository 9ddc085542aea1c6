// What the page does by itself once an action has changed the state.
import { state } from "../state/store.js";
import { isStuck } from "../state/work.js";
import { writeAddress } from "./address.js";
import { beginLesson } from "./learn.js";
import { keepProgress } from "./progress.js";
import { enqueue } from "./queue.js";
import { keepCopyIfStuck } from "./rescue.js";
import { continueReview } from "./review.js";
import { canSave, sync } from "./saving.js";
import { retryWords } from "./typing.js";

/** The state that was last followed up. */
let before = state;
let isDue = false;
/** The activity that the learner's progress was last kept for. */
let remembered = state.activity;

function run() {
  const { doc, saving, activity, dialog, opening } = state;
  const isWorkChanged = doc !== before.doc || saving !== before.saving;
  const hasMoved =
    doc !== before.doc ||
    activity.kind !== before.activity.kind ||
    dialog !== before.dialog ||
    opening !== before.opening;
  const needsCopy = isWorkChanged && (isStuck(state) || isStuck(before));
  before = state;
  isDue = false;

  if (canSave()) sync();
  if (needsCopy) keepCopyIfStuck();
  if (hasMoved) writeAddress();
  if (state.queued || !doc.view || doc.error) return;
  if (activity !== remembered) {
    remembered = activity;
    keepProgress();
  }
  continueReview();
  if (doc.unwritten.length && doc.triedAt !== doc.view) enqueue(retryWords);
  else if (activity.kind === "learn" && !activity.telling) beginLesson();
}

/** It waits until the action has made all of its changes. */
export function followUp() {
  if (!isDue) queueMicrotask(run);
  isDue = true;
}
