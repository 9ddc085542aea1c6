// Gestures that only look, and so change no byte of the file.
import assert from "node:assert/strict";

const TABS = ["setup", "play", "tell", "ask", "learn"];

export async function showTab(trial, mode) {
  if (trial.shown.mode === mode) return;
  await trial.step(`open the tab ${mode}`, () => trial.tab.hands.choose("modes", mode), { shows: { mode } });
}

export async function showTurn(trial, turn) {
  if (trial.shown.turn === turn) return;
  await trial.step(`show turn ${turn}`, () => trial.tab.hands.choose("turns", turn), { shows: { turn } });
}

/** A notice may lie over the board. */
export async function closeNotice(trial) {
  if (trial.shown.hasNotice) await trial.step("close the notice", () => trial.page.keyboard.press("Escape"));
}

export const LOOKS = {
  async "choose a turn"(trial) {
    const turn = trial.random.pick(trial.shown.turns.filter((each) => each !== trial.shown.turn));
    await trial.step(`choose turn ${turn}`, () => trial.tab.hands.choose("turns", turn), {
      effect: () => assert.equal(trial.shown.turn, turn),
    });
  },

  async "go through the tabs"(trial) {
    for (const mode of trial.random.shuffled(TABS)) {
      await trial.step(`choose the tab ${mode}`, () => trial.tab.hands.choose("modes", mode), {
        effect: () => assert.equal(trial.shown.mode, mode),
      });
    }
  },

  async reload(trial) {
    const { mode, turn } = trial.shown;
    await trial.step("reload", () => trial.page.reload(), {
      effect: () => assert.deepEqual([trial.shown.mode, trial.shown.turn], [mode, turn]),
    });
  },
};
