// An answer in the panel: its words, and a way through its pictures, which the board shows one at a time.
import { button, make } from "./dom.js";
import { changed, state } from "./state.js";
import { t } from "./words.js";

/** @import {Line, Picture} from "./api.js" */

/** @param {Line[]} lines */
export const prose = (lines, className = "") =>
  make("div", { className: `words ${className}` }, ...lines.map(({ role, text }) => make("p", { className: `line-${role}` }, text)));

/** Puts the first on the board. @param {Picture[]} pictures */
export function present(pictures) {
  const [name, words] = [make("b"), make("div")];
  let chosen = 0;
  /** @param {number} by */
  function step(by) {
    chosen = (chosen + by + pictures.length) % pictures.length;
    state.picture = pictures[chosen] ?? null;
    name.textContent = `${chosen + 1}/${pictures.length} · ${state.picture?.heading}`;
    words.replaceChildren(...(state.picture?.words ?? []).map((text) => make("p", {}, text)));
    changed();
  }
  const [back, on] = [-1, 1].map((by) => button(by < 0 ? "‹" : "›", () => step(by), { className: "icon repeats", "aria-label": t(by < 0 ? "previous-picture" : "next-picture") }));
  step(0);
  const choice = make("div", { className: "row", hidden: pictures.length < 2 }, back, name, on);
  return make("div", { className: "pictures", hidden: choice.hidden && !state.picture?.words.length }, choice, words);
}

/** @param {Element} element */
export function scrollPanelTo(element) {
  const panel = element.closest("#panel");
  if (panel) panel.scrollTop += element.getBoundingClientRect().top - panel.getBoundingClientRect().top - 4;
}
