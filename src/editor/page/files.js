// The list of the user's files, each of which can be renamed, copied, downloaded and deleted.
import { call } from "./core.js";
import { button, byId, fill, make } from "./dom.js";
import { download } from "./download.js";
import { enqueue } from "./edits.js";
import { fileName, freeName, scenarioFile, stemOf } from "./names.js";
import { mayLeave, openFile, writeAddress } from "./opening.js";
import { isUnsaved, load, moveTo, myVersion, settled } from "./saving.js";
import { complain } from "./start.js";
import { changed, onChange, state } from "./state.js";
import { filesWithUnsaved, findUnsaved } from "./storage.js";
import { t } from "./words.js";

/** @type {string[]} */
export let files = [];
/** The one whose buttons are shown. */
let unfolded = "";

export async function listFiles() {
  const answer = await call({ op: "files" }, { text: "" });
  files = [...new Set([...(answer.op === "files" ? answer.files : []), ...filesWithUnsaved(state.folder)])];
  changed();
  return answer.op === "error" ? answer.message : "";
}

/** @template {{op: string}} A @param {A} answer @returns {Exclude<A, {op: "error"}>} */
function unlessFailed(answer) {
  if (answer.op === "error" && "message" in answer) throw new Error(String(answer.message));
  return /** @type {Exclude<A, {op: "error"}>} */ (answer);
}

/** @param {string} file */
const read = async (file) => unlessFailed(await call({ op: "open" }, { file, text: "" }));
/** @param {string} file */
const leftOn = (file) => findUnsaved(`${state.folder}/${file}`);

/** It stays in its folder. @param {string} file @param {string} typed @param {boolean} isNumbered If the name is taken. */
async function copy(file, typed, isNumbered) {
  if (!fileName(typed)) throw new Error(t("name-empty"));
  if ((file === state.file && isUnsaved()) || leftOn(file)) throw new Error(t("save-first"));
  const wanted = file.replace(/[^/]*$/, () => fileName(typed));
  const to = isNumbered ? freeName(wanted, files) : wanted;
  if (unlessFailed(await call({ op: "copy", to }, { file, text: "" })).conflict) throw new Error(t("name-taken"));
  return to;
}

/** Never a version that the user has not seen. @param {string} file @param {string | null} version */
async function remove(file, version) {
  if (version !== null && unlessFailed(await call({ op: "delete", version }, { file, text: "" })).conflict) throw new Error(t("changed-meanwhile"));
}

/** @type {Record<string, (file: string, typed: string) => Promise<unknown>>} */
const ACTIONS = {
  async rename(file, typed) {
    if (typed.trim() === stemOf(file)) return;
    const [old, to] = [await read(file), await copy(file, typed, false)];
    if (file === state.file) {
      moveTo(to, await read(to));
      writeAddress(true);
    }
    await remove(file, old.version);
  },
  copy: (file, typed) => copy(file, typed, true),
  async download(file) {
    const text = file === state.file ? myVersion() : (await read(file)).text ?? leftOn(file)?.work.text ?? "";
    const warning = download(scenarioFile(file, text));
    if (warning) throw new Error(warning);
  },
  async "delete-file"(file) {
    const { version } = await read(file);
    if (!confirm(t("delete-for-good", file))) return;
    await remove(file, version);
    if (file === state.file) await enqueue(() => load({ file: "", text: "", kept: { text: "", version: null }, origin: null }));
    for (let left; (left = leftOn(file));) left.forget();
  },
};

/** @param {string} action @param {string} file @param {string} typed */
async function perform(action, file, typed) {
  await settled();
  const trouble = await ACTIONS[action](file, typed).then(() => void (unfolded = ""), (error) => error.message);
  complain((await listFiles()) || (trouble ?? ""));
}

/** @param {string} file */
function row(file) {
  const fold = () => [(unfolded = unfolded === file ? "" : file), changed()];
  const open = button(file, async () => (await mayLeave()) && openFile(file), { className: "open" });
  const head = make("div", { className: "row" }, open, button("⋯", fold, { className: "icon", value: file, "aria-label": t("file-actions", file), "aria-expanded": String(file === unfolded) }));
  if (file !== unfolded) return [head];
  const name = make("input", { defaultValue: stemOf(file), name: file, "aria-label": t("file-name"), autocapitalize: "off" });
  const actions = Object.keys(ACTIONS).map((id) => button(t(id), () => perform(id, file, name.value), { id }));
  return [head, make("form", { onsubmit: (event) => [event.preventDefault(), perform("rename", file, name.value)] }, name, ...actions)];
}

onChange(() => fill(byId("existing"), files.flatMap(row)));
