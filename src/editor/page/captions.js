import { byId, find, make, setText } from "./dom.js";
import { edit, enqueue, follow, onTyping, writeWords } from "./edits.js";
import { listed, onChange, state, watch } from "./state.js";
import { t } from "./words.js";

/** @import {Address, TextKey} from "./api.js" */
/** @import {Language, Words} from "./state.js" */

const LANGUAGES = /** @type {const} */ ([["en", "English"], ["ru", "Русский"]]);
/** The order of the fields, by how their keys begin. */
const KINDS = ["variation", "caption", "move", "label", "result", "ask", "title"];
const naming = find("name-victims", HTMLInputElement);
const grade = find("grade", HTMLSelectElement);
const moment = find("moment", HTMLSelectElement);
/** @type {Set<TextKey>} */
const withFields = new Set();

/** @param {string} text */
const squeezed = (text) => text.trim().replace(/\s+/g, " ");
/** @param {Address | null} turn @param {TextKey} key */
function inFile(turn, key) {
  const words = state.view?.turns.find(({ address }) => address === turn)?.words;
  return words && (words[key] ?? (key.startsWith("move") ? { en: "", ru: "" } : undefined));
}

/** @param {Address | null} turn @param {TextKey} key @param {Language} lang */
const waiting = (turn, key, lang) => state.unwritten.find((words) => !words.isAstray && words.turn === turn && words.key === key && words.lang === lang);

/** It goes to no other turn, and never replaces words that its author has not seen. @param {Words} words @returns {Promise<Words>} */
async function tryToWrite(words) {
  const { key, value, was } = words;
  const found = await follow(words.text, words.turn);
  if (found.op === "error") return { ...words, reason: found.message };
  if (found.turn === null) return { ...words, isAstray: true, reason: t("turn-gone") };
  const [turn, text] = [found.turn, state.text];
  // Stored work may have been typed over a Russian text when that still stood in the English box.
  const lang = was && !inFile(turn, key)?.en && inFile(turn, key)?.ru === was ? "ru" : words.lang;
  const reason = inFile(turn, key)?.[lang] === was ? await writeWords({ kind: "text", key, lang, value }, turn) : t("words-changed");
  return { ...words, turn, text, lang, isAstray: false, reason };
}

/** What cannot be written is kept, and tried again. @param {Words} words @param {Words | undefined} replaced */
async function write(words, replaced) {
  const tried = await tryToWrite(words);
  state.unwritten = [...state.unwritten.filter((other) => other !== replaced), ...(tried.reason ? [tried] : [])];
  return !tried.reason;
}

/** @param {TextKey} key */
function addFields(key) {
  const [kind, index = "0"] = key.split("-");
  const heading = make("h2");
  const group = make("div", {}, heading);
  /** The turn whose words the fields have. It is null while the core has yet to say which that will be. */
  const owner = () => (key === "title" ? 0 : (state.ahead ?? state).turn);
  const isWanted = () => kind !== "move" || key === moment.value || group.contains(document.activeElement)
    || LANGUAGES.some(([lang]) => waiting(owner(), key, lang) || inFile(owner(), key)?.[lang]);
  withFields.add(key);
  group.dataset.order = String(KINDS.indexOf(kind) * 1e6 + Number(index));
  byId("texts").insertBefore(group, [...byId("texts").querySelectorAll("div")].find((other) => Number(other.dataset.order) > Number(group.dataset.order)) ?? null);
  onChange(() => {
    heading.textContent = t(`text-${kind}`, (kind === "move" ? state.view?.moves : state.view?.marks)?.[Number(index)] ?? "");
    if (owner() !== null) group.hidden = !inFile(owner(), key) || !isWanted();
  });
  for (const [lang, placeholder] of LANGUAGES) {
    const field = make("textarea", { id: `${key}-${lang}`, lang, placeholder, rows: 2 });
    let [seen, filledFor] = [{ was: "" }, state.ahead];
    group.append(make("label", {}, make("abbr", { title: placeholder }, lang.toUpperCase()), field));
    onTyping(field, () => {
      const [known, basis] = [owner(), seen];
      return async (value) => {
        const turn = known ?? state.turn;
        const words = { turn, text: state.readable, key, lang, value: value.trim(), was: basis.was, reason: "" };
        if (await write(words, waiting(turn, key, lang))) basis.was = inFile(turn, key)?.[lang] ?? "";
      };
    });
    onChange(() => {
      field.setAttribute("aria-label", `${heading.textContent}, ${placeholder}`);
      if (state.pending && (filledFor === state.ahead || key === "title")) return;
      const [kept, saved] = [waiting(owner(), key, lang), inFile(owner(), key)?.[lang] ?? ""];
      [seen, filledFor] = [{ was: kept?.was ?? saved }, state.ahead];
      // A space that was just typed stays.
      if (squeezed(kept?.value ?? saved) !== squeezed(field.value)) setText(field, kept?.value ?? saved);
    });
  }
}

for (const key of ["title", "variation", "caption", "result", "ask"]) addFields(key);
onChange(() => {
  const keys = [...Object.keys(listed()?.words ?? {}), moment.value || "caption"];
  for (const key of keys) if (!withFields.has(key)) addFields(key);
});

export const writeAgain = () => enqueue(async () => {
  for (const words of state.error ? [] : state.unwritten) await write(words, words);
});

watch(() => [state.text, Boolean(state.error)], () => state.unwritten.length && writeAgain());
naming.onchange = () => edit({ kind: "name-victims", on: naming.checked });
grade.onchange = () => edit({ kind: "grade", grade: /** @type {const} */ (["good", "mistake"]).find((each) => each === grade.value) ?? null });
onChange(() => {
  byId("grading").hidden = !state.turn;
  byId("naming").hidden = (state.view?.namesVictims ?? null) === null;
  if (!state.pending) naming.checked = Boolean(state.view?.namesVictims);
  if (!state.pending) grade.value = state.view?.grade ?? "";
});
