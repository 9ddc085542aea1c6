// What follows from the state about an export.
import { stemOf } from "../lib/names.js";
import { showsRuling } from "./game.js";
import { hidesAnyAnswer, isAtHiddenQuestion } from "./questions.js";

/** @import {Export, Format} from "../api.js" */
/** @import {ExportFormat, State} from "./shape.js" */

/** @type {ExportFormat[]} */
export const FORMATS = ["gif", "png", "svg", "pdf", "mp4", "yaml"];
const PACES = /** @type {const} */ (["step", "move", "turn"]);
const VIEW_KEYS = ["lang", "theme", "crop", "panel", "hide", "flip", "bare"];
const LOOKS = {
  lang: ["en", "ru"],
  theme: ["classic", "print", "dark"],
  crop: ["auto", "none"],
  canvas: ["16:9", "9:16", "1:1"],
};

/** @param {State} state */
const isStill = ({ tools }) => ["png", "svg", "pdf"].includes(tools.format);

/** While a ruling is on the board, a still shows that. @param {State} state */
export const exportsRuling = (state) => isStill(state) && showsRuling(state);

/**
 * The form's lists, each with its values.
 * @param {State} state
 * @returns {Record<string, readonly string[]>}
 */
export function exportLists(state) {
  if (exportsRuling(state) || isAtHiddenQuestion(state)) return LOOKS;
  if (isStill(state)) return { ...LOOKS, panel: ["before", "after", "both", "question"] };
  const timing = { pace: PACES, speed: ["0.5", "1.5", "2"] };
  if (hidesAnyAnswer(state)) return { ...LOOKS, ...timing };
  return { ...LOOKS, turns: state.doc.turn ? ["this"] : [], hide: ["variations"], ...timing };
}

/** @param {State} state */
export const exportTicks = ({ tools }) => ["flip", "bare", ...(tools.format === "gif" ? ["once"] : [])];

/** Of all that was ever chosen, what the form now shows. @param {State} state */
export function chosenOptions(state) {
  const lists = exportLists(state);
  const chosen = Object.entries(state.tools.exportOptions).flatMap(([name, value]) =>
    value && (lists[name]?.includes(value) || exportTicks(state).includes(name))
      ? [/** @type {const} */ ([name, value])]
      : [],
  );
  return new Map(chosen);
}

/** What the form shows, and what it leaves no choice about. @param {State} state */
function optionsInForce(state) {
  const chosen = chosenOptions(state);
  // No export gives away an answer that the board still hides, so it keeps to the turn shown.
  if (hidesAnyAnswer(state)) chosen.set("turns", "this").set("hide", "variations");
  if (isAtHiddenQuestion(state)) chosen.set("panel", "question");
  return chosen;
}

/** @param {State} state @param {Format} format @returns {Export} */
export function exportRequest(state, format) {
  const chosen = optionsInForce(state);
  return {
    format,
    view: Object.fromEntries([...chosen].filter(([name]) => VIEW_KEYS.includes(name))),
    canvas: chosen.get("canvas") ?? null,
    pace: PACES.find((pace) => pace === chosen.get("pace")) ?? "step",
    speed: Number(chosen.get("speed") ?? 1),
    isLooped: !chosen.has("once"),
    isOneTurn: chosen.has("turns"),
    isRuling: exportsRuling(state),
    isRiddle: isAtHiddenQuestion(state),
  };
}

/** A picture of one turn among others is named after it, so that the next does not replace it. @param {State} state */
export function exportName(state) {
  const { name, turn, view } = state.doc;
  const isOfOneTurn = isStill(state) || optionsInForce(state).has("turns");
  const hasOthers = view?.turns.some(({ address }) => address !== 0 && address !== turn);
  const parts = [stemOf(name)];
  if (isOfOneTurn && hasOthers) parts.push(`turn-${turn}`);
  if (exportsRuling(state)) parts.push("dispute");
  return `${parts.join("-")}.${state.tools.format}`;
}
