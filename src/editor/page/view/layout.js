// The header, the tabs, and which parts of the page are in sight.
import { byId } from "../lib/elements.js";
import { stemOf } from "../lib/names.js";
import { ACTIVITIES } from "../state/blank.js";
import { showsGraph } from "../state/computer.js";
import { openPart } from "../state/course.js";
import { attemptOf } from "../state/game.js";
import { isRefereeing, samplingOf, shownShot } from "../state/photos.js";
import { t } from "../state/words.js";
import { savingStatus } from "../state/work.js";
import { fill, make, set, toggle } from "./dom.js";

/** @import {State} from "../state/shape.js" */

/** The words that `index.html` names. @param {State} state */
function translate({ lang }) {
  document.documentElement.lang = lang;
  for (const element of document.querySelectorAll("[data-t]"))
    element.textContent = t(element.getAttribute("data-t") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = t(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.matches(".icon")) element.setAttribute("title", label);
  }
}

/** @param {State} state */
function renderHeader(state) {
  const { doc, panes } = state;
  const isLearning = state.activity.kind === "learn";
  const status = savingStatus(state);
  const lesson = state.templates.find(({ name }) => name === doc.origin?.example);
  const title = [doc.name, t("batog")].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  fill("files", lesson?.title ?? (stemOf(doc.name) || t("your-files")));
  fill("saved", status && status !== "guest" && make("span", {}, t(status)));
  const hasStep = doc.past.length > 0 || doc.typing.length > 0;
  set("undo", { disabled: isLearning ? !attemptOf(state)?.before : !hasStep || Boolean(samplingOf(state)) });
  set("redo", { disabled: isLearning || !doc.future.length });
  set("export", { class: isLearning ? "" : "primary" });
  set("more", { "aria-expanded": String(panes.menu) });
  byId("extras").classList.toggle("open", panes.menu);
}

/** @param {State} state @param {State} before */
export function renderLayout(state, before) {
  const { activity, doc, panes } = state;
  const { body } = document;
  if (state.phrases !== before.phrases) translate(state);
  set("loading", { hidden: state.isStarted });
  renderHeader(state);

  if (body.dataset.mode !== activity.kind) {
    body.dataset.mode = activity.kind;
    for (const part of document.querySelectorAll("main [data-mode]"))
      part.toggleAttribute("hidden", !part.matches(`[data-mode~=${activity.kind}]`));
  }
  if (activity.kind !== before.activity.kind || doc.id !== before.doc.id) byId("panel").scrollTo(0, 0);
  fill(
    "modes",
    ...Object.keys(ACTIVITIES).map((kind) =>
      toggle("choose-tab", { value: kind, isOn: kind === activity.kind }, t(`mode-${kind}`)),
    ),
  );
  body.classList.toggle("in-course", activity.kind === "learn" && Boolean(openPart(state)));
  body.classList.toggle("in-game", Boolean(doc.opponent));
  body.classList.toggle("shows-graph", showsGraph(state));
  body.classList.toggle("shows-turns", panes.turns);
  body.classList.toggle("shows-yaml", panes.yaml);
  body.classList.toggle("shows-photo", Boolean(shownShot(state)));
  body.classList.toggle("sampling", Boolean(samplingOf(state)));
  body.classList.toggle("rules-on-tables", activity.kind === "ask" && isRefereeing(state));
}
