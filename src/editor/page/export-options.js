// The main flags of `batog render`, as a form. An empty value leaves the file's own choice.
import { find, make } from "./dom.js";
import { state } from "./state.js";
import { t } from "./words.js";

const form = find("options", HTMLFormElement);

/** @param {string} format @returns {Record<string, string[]>} */
function choicesFor(format) {
  const look = { theme: ["classic", "print", "dark"], crop: ["auto", "none"], canvas: ["16:9", "9:16", "1:1"] };
  if (format === "gif" || format === "mp4") return { ...look, turns: state.turn ? ["this"] : [], pace: ["step", "move", "turn"], speed: ["0.5", "1.5", "2"] };
  return { ...look, turn: ["this"], panel: ["before", "after", "both", "question"] };
}

/** @param {string} format */
export function showOptions(format) {
  const before = new FormData(form);
  const lists = Object.entries(choicesFor(format)).map(([name, values]) => {
    const options = ["", ...values].map((value) =>
      new Option(/^\d/.test(value) ? value : t(value ? `${name}-${value}` : "default"), value, false, before.get(name) === value));
    return make("label", { className: "field" }, t(`flag-${name}`), make("select", { name }, ...options));
  });
  const switches = ["flip", "bare", ...(format === "gif" ? ["once"] : [])].map((name) =>
    make("label", {}, make("input", { type: "checkbox", name, checked: before.has(name) }), t(`flag-${name}`)));
  form.replaceChildren(...lists, ...switches);
}

export const flags = () => [...new FormData(form)].flatMap(([name, value]) => {
  if (value === "on") return [`--${name}`];
  if (value === "this") return [`--${name}`, name === "turns" ? `${state.turn}-${state.turn}` : String(state.turn)];
  return value ? [`--${name}`, String(value)] : [];
});
