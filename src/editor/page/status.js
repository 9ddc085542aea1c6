// What the engine says of the turn, in view in every mode.
import { button, byId, disc, fill, make, toggle } from "./dom.js";
import { edit } from "./edits.js";
import { onChange, state } from "./state.js";
import { t } from "./words.js";

/** @type {Record<string, string>} */
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** @param {string} key @param {string} className @param {HTMLElement[]} chips */
function row(key, className, chips) {
  for (const chip of chips) chip.className = className;
  return make("div", { className: "chips" }, `${t(key)}: `, ...(chips.length ? chips : [t("none")]));
}

/** @param {import("./api.js").TurnView} view */
function turnLines({ side, steps, budget, victims, rams }) {
  const used = make("div");
  used.style.width = `${Math.min(100, (100 * steps) / (budget || 1))}%`;
  return [
    make("p", {}, ...side.split("-").map(disc), " ", make("b", {}, t(side))),
    make("div", { className: "meter" }, used),
    make("p", { id: "steps" }, t("steps-left", Math.max(0, budget - steps), budget)),
    row("victims", "victim", victims.map(({ cell, removed }) =>
      toggle(removed ? cell : t("spared", cell), cell, removed, () => edit({ kind: "toggle-victim", cell })))),
    row("rams", "ram", rams.map(({ head, direction, fires }) =>
      toggle(t(fires ? "fires" : "held", `${head} ${ARROWS[direction]}`), head, fires, () => edit({ kind: "toggle-ram", head, direction })))),
  ];
}

onChange(() => {
  const { view } = state;
  if (!view) return fill(byId("status"), []);
  const contours = Object.entries(view.contours ?? {}).flatMap(([side, contour]) =>
    contour ? [make("p", {}, t(`contour-${side}`, t(contour)))] : []);
  const verdict = view.verdict ? [make("p", { className: "verdict" }, view.verdict)] : [];
  const claims = view.failedClaims.map(({ key, message }) => make("p", { className: "verdict claim" }, `${message} `,
    ...(/** @type {const} */ (["update-claim", "drop-claim"])).map((kind) => button(t(kind), () => edit({ kind, key }), { className: kind, value: key }))));
  fill(byId("status"), [...verdict, ...claims, ...(view.budget ? turnLines(view) : []), ...contours]);
});
