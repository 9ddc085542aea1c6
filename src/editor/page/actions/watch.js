// The animation in the board's place.
import { state, update, updateIn } from "../state/store.js";
import { runJob } from "./core.js";
import { notify } from "./notice.js";
import { drained } from "./queue.js";

export const closeScreen = () => update({ screen: null });

/** @param {{isOneTurn: boolean}} part */
export async function watch({ isOneTurn }) {
  updateIn("panes", { turns: false });
  await drained();
  if (!state.doc.view) return;
  update({ screen: { reel: null } });
  const answer = await runJob(({ screen }) => screen, { op: "reel", isOneTurn });
  if (answer?.op === "reel") update({ screen: { reel: answer } });
  if (answer?.op === "error") {
    closeScreen();
    notify(answer.message);
  }
}
