import { button, byId, make } from "./dom.js";
import { t } from "./words.js";

const notice = byId("notice");
const SHOWN_FOR_MS = 6000;
let timer = 0;

export function dismiss() {
  clearTimeout(timer);
  if (notice.contains(document.activeElement)) byId("board").focus();
  notice.hidden = true;
}

/** A notice with something to choose stays until it is answered. @param {string} words @param {HTMLElement[]} choices */
export function notify(words, ...choices) {
  clearTimeout(timer);
  notice.replaceChildren(make("p", {}, words), ...choices);
  notice.hidden = false;
  if (choices.length) notice.append(button(t("close"), dismiss));
  else timer = setTimeout(dismiss, SHOWN_FOR_MS);
}
