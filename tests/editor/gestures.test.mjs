// Plays random gestures, mixed with reloads, a second tab, outside edits and a server that fails.
// After each, what the page shows is in the file or is marked as unsaved, and nothing else has changed.
//
//   SEEDS=7 or SEEDS=1-20   the seeds to play
//   STEPS=200               how many gestures each seed deals
//   KINDS=undo              only the kinds whose names match this regular expression
import assert from "node:assert/strict";
import { test } from "node:test";
import { EDITS, OTHER_EDITS } from "./gestures/edits.mjs";
import { LOOKS } from "./gestures/looks.mjs";
import { Random } from "./gestures/random.mjs";
import { Trial } from "./gestures/trial.mjs";
import { UNDOING } from "./gestures/undoing.mjs";
import { SERVER_UPSETS, UPSETS } from "./gestures/upsets.mjs";
import { SERVER_ONLY } from "./session.mjs";

const GESTURES = {
  ...LOOKS,
  ...EDITS,
  ...OTHER_EDITS,
  ...UNDOING,
  ...UPSETS,
  ...(SERVER_ONLY.skip ? {} : SERVER_UPSETS),
};
const KINDS = Object.keys(GESTURES).filter((kind) => new RegExp(process.env.KINDS ?? "").test(kind));
const STEPS = Number(process.env.STEPS ?? KINDS.length);
const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.SEEDS ?? "1").split("-").map(Number);
assert.ok(KINDS.length > 0 && STEPS > 0 && FIRST_SEED <= LAST_SEED, "SEEDS, STEPS and KINDS leave nothing to play");

/** The kinds come as cards from a deck, so that even a short run meets every one. */
function deal(random) {
  const kinds = [];
  while (kinds.length < STEPS) kinds.push(...random.shuffled(KINDS));
  return kinds.slice(0, STEPS);
}

for (let seed = FIRST_SEED; seed <= LAST_SEED; seed++) {
  test(`random gestures lose nothing and change nothing else, with seed ${seed}`, async (t) => {
    const random = new Random(seed);
    const dealt = deal(random);
    const trial = await Trial.start(t, random);
    const tookEffect = [];
    try {
      for (const kind of dealt) {
        trial.log.push(`${kind}:`);
        const effectsBefore = trial.effects;
        await GESTURES[kind](trial);
        if (trial.effects > effectsBefore) tookEffect.push(kind);
      }
      await trial.step("leave the page alone", async () => {});
    } catch (error) {
      const story = [`SEEDS=${seed} STEPS=${STEPS}`, ...trial.log, "The file before the last step:", trial.text];
      throw new Error(`${error.message}\n\n${story.join("\n")}`, { cause: error });
    }

    for (const kind of new Set(dealt)) {
      const times = (kinds) => kinds.filter((each) => each === kind).length;
      assert.equal(times(tookEffect), times(dealt), `with seed ${seed}, "${kind}" did not always take effect`);
    }
    t.diagnostic(`${dealt.length} gestures of ${new Set(dealt).size} kinds, with ${trial.effects} effects checked`);
  });
}
