// Plays the animation in place. A reel is the same as in a book's player.
import { Job } from "./core.js";
import { button, byId, make, shape } from "./dom.js";
import { enqueue } from "./edits.js";
import { notify } from "./notice.js";
import { closeScreen, openScreen } from "./screen.js";
import { state } from "./state.js";
import { t } from "./words.js";

/** @typedef {[number, number, number, number]} Item Place in its layer, shape, x and y. */
/** @typedef {[number, number, number, [number, number[], Item[]][]]} Frame Delay, place in `words`, 1 if a step ends, and edits. */
/** @typedef {{size: [number, number], layers: number, turns: [number, number, string][], words: string[][], frames: Frame[]}} Reel */

const job = new Job();

/** @param {string} defs @param {Reel} reel */
function play(defs, { size, layers, turns, words, frames }) {
  const groups = Array.from({ length: layers }, () => shape("g"));
  const picture = shape("svg", { viewBox: `0 0 ${size.join(" ")}` });
  picture.append(Object.assign(shape("defs"), { innerHTML: defs }), ...groups);
  const said = make("p", { className: "words" });
  const last = frames.length - 1;
  const slider = make("input", { type: "range", max: String(last), ariaLabel: t("watch") });
  const toggle = button("", () => (timer ? pause() : run(shown === last ? 0 : shown)));
  let [shown, timer] = [-1, 0];

  /** @param {number} target */
  function show(target) {
    if (target < shown) {
      for (const group of groups) group.replaceChildren();
      shown = -1;
    }
    while (shown < target) {
      for (const [layer, removed, added] of frames[++shown][3]) {
        const group = groups[layer];
        for (const place of [...removed].reverse()) group.children[place].remove();
        for (const [place, id, x, y] of added) group.insertBefore(shape("use", { href: `#s${id}`, x, y }), group.children[place] ?? null);
      }
    }
    said.textContent = words[frames[shown][1]].slice(1).join(" ");
    slider.valueAsNumber = shown;
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    toggle.textContent = t("resume");
  }

  /** @param {number} frame */
  function run(frame) {
    show(frame);
    toggle.textContent = t("pause");
    if (frame === last) pause();
    else timer = setTimeout(run, frames[frame][0] * 10, frame + 1);
  }

  slider.oninput = () => {
    pause();
    show(slider.valueAsNumber);
  };
  openScreen([picture, said], [toggle, slider], pause);
  run(turns.find(([turn]) => turn === state.turn)?.[1] ?? 0);
  toggle.focus();
}

byId("watch").onclick = async () => {
  await enqueue(() => {});
  openScreen([make("p", {}, t("working"))], [], () => job.cancel());
  const answer = await job.run("reel", { turn: null });
  if (!answer) return;
  if (!answer.error) return play(answer.defs, answer.reel);
  closeScreen();
  notify(answer.error.message);
};
