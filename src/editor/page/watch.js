// Plays the animation in the board's place.
import { Job } from "./core.js";
import { button, byId, make, shape } from "./dom.js";
import { enqueue } from "./edits.js";
import { notify } from "./notice.js";
import { Player } from "./reel.js";
import { closeScreen, openScreen } from "./screen.js";
import { state } from "./state.js";
import { t } from "./words.js";

const job = new Job();

/** @param {boolean} isOneTurn */
export async function play(isOneTurn) {
  await enqueue(() => {});
  openScreen([make("p", {}, t("working"))], [], () => job.cancel());
  const answer = await job.run({ op: "reel", isOneTurn });
  if (answer?.op === "error") [closeScreen(), notify(answer.message)];
  if (answer?.op !== "reel") return;
  const shapes = shape("svg", { class: "shapes" });
  shapes.append(Object.assign(shape("defs"), { innerHTML: answer.defs }));
  const parts = {
    picture: shape("svg"),
    words: make("div", { className: "words" }),
    slider: make("input", { type: "range", "aria-label": t("watch") }),
    button: button("", () => {}, { className: "play", "aria-label": t("play-or-pause") }),
  };
  const player = new Player(answer.reel, parts, () => {});
  openScreen([shapes, parts.picture, parts.words], [parts.button, parts.slider], () => player.pause());
  player.playFrom(player.startOf(state.turn));
  parts.button.focus();
}

byId("watch").onclick = () => play(false);
