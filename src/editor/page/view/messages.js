// The bar under the header, for what lasts, and the notice over the panel, for what has just happened.
import { byId } from "../lib/elements.js";
import { listedTurn } from "../state/game.js";
import { t } from "../state/words.js";
import { isStuck } from "../state/work.js";
import { button, command, fill, make, paragraph, set } from "./dom.js";

/** @import {Doc, State, Words} from "../state/shape.js" */

const download = () => command("download-mine");
/** @param {string} bar */
const close = (bar) => button("close-bar", { id: "close", value: bar }, t("close"));

/** @param {string} whose @param {string} words */
const version = (whose, words) =>
  make("p", { class: "version" }, make("b", {}, `${t(whose)} `), words || t("no-words"));

/** @param {Doc} doc @param {Words} words */
function aboutWords(doc, { id, turn, value, theirs, isAstray, reason }) {
  if (theirs !== undefined && !doc.error) {
    return [
      paragraph(t("words-changed", listedTurn(doc, turn)?.heading ?? "")),
      version("their-words", theirs),
      version("my-words", value),
      command("use-my-words", { value: id }),
      button("drop-words", { id: "use-their-words", value: id }, t("use-their-words")),
    ];
  }
  const why = doc.error?.line ? t("words-wait-for-yaml") : isAstray ? t("turn-gone") : reason;
  return [paragraph(t("unwritten", why)), download(), command("drop-words", { value: id })];
}

/** The gravest thing that there is to say. @param {State} state */
function trouble({ doc, saving, activity, lang }) {
  const { failure, conflict, left, remark, closed } = saving;
  // Once the user has read that the browser keeps nothing, the header alone goes on saying so.
  if (failure?.isStorage && !closed.includes("storage"))
    return [paragraph(failure.message), download(), close("storage")];
  if (failure && !failure.isStorage)
    return [paragraph(failure.isOffline ? failure.message : t("save-failed", failure.message)), download()];
  if (conflict?.text === null)
    return [paragraph(t("deleted")), button("keep-mine", { id: "save-again" }, t("save-again")), download()];
  if (conflict) return [paragraph(t("conflict")), command("take-theirs"), command("keep-mine"), download()];
  if (doc.unwritten.length) return aboutWords(doc, doc.unwritten[0]);
  if (left.length) return [paragraph(t("rescued")), command("rescue"), command("drop-rescued")];
  if (remark) return [paragraph(remark[lang]), close("remark")];
  if (doc.origin?.text && activity.kind !== "learn" && !closed.includes("link"))
    return [paragraph(t("from-link")), command("keep"), close("link")];
  return [];
}

/** @param {State} state */
export function renderTrouble(state) {
  const parts = trouble(state);
  fill("trouble", ...parts);
  set("trouble", { hidden: !parts.length });
  byId("trouble").classList.toggle("calm", !isStuck(state) && !state.saving.failure);
}

/** @param {State} state @param {State} before */
export function renderNotice({ notice }, before) {
  if (notice === before.notice) return;
  set("notice", { hidden: !notice });
  if (!notice) return fill("notice");
  const choices = notice.choices.map(({ id }) => button("answer-notice", { id, value: id }, t(id)));
  fill(
    "notice",
    paragraph(notice.words),
    ...choices,
    button("dismiss", { class: "icon", "aria-label": t("close") }, "×"),
  );
}
