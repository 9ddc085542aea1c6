// How to draw, as a form. An empty value leaves the file's own choice.
import { find, make } from "./dom.js";
import { state } from "./state.js";
import { t } from "./words.js";

/** @import {Export, Format} from "./api.js" */

const PACES = /** @type {const} */ (["step", "move", "turn"]);
const VIEW_KEYS = ["lang", "theme", "crop", "panel", "hide", "flip", "bare"];
const form = find("options", HTMLFormElement);

/** While a ruling is on the board, a still shows that. @param {string} format */
export const showsRuling = (format) => state.isRuling && ["png", "svg", "pdf"].includes(format);

/** @param {Format} format @returns {Record<string, readonly string[]>} */
function choicesFor(format) {
  const look = { lang: ["en", "ru"], theme: ["classic", "print", "dark"], crop: ["auto", "none"], canvas: ["16:9", "9:16", "1:1"] };
  if (showsRuling(format)) return look;
  if (format !== "gif" && format !== "mp4") return { ...look, panel: ["before", "after", "both", "question"] };
  return { ...look, turns: state.turn ? ["this"] : [], hide: ["variations"], pace: PACES, speed: ["0.5", "1.5", "2"] };
}

/** @param {Format | null} format */
export function showOptions(format) {
  form.parentElement?.classList.toggle("without-options", !format);
  if (!format) return form.replaceChildren();
  const before = new FormData(form);
  // A picture of an exercise must not give away the answer that the board still hides.
  if (state.attempt && !before.get("panel")) before.set("panel", "question");
  const lists = Object.entries(choicesFor(format)).map(([name, values]) => {
    const options = ["", ...values].map((value) =>
      new Option(/^\d/.test(value) ? value : t(value ? `${name}-${value}` : "default"), value, false, before.get(name) === value));
    return make("label", { className: "field" }, t(`flag-${name}`), make("select", { name }, ...options));
  });
  const switches = ["flip", "bare", ...(format === "gif" ? ["once"] : [])].map((name) =>
    make("label", { className: "tick" }, make("input", { type: "checkbox", name, checked: before.has(name) }), t(`flag-${name}`)));
  form.replaceChildren(...lists, ...switches);
}

/** @param {Format} format @returns {Export} */
export function wanted(format) {
  const chosen = new Map([...new FormData(form)].filter(([, value]) => value).map(([name, value]) => [name, String(value)]));
  return {
    format,
    view: Object.fromEntries([...chosen].filter(([name]) => VIEW_KEYS.includes(name))),
    canvas: chosen.get("canvas") ?? null,
    pace: PACES.find((pace) => pace === chosen.get("pace")) ?? "step",
    speed: Number(chosen.get("speed") ?? 1),
    isLooped: !chosen.has("once"),
    isOneTurn: chosen.has("turns"),
    isRuling: showsRuling(format),
  };
}
