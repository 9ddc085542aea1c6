// Makes a picture, an animation or the scenario itself into a file, to download or to share.
import { fromBase64 } from "./bytes.js";
import { Job } from "./core.js";
import { byId, fill, find, make, toggle } from "./dom.js";
import { download } from "./download.js";
import { enqueue } from "./edits.js";
import { showOptions, showsRuling, wanted } from "./export-options.js";
import { linkTo } from "./link.js";
import { scenarioFile, stemOf } from "./names.js";
import { hasQuestion } from "./opening.js";
import { myVersion } from "./saving.js";
import { listed, state, watch } from "./state.js";
import { way } from "./way.js";
import { t } from "./words.js";

const FORMATS = /** @type {const} */ (["gif", "png", "svg", "pdf", "mp4", "yaml"]);
const TYPES = { gif: "image/gif", mp4: "video/mp4", png: "image/png", svg: "image/svg+xml", pdf: "application/pdf" };
/** The longest message of many chats. */
const LONG_LINK = 4000;
const isHosted = !way.isInstalled && location.protocol.startsWith("http");
const dialog = find("exporter", HTMLDialogElement);
const job = new Job();
/** @type {typeof FORMATS[number]} */
let format = "gif";
/** What the preview shows, for as long as the options stay. @type {{file: File, warnings: string[]} | null} */
let made = null;
let address = "";

/** @param {string} words */
function report(words, isWorking = false) {
  byId("export-status").textContent = words;
  byId("cancel-export").hidden = !isWorking;
}

function discard() {
  job.cancel();
  report("");
  made = null;
  URL.revokeObjectURL(address);
  const needsProgram = format === "mp4" && !way.isInstalled;
  byId("preview").replaceChildren(t(needsProgram ? "needs-program" : showsRuling(format) ? "preview-ruling" : format !== "yaml" ? "preview" : hasQuestion() ? "send-exercise" : "send-scenario"));
  byId("make").hidden = needsProgram;
  byId("share").hidden = needsProgram || !navigator.canShare;
}

/** @param {typeof FORMATS[number]} chosen */
function choose(chosen) {
  format = chosen;
  discard();
  fill(byId("formats"), FORMATS.map((each) => toggle(each === "yaml" ? t("scenario") : each.toUpperCase(), each, each === format, () => choose(each))));
  showOptions(format === "yaml" || byId("make").hidden ? null : format);
  byId("make").textContent = t(format === "yaml" ? "download" : "make");
  byId("copy-link").hidden = format !== "yaml" || !isHosted;
  byId("export-note").textContent = format === "yaml" ? (isHosted ? "" : t("link-needs-host")) : way.isInstalled || format === "mp4" ? "" : t("needs-program");
}

async function result() {
  await enqueue(() => {});
  if (format === "yaml") return { file: scenarioFile(state.file, myVersion()), warnings: [] };
  if (made) return made;
  report(t("working"), true);
  const request = wanted(format);
  const answer = await job.run({ op: "export", ...request });
  if (!answer || answer.op === "error") return void (answer && report(answer.message));
  const file = new File([fromBase64(answer.base64)], `${stemOf(state.file)}${request.isRuling ? "-dispute" : ""}.${format}`, { type: TYPES[format] });
  address = URL.createObjectURL(file);
  byId("preview").replaceChildren(format === "mp4" ? make("video", { src: address, controls: true }) : format === "pdf" ? file.name : make("img", { src: address, alt: file.name }));
  dialog.scrollTop = 0;
  return (made = { file, warnings: answer.warnings });
}

/** WebKit copies only within the tap itself, so it is promised the text. There is no clipboard without HTTPS. @param {Promise<string>} text */
async function copy(text) {
  if (typeof ClipboardItem === "undefined") return navigator.clipboard.writeText(await text);
  const blob = text.then((words) => new Blob([words], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

byId("make").onclick = async () => {
  const { file, warnings = [] } = (await result()) ?? {};
  if (!file) return;
  report([download(file) || t("downloaded", file.name), ...warnings].join(" "));
};
byId("share").onclick = async () => {
  const { file, warnings = [] } = (await result()) ?? {};
  if (!file) return;
  // Of texts, a share sheet takes only plain ones.
  const files = [format === "yaml" ? new File([file], `${file.name}.txt`, { type: "text/plain" }) : file];
  if (!navigator.canShare({ files })) return report(t("cannot-share"));
  report(warnings.join(" "));
  // A browser shares only just after a tap, and the making may have outlasted that.
  await navigator.share({ files }).catch(({ name }) => name === "AbortError" || report(t(name === "NotAllowedError" ? "share-again" : "cannot-share")));
};
byId("copy-link").onclick = async () => {
  const ask = listed()?.words.ask;
  const turn = hasQuestion() && !ask?.en && !ask?.ru ? undefined : { turn: String(state.turn) };
  const coming = linkTo(state.file, myVersion(), { ...turn, mode: hasQuestion() ? "learn" : "play" });
  const copying = copy(coming).then(() => true, () => false);
  const link = await coming;
  const field = make("textarea", { id: "link", value: link, readOnly: true, rows: 4, "aria-label": t("copy-link") });
  byId("preview").replaceChildren(field);
  field.select();
  report([t((await copying) ? "link-copied" : "link-selected"), link.length > LONG_LINK ? t("link-long", link.length) : ""].join(" "));
};
byId("export").onclick = () => {
  choose(state.error ? "yaml" : state.isRuling ? "png" : format);
  dialog.showModal();
  byId("make").focus({ preventScroll: true });
};
byId("options").onchange = byId("cancel-export").onclick = discard;
byId("export-close").onclick = () => dialog.close();
dialog.addEventListener("close", discard);
watch(() => [state.mode, Boolean(state.attempt)], () => byId("options").querySelector("[name=panel]")?.remove());
