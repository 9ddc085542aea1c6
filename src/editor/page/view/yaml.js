// The YAML pane, with its line numbers and its error.
import { byId, find } from "../lib/elements.js";
import { t } from "../state/words.js";
import { fill, make, set } from "./dom.js";
import { patchText } from "./patch.js";

/** @import {State} from "../state/shape.js" */

const field = () => find("text", HTMLTextAreaElement);

/** @param {string} text @param {number | null} badLine */
function renderNumbers(text, badLine) {
  const numbers = byId("lines");
  const count = text.split("\n").length;
  for (let number = numbers.childElementCount + 1; number <= count; number++)
    numbers.append(make("div", {}, String(number)));
  for (let number = numbers.childElementCount; number > count; number--) numbers.lastElementChild?.remove();
  numbers.querySelector(".bad")?.classList.remove("bad");
  if (badLine) numbers.children[Math.min(badLine, count) - 1].classList.add("bad");
  scrollNumbers();
}

export function scrollNumbers() {
  byId("lines").scrollTop = field().scrollTop;
}

function scrollToError() {
  const line = byId("lines").querySelector(".bad");
  if (line)
    field().scrollTop +=
      line.getBoundingClientRect().top - field().getBoundingClientRect().top - field().clientHeight / 2;
}

export function putCaretAtError() {
  const line = Number(byId("lines").querySelector(".bad")?.textContent ?? 1);
  const linesAbove = field()
    .value.split("\n")
    .slice(0, line - 1);
  const start = linesAbove.reduce((sum, each) => sum + each.length + 1, 0);
  field().focus();
  field().setSelectionRange(start, start);
  scrollToError();
}

/** @param {State} state @param {State} before */
export function renderYaml({ doc, panes }, before) {
  set("yaml", { hidden: !panes.yaml });
  set("toggle-yaml", { "aria-pressed": String(panes.yaml) });
  if (!panes.yaml || (before.panes.yaml && doc === before.doc)) return;
  const text = doc.typedYaml?.text ?? doc.text;
  const { message = "", line = null } = doc.error ?? {};
  patchText(field(), text);
  renderNumbers(text, line);
  set("error", { hidden: !message });
  fill("error", line ? t("at-line", line, message) : message);
  if (doc.error !== before.doc.error && document.activeElement !== field()) scrollToError();
}
