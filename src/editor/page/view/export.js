// The dialog Export.
import { byId, find } from "../lib/elements.js";
import { chosenOptions, exportLists, exportsRuling, exportTicks, FORMATS } from "../state/exporting.js";
import {
  exerciseId,
  hidesAnyAnswer,
  isAtHiddenQuestion,
  linksToTurn,
  questionsOf,
  questionToSend,
} from "../state/questions.js";
import { t } from "../state/words.js";
import { way } from "../way.js";
import { prose } from "./answers.js";
import { fill, make, paragraph, set, toggle, svgImage } from "./dom.js";
import { flawOf } from "./flaws.js";

/** @import {ExportDialog, State} from "../state/shape.js" */

/** Only a page on a website has an address that another can open. */
const isHosted = !way.isInstalled && location.protocol.startsWith("http");
/** Of the file in the preview. It holds the file in memory until it is revoked. */
let previewAddress = "";

/** @param {State} state */
const needsProgram = ({ tools }) => tools.format === "mp4" && !way.isInstalled;

/**
 * Numbers and shapes need no translation.
 * @param {string} name
 * @param {string} value
 */
const optionLabel = (name, value) => (/^\d/.test(value) ? value : t(value ? `${name}-${value}` : "default"));

/** @param {State} state */
function renderOptions(state) {
  const hasOptions = state.tools.format !== "yaml" && !needsProgram(state);
  byId("export-body").classList.toggle("without-options", !hasOptions);
  if (!hasOptions) return fill("options");
  const lists = Object.entries(exportLists(state)).map(([name, values]) => {
    const options = ["", ...values].map((value) => make("option", { value }, optionLabel(name, value)));
    return make(
      "label",
      { id: `option-${name}`, class: "field" },
      t(`flag-${name}`),
      make("select", { name }, ...options),
    );
  });
  const ticks = exportTicks(state).map((name) =>
    make(
      "label",
      { id: `option-${name}`, class: "tick" },
      make("input", { type: "checkbox", name }),
      t(`flag-${name}`),
    ),
  );
  fill("options", ...lists, ...ticks);
  const chosen = chosenOptions(state);
  for (const list of byId("options").querySelectorAll("select")) list.value = chosen.get(list.name) ?? "";
  for (const tick of byId("options").querySelectorAll("input")) tick.checked = chosen.has(tick.name);
}

/** @param {State} state */
function placeholder(state) {
  if (needsProgram(state)) return t("needs-program");
  if (state.tools.format === "yaml") return t("send-scenario");
  if (isAtHiddenQuestion(state)) return t("preview-question");
  if (hidesAnyAnswer(state)) return t("preview-one-turn");
  return t(exportsRuling(state) ? "preview-ruling" : "preview");
}

/**
 * What the learner will see, and why a question is no exercise if it is none.
 * @param {State} state
 * @param {ExportDialog} dialog
 */
function asSent(state, { posed }) {
  const { doc } = state;
  const flaws = questionsOf(doc).map(flawOf);
  if (linksToTurn(state)) return make("div", { class: "sent" }, ...flaws, paragraph(t("send-turn")));
  const svg = (posed?.attempt?.view.picture ?? posed?.pictures.at(0))?.svg;
  return make(
    "div",
    { class: "sent" },
    ...flaws,
    paragraph(t(exerciseId(questionToSend(doc)) ? "send-exercise" : "send-question")),
    svg && svgImage(svg),
    posed && prose(posed.lines),
  );
}

/** @param {State} state */
function renderLinkPlaces(state) {
  const question = questionToSend(state.doc);
  const hasChoice = isHosted && state.tools.format === "yaml" && question && question.address !== state.doc.turn;
  const places = (hasChoice ? ["question", "turn"] : []).map((place) =>
    toggle(
      "choose-link-place",
      { value: place, isOn: (place === "turn") === linksToTurn(state) },
      t(`link-to-${place}`),
    ),
  );
  fill("link-places", ...places);
}

/** @param {State} state @param {ExportDialog} dialog */
function preview(state, dialog) {
  const { made, link } = dialog;
  if (link) return make("textarea", { id: "link", readonly: true, rows: 4, "aria-label": t("copy-link") }, link);
  if (state.tools.format === "yaml" && questionsOf(state.doc).length && !state.doc.error) return asSent(state, dialog);
  if (!made) return placeholder(state);
  if (state.tools.format === "pdf") return made.file.name;
  if (state.tools.format === "mp4") return make("video", { src: previewAddress, controls: true });
  return make("img", { src: previewAddress, alt: made.file.name });
}

/** @param {State} state */
function note({ tools }) {
  if (tools.format === "yaml") return isHosted ? "" : t("link-needs-host");
  return way.isInstalled || tools.format === "mp4" ? "" : t("needs-program");
}

/** @param {State} state @param {ExportDialog} dialog @param {State} before */
export function renderExport(state, dialog, before) {
  const { format } = state.tools;
  const earlier = before.dialog?.kind === "export" ? before.dialog : null;
  if (dialog.made !== earlier?.made) {
    URL.revokeObjectURL(previewAddress);
    previewAddress = dialog.made ? URL.createObjectURL(dialog.made.file) : "";
    if (dialog.made) byId("exporter").scrollTop = 0;
  }
  fill(
    "formats",
    ...FORMATS.map((each) =>
      toggle(
        "choose-format",
        { value: each, isOn: each === format },
        each === "yaml" ? t("scenario") : each.toUpperCase(),
      ),
    ),
  );
  renderOptions(state);
  renderLinkPlaces(state);
  fill("preview", preview(state, dialog));
  if (dialog.link && dialog.link !== earlier?.link) find("link", HTMLTextAreaElement).select();
  fill("export-note", note(state));
  fill("export-status", dialog.status);
  fill("make", t(format === "yaml" ? "download" : "make"));
  set("make", { hidden: needsProgram(state) });
  set("share", { hidden: needsProgram(state) || !navigator.canShare });
  set("copy-link", { hidden: format !== "yaml" || !isHosted });
  set("cancel-export", { hidden: !dialog.isWorking });
}
