// What the engine says of the turn, in view in every mode.
import { budget } from "./bar.js";
import { button, byId, fill, make, toggle } from "./dom.js";
import { edit } from "./edits.js";
import { onChange, played, state } from "./state.js";
import { t } from "./words.js";

/** @type {Record<string, string>} */
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** @param {string} key @param {string} className @param {HTMLElement[]} chips */
function row(key, className, chips) {
  for (const chip of chips) chip.className = className;
  return chips.length ? [make("div", { className: "chips" }, `${t(key)}: `, ...chips)] : [];
}

onChange(() => {
  const view = played();
  if (!view) return fill(byId("status"), []);
  const verdicts = [view.verdict ?? [], state.view?.warning ?? []].flat().map((words) => make("p", { className: "verdict" }, words));
  const claims = view.failedClaims.map(({ key, message }) => make("p", { className: "verdict claim" }, `${message} `,
    ...(/** @type {const} */ (["update-claim", "drop-claim"])).map((kind) => button(t(kind), () => edit({ kind, key }), { className: kind, value: key }))));
  fill(byId("status"), [
    ...(state.attempt ? [make("div", { className: "budget" }, ...budget(view, false))] : []),
    ...verdicts,
    ...claims,
    ...row("victims", "victim", view.victims.map(({ cell, removed }) =>
      toggle(removed ? cell : t("spared", cell), cell, removed, () => edit({ kind: "toggle-victim", cell })))),
    ...row("rams", "ram", view.rams.map(({ head, direction, fires }) =>
      toggle(t(fires ? "fires" : "held", `${head} ${ARROWS[direction]}`), head, fires, () => edit({ kind: "toggle-ram", head, direction })))),
  ]);
  fill(byId("contours"), Object.entries(view.contours).flatMap(([side, contour]) => (contour ? [make("p", {}, t(`contour-${side}`, t(contour)))] : [])));
});
