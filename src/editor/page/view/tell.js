// The tab Tell: marks, and a box for every text in each language.
import { byId, find, inputById, selectById } from "../lib/elements.js";
import { boxOf, comingTurn, listedTurn, momentOf, wordsInFile } from "../state/game.js";
import { hidesAnyAnswer } from "../state/questions.js";
import { t } from "../state/words.js";
import { button, fill, make, offer, set, toggle } from "./dom.js";
import { flawOf } from "./flaws.js";
import { patchText } from "./patch.js";

/** @import {TextKey} from "../api.js" */
/** @import {State} from "../state/shape.js" */

const PENS = ["arrow", "circle", "cross", "area", "label"];
const INKS = ["", "blue", "orange", "purple", "yellow"];
const LANGUAGES = /** @type {const} */ ([
  ["en", "English"],
  ["ru", "Русский"],
]);
/** The order of the boxes, by how their keys begin. */
const KINDS = ["variation", "caption", "move", "label", "result", "ask", "title"];

/** @param {TextKey} key */
function partsOf(key) {
  const [kind, index = "0"] = key.split("-");
  return { kind, index: Number(index) };
}

/** @param {TextKey} a @param {TextKey} b */
const byPlace = (a, b) =>
  KINDS.indexOf(partsOf(a).kind) - KINDS.indexOf(partsOf(b).kind) || partsOf(a).index - partsOf(b).index;

/** A move with no caption has boxes only while it is the chosen moment, or is being typed in. @param {State} state */
function keysShown(state) {
  const { doc } = state;
  const turn = comingTurn(doc) ?? doc.turn;
  const inFile = Object.keys(listedTurn(doc, turn)?.words ?? {});
  const waiting = [...doc.typing, ...doc.unwritten].filter((words) => words.turn === turn).map(({ key }) => key);
  const focused = document.activeElement?.getAttribute("data-key") ?? "title";
  const keys = new Set(["title", ...inFile, ...waiting, focused, momentOf(state)]);
  return [...keys].filter((key) => wordsInFile(doc, key === "title" ? 0 : turn, key)).sort(byPlace);
}

/** The reader's own language comes first. @param {State} state @param {TextKey} key */
function boxes({ doc, lang: own }, key) {
  const { view } = doc;
  const { kind, index } = partsOf(key);
  const heading = t(`text-${kind}`, (kind === "move" ? view?.moves : view?.marks)?.[index] ?? "");
  const languages = LANGUAGES[0][0] === own ? LANGUAGES : [...LANGUAGES].reverse();
  const labels = languages.map(([lang, name]) => {
    // A height that the user has dragged the box to stays.
    const style = document.getElementById(`${key}-${lang}`)?.getAttribute("style") ?? undefined;
    const box = make("textarea", {
      id: `${key}-${lang}`,
      "data-key": key,
      lang,
      placeholder: name,
      rows: 2,
      "aria-label": `${heading}, ${name}`,
      style,
    });
    return make("label", {}, make("abbr", { title: name }, lang.toUpperCase()), box);
  });
  return make(
    "div",
    { id: `text-${key}` },
    make("h2", {}, heading),
    ...labels,
    kind === "ask" && flawOf(listedTurn(doc)),
  );
}

/** @param {string} text */
const squeezed = (text) => text.trim().replace(/\s+/g, " ");

/** @param {State} state */
function renderBoxes(state) {
  const keys = keysShown(state);
  fill("texts", ...keys.map((key) => boxes(state, key)));
  for (const key of keys) {
    for (const [lang] of LANGUAGES) {
      const { waiting, inFile } = boxOf(state.doc, key, lang);
      const field = find(`${key}-${lang}`, HTMLTextAreaElement);
      // The file drops a space that was just typed, but the box must not.
      const isBeingTyped = field === document.activeElement && squeezed(field.value) === squeezed(inFile);
      if (waiting || !isBeingTyped) patchText(field, waiting?.value ?? inFile);
    }
  }
}

/** @param {State} state @param {State} before */
function renderMarks(state, before) {
  const { doc, tools } = state;
  const moves = (doc.view?.moves ?? []).map((move, index) => [`move-${index}`, t("moment-move", index + 1, move)]);
  const later = doc.turn ? [...moves, ["result", t("moment-result")]] : [];
  offer("moment", [["caption", t("moment-turn")], ...later], momentOf(state));
  set("moment", { hidden: !doc.turn });
  fill("pens", ...PENS.map((pen) => toggle("choose-pen", { value: pen, isOn: pen === tools.pen }, t(pen))));
  offer(
    "colour",
    INKS.map((ink) => [ink, t(ink || "usual-colour")]),
    tools.colour,
  );
  set("label", { hidden: tools.pen !== "label", placeholder: t("label-text") });
  if (tools.pen === "label" && before.tools.pen !== "label") byId("label").focus();
  fill(
    "marks",
    ...(doc.view?.marks ?? []).map((mark, index) =>
      button("delete-mark", { value: index, "aria-label": t("delete", mark) }, `${mark} ×`),
    ),
  );
}

/**
 * It is kept up to date behind the other tabs too, so that its boxes never hold another turn's words.
 * @param {State} state
 * @param {State} before
 */
export function renderTell(state, before) {
  const { doc } = state;
  const isSame = ["doc", "activity", "tools", "queued", "phrases"].every(
    (part) => Reflect.get(state, part) === Reflect.get(before, part),
  );
  if (isSame) return;
  // Not even an unseen box holds an answer that is hidden.
  if (hidesAnyAnswer(state)) return ["texts", "marks", "moment"].forEach((id) => fill(id));
  renderMarks(state, before);
  renderBoxes(state);
  set("grading", { hidden: !doc.turn });
  set("naming", { hidden: typeof doc.view?.namesVictims !== "boolean" });
  if (state.queued) return;
  inputById("name-victims").checked = Boolean(doc.view?.namesVictims);
  selectById("grade").value = doc.view?.grade ?? "";
}
