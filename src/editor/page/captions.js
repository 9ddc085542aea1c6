import { byId, find, make, setText } from "./dom.js";
import { edit, enqueue, follow, onTyping, writeWords } from "./edits.js";
import { onChange, state, watch } from "./state.js";
import { t } from "./words.js";

/** @import {Address, TextKey} from "./api.js" */
/** @import {Language, Words} from "./state.js" */

const LANGUAGES = /** @type {const} */ ([["en", "English"], ["ru", "Русский"]]);
const grade = find("grade", HTMLSelectElement);

/** @param {string} text */
const squeezed = (text) => text.trim().replace(/\s+/g, " ");
/** @param {Address | null} turn @param {TextKey} key */
const inFile = (turn, key) => state.view?.turns.find(({ address }) => address === turn)?.words[key];
/** @param {Address | null} turn @param {TextKey} key @param {Language} lang */
const waiting = (turn, key, lang) => state.unwritten.find((words) => !words.isAstray && words.turn === turn && words.key === key && words.lang === lang);

/** It goes to no other turn, and never replaces words that its author has not seen. @param {Words} words @returns {Promise<Words>} */
async function tryToWrite(words) {
  const { key, lang, value, was } = words;
  const found = await follow(words.text, words.turn);
  if (found.op === "error") return { ...words, reason: found.message };
  if (found.turn === null) return { ...words, isAstray: true, reason: t("turn-gone") };
  const [turn, text] = [found.turn, state.text];
  const reason = inFile(turn, key)?.[lang] === was ? await writeWords({ kind: "text", key, lang, value }, turn) : t("words-changed");
  return { ...words, turn, text, isAstray: false, reason };
}

/** What cannot be written is kept, and tried again. @param {Words} words @param {Words | undefined} replaced */
async function write(words, replaced) {
  const tried = await tryToWrite(words);
  state.unwritten = [...state.unwritten.filter((other) => other !== replaced), ...(tried.reason ? [tried] : [])];
  return !tried.reason;
}

for (const key of /** @type {const} */ (["title", "variation", "caption", "result", "ask"])) {
  const [heading, pair] = [make("h2"), make("div", { className: "pairs" })];
  const group = make("div", {}, heading, pair);
  /** The turn whose words the fields have. It is null while the core has yet to say which that will be. */
  const owner = () => (key === "title" ? 0 : (state.ahead ?? state).turn);
  byId("texts").append(group);
  onChange(() => {
    heading.textContent = t(`text-${key}`);
    if (owner() !== null) group.hidden = !inFile(owner(), key);
  });
  for (const [lang, placeholder] of LANGUAGES) {
    const field = make("textarea", { id: `${key}-${lang}`, lang, placeholder, rows: key === "caption" ? 3 : 2 });
    let [seen, filledFor] = [{ was: "" }, state.ahead];
    pair.append(field);
    onTyping(field, () => {
      const [known, basis] = [owner(), seen];
      return async (value) => {
        const turn = known ?? state.turn;
        const words = { turn, text: state.readable, key, lang, value: value.trim(), was: basis.was, reason: "" };
        if (await write(words, waiting(turn, key, lang))) basis.was = inFile(turn, key)?.[lang] ?? "";
      };
    });
    onChange(() => {
      field.ariaLabel = `${t(`text-${key}`)}, ${placeholder}`;
      if (state.pending && (filledFor === state.ahead || key === "title")) return;
      const [kept, saved] = [waiting(owner(), key, lang), inFile(owner(), key)?.[lang] ?? ""];
      [seen, filledFor] = [{ was: kept?.was ?? saved }, state.ahead];
      // A space that was just typed stays.
      if (squeezed(kept?.value ?? saved) !== squeezed(field.value)) setText(field, kept?.value ?? saved);
    });
  }
}

export const writeAgain = () => enqueue(async () => {
  for (const words of state.error ? [] : state.unwritten) await write(words, words);
});

watch(() => [state.text, Boolean(state.error)], () => state.unwritten.length && writeAgain());
grade.onchange = () => edit({ kind: "grade", grade: /** @type {const} */ (["good", "mistake"]).find((each) => each === grade.value) ?? null });
onChange(() => {
  byId("grading").hidden = !state.turn;
  if (!state.pending) grade.value = state.view?.grade ?? "";
});
