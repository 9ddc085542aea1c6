// The order of these is the order in which they redraw: each finds the state as those before it have left it.
import "./learn.js";
import "./ask.js";
import "./marks.js";
import { toggleZoom } from "./board.js";
import { zoom } from "./camera.js";
import { call } from "./core.js";
import { byId, fill, find, toggle } from "./dom.js";
import { enqueue, future, past, redo, refresh, showTurn, undo } from "./edits.js";
import { stemOf } from "./names.js";
import { dismiss } from "./notice.js";
import { followAddress } from "./opening.js";
import { abandon } from "./pointer.js";
import { closeScreen } from "./screen.js";
import { sampling } from "./shots.js";
import { changed, lastTurn, MODES, onChange, state, watch } from "./state.js";
import { stepTurn } from "./turns.js";
import { way } from "./way.js";
import { t, translatePage } from "./words.js";
import "./export.js";
import "./play.js";
import "./setup.js";
import "./status.js";
import "./yaml.js";

/** @param {string} mode */
function setMode(mode) {
  const isFromSetup = state.mode === "setup";
  state.mode = mode;
  dismiss();
  if (mode === "setup") showTurn(state.view?.after ? state.turn : 0);
  else if (mode === "play" && isFromSetup) showTurn(lastTurn());
  changed();
}

/** @param {import("./state.js").Language} lang */
const setLanguage = (lang) => enqueue(async () => {
  const answer = await call({ op: "language" }, { lang, text: "" });
  if (answer.op === "error") return;
  Object.assign(state, { lang, phrases: answer.phrases, templates: answer.templates });
  translatePage();
  if (state.file) await refresh();
});

byId("language").onclick = byId("start-language").onclick = () => {
  const lang = state.lang === "en" ? "ru" : "en";
  way.keepLanguage(lang);
  setLanguage(lang);
};
byId("undo").onclick = undo;
byId("redo").onclick = redo;
addEventListener("click", ({ target }) => {
  const more = byId("more");
  const wasOpen = more.getAttribute("aria-expanded") === "true";
  const isOpen = target instanceof Element && (target.closest("#more") ? !wasOpen : target.id === "redo");
  more.setAttribute("aria-expanded", String(isOpen));
  byId("extras").classList.toggle("open", isOpen);
});

/** @param {string} id */
const press = (id) => () => state.mode !== "learn" && byId(id).click();
/** Those that need no Ctrl, where nothing is being typed. @type {Record<string, (() => unknown) | undefined>} */
const KEYS = { R: press("roll"), E: press("end-turn"), Z: toggleZoom, "+": () => zoom(1.4), "=": () => zoom(1.4), "-": () => zoom(1 / 1.4) };

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement && event.target.type === "text") return;
  const isCommand = event.ctrlKey || event.metaKey;
  const isTyping = event.target instanceof Element && event.target.matches("textarea, select, [type=number]");
  // The code, since on a Russian layout the key is «я».
  const letter = /^[ -~]$/.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  const plain = isCommand || event.altKey || isTyping ? undefined : KEYS[letter];
  if (plain) return event.repeat && /\w/.test(letter) ? undefined : plain();
  if (isCommand && letter === "Z") (event.shiftKey ? redo : undo)();
  else if (isCommand && letter === "Y") redo();
  else if (event.key === "Escape") [closeScreen, dismiss].forEach((close) => close());
  else if (!isCommand && /^Page(Up|Down)$/.test(event.key) && !(event.target instanceof HTMLTextAreaElement)) stepTurn(event.key === "PageUp" ? -1 : 1);
  else return;
  abandon();
  event.preventDefault();
});

// A double click acts once, except where pressing again and again is the point.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button:not(.repeats)")) event.stopPropagation(), event.preventDefault();
}, true);
// What was picked up or selected means nothing in another position.
for (const part of document.querySelectorAll("header, nav, #bar, #status, #moves, #previous-turn, #next-turn")) part.addEventListener("click", abandon);
watch(() => [state.mode, state.file], () => [abandon(), byId("panel").scrollTo(0, 0)]);
onChange(() => {
  const isLearning = state.mode === "learn";
  document.body.dataset.mode = state.mode;
  document.body.setAttribute("aria-busy", String(state.pending > 0));
  fill(byId("modes"), MODES.map((mode) => toggle(t(`mode-${mode}`), mode, mode === state.mode, () => setMode(mode))));
  for (const part of document.querySelectorAll("main [data-mode]")) part.toggleAttribute("hidden", !part.matches(`[data-mode~=${state.mode}]`));
  byId("files").textContent = state.templates.find(({ name }) => name === state.origin?.example)?.title ?? (stemOf(state.file) || t("your-files"));
  document.title = [state.file, t("batog")].filter(Boolean).join(" · ");
  find("undo", HTMLButtonElement).disabled = isLearning ? !state.attempt?.before : !past.length || Boolean(sampling());
  find("redo", HTMLButtonElement).disabled = isLearning || !future.length;
});

const listing = await call({ op: "files" });
const { start = null, lang = null, folder = "browser" } = listing.op === "files" ? listing : {};
state.folder = folder;
await setLanguage((lang ?? way.language() ?? navigator.language).startsWith("ru") ? "ru" : "en");
await followAddress(start).finally(() => (byId("loading").hidden = state.templates.length > 0));
