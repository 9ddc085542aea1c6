import { byId, find, make } from "./dom.js";
import { apply, edit, onTyping } from "./edits.js";
import { onChange, state } from "./state.js";
import { t } from "./words.js";

const LANGUAGES = /** @type {const} */ ([["en", "English"], ["ru", "Русский"]]);
const grade = find("grade", HTMLSelectElement);

/** @param {string} text */
const squeezed = (text) => text.trim().replace(/\s+/g, " ");

for (const key of /** @type {const} */ (["title", "caption", "result", "ask"])) {
  const [heading, pair] = [make("h2"), make("div", { className: "pairs" })];
  const group = make("div", {}, heading, pair);
  byId("texts").append(group);
  onChange(() => {
    heading.textContent = t(`text-${key}`);
    group.hidden = !state.turn && (key === "ask" || key === "result");
  });
  for (const [lang, placeholder] of LANGUAGES) {
    const field = make("textarea", { id: `${key}-${lang}`, lang, placeholder, rows: key === "caption" ? 3 : 2 });
    let [isRefused, shown] = [false, state.view];
    pair.append(field);
    onTyping(field, async (value) => {
      isRefused = !(await apply({ kind: "text", key, lang, value: value.trim() }, `${field.id} ${state.turn}`));
      shown = state.view;
    });
    onChange(() => {
      field.ariaLabel = `${t(`text-${key}`)}, ${placeholder}`;
      // Words that could not be written stay in the field, and so does a space that was just typed.
      if (state.pending || (isRefused && shown === state.view)) return;
      const value = state.view?.[key]?.[lang] ?? "";
      if (squeezed(value) !== squeezed(field.value)) field.value = value;
    });
  }
}

grade.onchange = () => edit({ kind: "set", key: "grade", value: grade.value || null });
onChange(() => {
  byId("grading").hidden = !state.turn;
  if (!state.pending) grade.value = state.view?.grade ?? "";
});
