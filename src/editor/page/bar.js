// Roll and End turn, which are in reach in every tab, and the steps that are left.
import { byId, disc, fill, find, make, shape } from "./dom.js";
import { edit, rearrange } from "./edits.js";
import { changed, listed, onChange, state } from "./state.js";
import { goTo } from "./turns.js";
import { t } from "./words.js";

/** Each face's pips, as places in a square of nine. */
const PIPS = ["4", "08", "048", "0268", "02468", "023568"];
const [rollButton, endButton] = [find("roll", HTMLButtonElement), find("end-turn", HTMLButtonElement)];
const anyFace = () => 1 + Math.floor(Math.random() * PIPS.length);

/** @param {number} face */
function die(face) {
  const svg = shape("svg", { class: "die", viewBox: "-.9 -.9 3.8 3.8" });
  svg.append(...[...PIPS[face - 1]].map(Number).map((at) => shape("circle", { cx: at % 3, cy: Math.floor(at / 3), r: 0.38 })));
  return svg;
}

/** @param {import("./api.js").TurnView} view A learner has no dice to roll. */
export function budget({ side, sum, steps, budget }, hasDice = true) {
  const used = make("div");
  used.style.width = `${Math.min(100, (100 * steps) / (budget || 1))}%`;
  const words = sum || !hasDice ? t("steps-left", Math.max(0, budget - steps), budget) : t(steps ? "steps-unrolled" : "roll-first", steps);
  return [make("p", { title: t(side) }, ...side.split("-").map(disc), make("span", { id: "steps" }, words)), make("div", { className: "meter" }, used)];
}

rollButton.onclick = () => {
  state.mode = "play";
  edit({ kind: "roll", dice: [anyFace(), anyFace()] });
};
endButton.onclick = () => {
  const next = listed()?.next;
  state.mode = "play";
  changed();
  if (next) goTo(next);
  else rearrange({ kind: "add-turn" });
};

onChange(() => {
  const { view } = state;
  rollButton.disabled = endButton.disabled = !view || Boolean(state.error);
  if (!view || state.mode === "learn") return fill(byId("budget"), []);
  const [isLast, faces] = [!listed()?.next, view.roll?.map(die) ?? [make("span", {}, view.sum ? t("sum", view.sum) : t("roll"))]];
  const isDue = isLast && !view.sum && !view.isPass;
  fill(rollButton, faces);
  rollButton.title = `${view.sum ? t("roll-again", view.sum) : t("roll")} (R)`;
  rollButton.setAttribute("aria-label", rollButton.title);
  rollButton.classList.toggle("primary", isDue);
  endButton.textContent = t(isLast ? "end-turn" : "go-on");
  endButton.title = `${endButton.textContent} (E)`;
  endButton.classList.toggle("primary", isLast && !isDue && !view.verdict);
  fill(byId("budget"), isDue || view.sum || view.steps ? budget(view) : []);
});
