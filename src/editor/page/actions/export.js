// Makes a picture, an animation or the scenario itself into a file, to download or to share.
import { fromBase64 } from "../lib/bytes.js";
import { copyText, download, isInsideApp } from "../lib/download.js";
import { linkTo } from "../lib/link.js";
import { scenarioFile } from "../lib/names.js";
import { exportName, exportRequest } from "../state/exporting.js";
import { showsRuling } from "../state/game.js";
import { linksToTurn, questionsOf, questionToSend } from "../state/questions.js";
import { state, update, updateDialog, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { call, runJob } from "./core.js";
import { changeTree } from "./edits.js";
import { unlessLate } from "./late.js";
import { drained } from "./queue.js";
import { myVersion } from "./saving.js";
import { leadTo, showTurn } from "./showing.js";

/** @import {Address} from "../api.js" */
/** @import {ExportFormat, Made} from "../state/shape.js" */

const TYPES = { gif: "image/gif", mp4: "video/mp4", png: "image/png", svg: "image/svg+xml", pdf: "application/pdf" };
/** The longest message of many chats. */
const LONG_LINK = 4000;

/** Also stops what is being made. */
export function clearExport() {
  const { opensAt = null, posed = null } = state.dialog?.kind === "export" ? state.dialog : {};
  update({ dialog: { kind: "export", isWorking: false, status: "", made: null, link: "", opensAt, posed } });
}

/** Fetches what a learner who is sent the file will see. */
async function showWhatIsPosed() {
  await drained();
  const question = questionToSend(state.doc);
  if (!question?.isPlayed || state.doc.error) return;
  const request = call(
    { op: "learn", lesson: { kind: "begin", step: null, attempt: null } },
    { turn: question.address },
  );
  const posed = await unlessLate(({ doc }) => doc.view, request);
  if (posed?.op === "learn") updateDialog("export", { posed });
}

/** @param {string[]} sentences */
const report = (...sentences) =>
  updateDialog("export", { status: sentences.filter(Boolean).join(" "), isWorking: false });

/** @param {ExportFormat} format */
export function chooseFormat(format) {
  updateIn("tools", { format });
  clearExport();
  if (format === "yaml") showWhatIsPosed();
}

/** @param {"question" | "turn"} opensAt */
export function chooseLinkPlace(opensAt) {
  updateDialog("export", { opensAt });
  clearExport();
}

/** To the turn before, which has the moves. @param {Address} turn The one that has the question now. */
export async function moveQuestionBack(turn) {
  showTurn(turn);
  await leadTo(null, () => changeTree({ kind: "move-question-back" }));
  if (state.dialog?.kind === "export") chooseFormat("yaml");
}

export function showExport() {
  if (state.doc.error) chooseFormat("yaml");
  else chooseFormat(showsRuling(state) ? "png" : state.tools.format);
}

/** @param {string} name @param {string} value */
export function setExportOption(name, value) {
  updateIn("tools", { exportOptions: { ...state.tools.exportOptions, [name]: value } });
  clearExport();
}

/** @returns {Promise<Made | null>} */
async function make() {
  await drained();
  const { dialog, doc, tools } = state;
  if (dialog?.kind !== "export" || dialog.isWorking) return null;
  if (tools.format === "yaml") return { file: scenarioFile(doc.name, myVersion()), warnings: [] };
  if (dialog.made) return dialog.made;
  updateDialog("export", { isWorking: true, status: t("working") });
  const name = exportName(state);
  const answer = await runJob((now) => now.dialog, { op: "export", ...exportRequest(state, tools.format) });
  if (answer?.op === "error") report(answer.message);
  if (answer?.op !== "export") return null;
  const made = {
    file: new File([fromBase64(answer.base64)], name, { type: TYPES[tools.format] }),
    warnings: answer.warnings,
  };
  updateDialog("export", { made });
  return made;
}

export async function makeAndDownload() {
  const made = await make();
  if (!made) return;
  download(made.file);
  report(isInsideApp() ? t("open-in-browser") : t("downloaded", made.file.name), ...made.warnings);
}

export async function makeAndShare() {
  const made = await make();
  if (!made) return;
  // Of texts, a share sheet takes only plain ones.
  const isText = state.tools.format === "yaml";
  const files = [isText ? new File([made.file], `${made.file.name}.txt`, { type: "text/plain" }) : made.file];
  if (!navigator.canShare({ files })) return report(t("cannot-share"));
  report(...made.warnings);
  await navigator.share({ files }).catch(({ name }) => {
    // A browser shares only just after a tap, and the making may have outlasted that.
    if (name === "NotAllowedError") report(t("share-again"));
    else if (name !== "AbortError") report(t("cannot-share"));
  });
}

/**
 * A file with a question opens in Learn: at the question that is sent, or for the first at its start.
 * @returns {Record<string, string>}
 */
function placeToSend() {
  const { doc } = state;
  const question = questionToSend(doc);
  if (!question || linksToTurn(state)) return { turn: String(doc.turn), mode: question ? "learn" : "play" };
  const isAtStart = question === questionsOf(doc)[0] && question.address !== doc.turn;
  return isAtStart ? { mode: "learn" } : { turn: String(question.address), mode: "learn" };
}

export async function copyLink() {
  const coming = linkTo(state.doc.name, myVersion(), placeToSend());
  const isCopied = await copyText(coming).then(
    () => true,
    () => false,
  );
  const link = await coming;
  updateDialog("export", { link });
  report(t(isCopied ? "link-copied" : "link-selected"), link.length > LONG_LINK ? t("link-long", link.length) : "");
}
