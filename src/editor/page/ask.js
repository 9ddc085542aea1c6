import { tools } from "./board.js";
import { Job } from "./core.js";
import { button, byId, fill, find, make, offer, svgAddress, toggle } from "./dom.js";
import { edit, enqueue } from "./edits.js";
import { closeScreen, openScreen } from "./screen.js";
import { changed, onChange, state, watch } from "./state.js";
import { t } from "./words.js";

const QUESTIONS = ["explain", "dispute", "threat", "kill", "most"];
const ABOUT_A_PIECE = ["explain", "kill"];
const output = byId("answer");
const roll = find("most-roll", HTMLSelectElement);
const job = new Job();
let chosen = "explain";

function clear() {
  job.cancel();
  output.replaceChildren(ABOUT_A_PIECE.includes(chosen) ? make("p", { className: "hint" }, t("pick-piece")) : "");
}

/** @param {object} question */
async function ask(question) {
  await enqueue(() => {});
  output.replaceChildren(make("p", {}, t("working")), button(t("cancel"), clear));
  output.scrollIntoView({ block: "nearest" });
  const answer = await job.run("ask", { question });
  if (!answer) return;
  if (answer.error) return output.replaceChildren(make("p", { className: "bad" }, answer.error.message));
  output.replaceChildren(make("p", { className: "words" }, answer.words.trim()));
  if (answer.plan) output.prepend(button(t("play-plan"), () => edit({ kind: "play", turn: answer.plan }), { id: "play-plan", className: "primary" }));
  output.scrollIntoView({ block: "nearest" });
  // As an image, the figure's ids cannot clash with the board's.
  if (answer.svg) openScreen([make("img", { src: svgAddress(answer.svg), alt: t(chosen) })]);
}

/** @param {string} kind */
function choose(kind) {
  chosen = kind;
  closeScreen();
  clear();
  changed();
  if (!ABOUT_A_PIECE.includes(kind)) ask(kind === "most" ? { kind, roll: Number(roll.value) } : { kind });
}

tools.ask = {
  begin: () => ({
    isDrag: false,
    end(cell) {
      if (!ABOUT_A_PIECE.includes(chosen)) choose("explain");
      ask({ kind: chosen, cell });
    },
  }),
};

offer(roll, Array.from({ length: 11 }, (_, at) => [String(at + 2), String(at + 2)]));
roll.value = "7";
roll.onchange = () => choose("most");
watch(() => [state.text, state.turn, state.mode, state.lang], clear);
onChange(() => {
  fill(byId("questions"), QUESTIONS.map((kind) => toggle(t(kind), kind, kind === chosen, () => choose(kind))));
  if (roll.parentElement) roll.parentElement.hidden = chosen !== "most";
});
