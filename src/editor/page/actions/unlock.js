// The way from an exercise to whatever would show its answer or change its file.
import { isLocked } from "../state/questions.js";
import { state, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { notify } from "./notice.js";

/** While an answer is hidden, it asks first. @param {() => unknown} act */
export function unlessLocked(act) {
  if (!isLocked(state)) return act();
  const unlock = () => {
    updateIn("doc", { isUnlocked: true });
    act();
  };
  return notify(t("answer-is-hidden"), { id: "unlock", act: unlock });
}
