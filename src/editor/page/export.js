import { Job } from "./core.js";
import { byId, download, fill, find, make, toggle } from "./dom.js";
import { enqueue } from "./edits.js";
import { showOptions, wanted } from "./export-options.js";
import { state } from "./state.js";
import { t } from "./words.js";

const FORMATS = /** @type {const} */ (["gif", "mp4", "png", "svg", "pdf"]);
const TYPES = { gif: "image/gif", mp4: "video/mp4", png: "image/png", svg: "image/svg+xml", pdf: "application/pdf" };
const dialog = find("exporter", HTMLDialogElement);
const job = new Job();
/** @type {import("./api.js").Format} */
let format = "gif";
let address = "";

/** @param {string} words */
function report(words, isWorking = false) {
  byId("export-status").textContent = words;
  byId("cancel-export").hidden = !isWorking;
}

function cancel() {
  job.cancel();
  report("");
}

/** @param {import("./api.js").Format} chosen */
function choose(chosen) {
  format = chosen;
  cancel();
  fill(byId("formats"), FORMATS.map((each) => toggle(each.toUpperCase(), each, each === format, () => choose(each))));
  showOptions(format);
  byId("preview").replaceChildren(t("preview"));
}

byId("make").onclick = async () => {
  await enqueue(() => {});
  report(t("working"), true);
  const answer = await job.run({ op: "export", ...wanted(format) });
  if (!answer) return;
  if (answer.op === "error") return report(answer.message);
  const name = `${state.file.replace(/^.*\/|\.(ya?ml|json)$/g, "")}.${format}`;
  const bytes = Uint8Array.from(atob(answer.base64), (each) => each.charCodeAt(0));
  URL.revokeObjectURL(address);
  address = URL.createObjectURL(new Blob([bytes], { type: TYPES[format] }));
  const preview = format === "mp4" ? make("video", { src: address, controls: true }) : format === "pdf" ? name : make("img", { src: address, alt: name });
  byId("preview").replaceChildren(preview);
  download(address, name);
  report([t("downloaded", name), ...answer.warnings].join(" "));
};
byId("export").onclick = () => {
  choose(format);
  dialog.showModal();
  byId("make").focus();
};
byId("cancel-export").onclick = cancel;
byId("export-close").onclick = () => dialog.close();
dialog.addEventListener("close", cancel);
