// An answer in the panel: its words, and a button for each of its pictures, which the board shows one at a time.
import { make, toggle } from "./dom.js";
import { changed, state } from "./state.js";

/** @import {Line, Picture} from "./api.js" */

/** @param {Line[]} lines */
export const prose = (lines, className = "") =>
  make("div", { className: `words ${className}` }, ...lines.map(({ role, text }) => make("p", { className: `line-${role}` }, text)));

/** Puts the first on the board. @param {Picture[]} pictures */
export function present(pictures) {
  const [choices, words] = [make("div", { className: pictures.some(({ heading }) => heading.length > 24) ? "list" : "chips" }), make("div")];
  /** @param {number} chosen */
  function show(chosen) {
    state.picture = pictures[chosen] ?? null;
    [...choices.children].forEach((choice, at) => (choice.ariaPressed = String(at === chosen)));
    words.replaceChildren(...(state.picture?.words ?? []).map((text) => make("p", {}, text)));
    changed();
  }
  if (pictures.length > 1) choices.append(...pictures.map(({ heading }, at) => toggle(heading, String(at), false, () => show(at))));
  show(0);
  return make("div", { className: "pictures", hidden: pictures.length < 2 && !state.picture?.words.length }, choices, words);
}

/** @param {Element} element */
export function scrollPanelTo(element) {
  const panel = element.closest("#panel");
  if (panel) panel.scrollTop += element.getBoundingClientRect().top - panel.getBoundingClientRect().top - 4;
}
