import { byId, find, make, setText } from "./dom.js";
import { onTyping, redone, replaceText } from "./edits.js";
import { onChange, state, watch } from "./state.js";
import { t } from "./words.js";

const field = find("text", HTMLTextAreaElement);
const [pane, lines, error] = [byId("yaml"), byId("lines"), byId("error")];
/** Typing with shorter pauses than this is undone as a whole. */
const BURST_MS = 1500;
const burst = { number: 0, last: 0 };
/** What the field last held. An edit that lands while the user types is not in it, and must not be typed away. */
let typedOver = "";

function drawLines() {
  if (pane.hidden) return;
  const count = field.value.split("\n").length;
  while (lines.childElementCount < count) lines.append(make("div", {}, String(lines.childElementCount + 1)));
  while (lines.childElementCount > count) lines.lastElementChild?.remove();
  lines.querySelector(".bad")?.classList.remove("bad");
  if (state.error?.line) lines.children[Math.min(state.error.line, count) - 1].classList.add("bad");
  lines.scrollTop = field.scrollTop;
}

/** @param {boolean} isShown */
function showPane(isShown) {
  pane.hidden = !isShown;
  document.body.classList.toggle("shows-yaml", isShown);
  byId("toggle-yaml").setAttribute("aria-pressed", String(isShown));
  drawLines();
}

function scrollToError() {
  const line = lines.querySelector(".bad");
  if (line) field.scrollTop += line.getBoundingClientRect().top - field.getBoundingClientRect().top - field.clientHeight / 2;
}

byId("toggle-yaml").onclick = () => showPane(pane.hidden);
byId("close-yaml").onclick = () => showPane(false);
field.onscroll = () => (lines.scrollTop = field.scrollTop);
onTyping(field, () => {
  if (Date.now() - burst.last > BURST_MS) burst.number++;
  burst.last = Date.now();
  return async (text) => {
    const merged = await redone(typedOver, text);
    typedOver = text;
    await replaceText(merged.op === "redo" ? merged.text : text, `yaml ${burst.number}`);
  };
});
error.onclick = () => {
  const start = field.value.split("\n").slice(0, (state.error?.line ?? 1) - 1).reduce((sum, line) => sum + line.length + 1, 0);
  field.focus();
  field.setSelectionRange(start, start);
  scrollToError();
};

onChange(() => {
  if (!state.pending) typedOver = state.text;
  if (!state.pending && field.value !== state.text) setText(field, state.text);
  const { message = "", line = null } = state.error ?? {};
  error.hidden = !message;
  error.textContent = line ? t("at-line", line, message) : message;
  drawLines();
});
watch(() => [state.error], () => {
  if (!state.error || state.error.isOffline || document.activeElement === field) return;
  showPane(true);
  scrollToError();
});
