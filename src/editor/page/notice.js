import { button, byId, make } from "./dom.js";
import { t } from "./words.js";

const notice = byId("notice");
/** Time to notice it, and then to read it. */
const [LEAST_MS, MS_A_LETTER] = [4000, 50];
let timer = 0;

export function dismiss() {
  clearTimeout(timer);
  if (notice.contains(document.activeElement)) byId("board").focus();
  notice.hidden = true;
}

/** A notice with something to choose stays until it is answered. @param {string} words @param {HTMLElement[]} choices */
export function notify(words, ...choices) {
  clearTimeout(timer);
  notice.replaceChildren(make("p", {}, words), ...choices, button("×", dismiss, { className: "icon", "aria-label": t("close") }));
  notice.hidden = false;
  if (!choices.length) timer = setTimeout(dismiss, LEAST_MS + words.length * MS_A_LETTER);
}
