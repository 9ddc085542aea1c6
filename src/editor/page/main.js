import { abandon } from "./board.js";
import { call } from "./core.js";
import { byId, fill, find, toggle } from "./dom.js";
import { enqueue, future, past, redo, refresh, showTurn, undo } from "./edits.js";
import { dismiss } from "./notice.js";
import { closeScreen } from "./screen.js";
import { open, showStart } from "./start.js";
import { changed, lastTurn, onChange, state, watch } from "./state.js";
import { stored } from "./storage.js";
import { stepTurn } from "./turns.js";
import { t, translatePage } from "./words.js";
import "./ask.js";
import "./export.js";
import "./marks.js";
import "./moving.js";
import "./play.js";
import "./setup.js";
import "./status.js";
import "./watch.js";
import "./yaml.js";

const MODES = ["setup", "play", "tell", "ask"];

/** @param {string} mode */
function setMode(mode) {
  const isFromSetup = state.mode === "setup";
  state.mode = mode;
  if (mode === "setup") showTurn(0);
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
  stored((storage) => storage.setItem("lang", lang));
  setLanguage(lang);
};
byId("undo").onclick = undo;
byId("redo").onclick = redo;

addEventListener("keydown", (event) => {
  if (document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement && event.target.type === "text") return;
  const isCommand = event.ctrlKey || event.metaKey;
  // The code, since on a Russian layout the key is «я».
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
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
  if (event.detail > 1 && event.target instanceof Element && event.target.closest("button:not(#undo, #redo)")) event.stopPropagation(), event.preventDefault();
}, true);
// What was picked up or selected means nothing in another position.
for (const part of document.querySelectorAll("header, nav, #status, #moves")) part.addEventListener("click", abandon);
watch(() => [state.mode, state.file], abandon);
onChange(() => {
  fill(byId("modes"), MODES.map((mode) => toggle(t(`mode-${mode}`), mode, mode === state.mode, () => setMode(mode))));
  for (const mode of MODES) document.querySelector(`[data-mode=${mode}]`)?.toggleAttribute("hidden", mode !== state.mode);
  byId("files").textContent = `${state.file || t("your-files")} ▾`;
  document.title = [state.file, t("batog")].filter(Boolean).join(" · ");
  find("undo", HTMLButtonElement).disabled = !past.length;
  find("redo", HTMLButtonElement).disabled = !future.length;
});

const listing = await call({ op: "files" });
const { start = null, lang = null, folder = "" } = listing.op === "files" ? listing : {};
const preferred = lang ?? stored((storage) => storage.getItem("lang")) ?? navigator.language;
state.folder = folder;
await setLanguage(preferred.startsWith("ru") ? "ru" : "en");
const file = decodeURIComponent(location.hash.slice(1)) || start;
await (file ? open(file) : showStart());
