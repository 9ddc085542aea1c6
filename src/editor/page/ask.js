import { tools } from "./board.js";
import { Job } from "./core.js";
import { button, byId, fill, find, make, offer, svgAddress, toggle } from "./dom.js";
import { enqueue, rearrange } from "./edits.js";
import { closeScreen, openScreen } from "./screen.js";
import { changed, onChange, state, watch } from "./state.js";
import { t } from "./words.js";

const QUESTIONS = /** @type {const} */ (["explain", "dispute", "threat", "kill", "most"]);
const output = byId("answer");
const roll = find("most-roll", HTMLSelectElement);
const job = new Job();
/** @type {typeof QUESTIONS[number]} */
let chosen = "explain";
/** Among the view's places. */
let placeIndex = 0;

const placeChosen = () => state.view?.places[placeIndex];

function clear() {
  job.cancel();
  output.replaceChildren(chosen === "explain" || chosen === "kill" ? make("p", { className: "hint" }, t("pick-piece")) : "");
}

/** @param {() => import("./api.js").Query} question It is put when the edits before it have landed. */
async function ask(question) {
  await enqueue(() => {});
  output.replaceChildren(make("p", {}, t("working")), button(t("cancel"), clear));
  const place = placeChosen()?.place ?? "after";
  const answer = await job.run({ op: "ask", question: question(), place });
  if (!answer) return;
  if (answer.op === "error") return output.replaceChildren(make("p", { className: "bad" }, answer.message));
  const { lines, plan, svg } = answer;
  output.replaceChildren(make("div", { className: "words" }, ...lines.map(({ role, text }) => make("p", { className: `line-${role}` }, text))));
  if (plan) output.prepend(button(t("play-plan"), () => rearrange({ kind: "play", place, turn: plan }), { id: "play-plan", className: "primary" }));
  output.scrollIntoView({ block: "nearest" });
  // As an image, the figure's ids cannot clash with the board's.
  if (svg) openScreen([make("img", { src: svgAddress(svg), alt: t(chosen) })]);
}

/** @param {typeof QUESTIONS[number]} kind */
function choose(kind) {
  chosen = kind;
  closeScreen();
  clear();
  changed();
  if (kind === "most") ask(() => ({ kind, roll: Number(roll.value) === placeChosen()?.roll ? null : Number(roll.value) }));
  else if (kind === "dispute" || kind === "threat") ask(() => ({ kind }));
}

/** @param {number} index */
function choosePlace(index) {
  placeIndex = index;
  roll.value = String(placeChosen()?.roll ?? 7);
}

tools.ask = {
  begin: () => ({
    isDrag: false,
    end(cell) {
      if (chosen !== "kill") choose("explain");
      ask(() => ({ kind: chosen === "kill" ? chosen : "explain", cell }));
    },
  }),
};

offer(roll, Array.from({ length: 11 }, (_, at) => [String(at + 2), String(at + 2)]));
roll.onchange = () => choose("most");
watch(() => [state.view, state.mode], () => [clear(), choosePlace(0)]);
onChange(() => {
  fill(byId("questions"), QUESTIONS.map((kind) => toggle(t(kind), kind, kind === chosen, () => choose(kind))));
  fill(byId("places"), (state.view?.places ?? []).map(({ place, side }, index) =>
    toggle(t(`place-${place}`, t(side)), place, index === placeIndex, () => [choosePlace(index), choose(chosen)])));
  byId("places").hidden = chosen === "explain" || chosen === "dispute";
  if (roll.parentElement) roll.parentElement.hidden = chosen !== "most";
});
