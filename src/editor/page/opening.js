// Opens what the user chooses or the address names, and keeps the address in step, so that Back and a reload work.
import { toBase64 } from "./bytes.js";
import { call } from "./core.js";
import { button, byId, find } from "./dom.js";
import { enqueue, refresh } from "./edits.js";
import { fragmentOf, MOST_BYTES, unpacked } from "./link.js";
import { fileName, freeName } from "./names.js";
import { notify } from "./notice.js";
import { isUnsaved, keep, keepIfStuck, load, settled } from "./saving.js";
import { complain, showStart } from "./start.js";
import { changed, lastTurn, MODES, state, watch } from "./state.js";
import { findUnsaved } from "./storage.js";
import { t } from "./words.js";

/** @typedef {{turn?: string | null, mode?: string | null}} Place */

const NOT_KEPT = { text: null, version: null };
const dialog = find("start", HTMLDialogElement);

export async function mayLeave() {
  await settled();
  return !isUnsaved() || confirm(t("leave-unsaved"));
}

export const firstQuestion = () => state.view?.turns.find(({ words }) => words.ask?.en || words.ask?.ru)?.address;
export const hasQuestion = () => firstQuestion() !== undefined;

/** A lesson begins with its opening words, an exercise with its question, and a game where it was left. */
function usualTurn() {
  const caption = state.view?.turns[0].words.caption;
  if (state.mode !== "learn") return state.mode === "setup" ? 0 : lastTurn();
  return caption?.en || caption?.ru ? 0 : firstQuestion() ?? 0;
}

/** @param {import("./saving.js").Opening} opening @param {Place} place The mode `received` is Learn if there is a question. */
const enter = (opening, { turn, mode } = {}) => enqueue(async () => {
  // Learn draws nothing until its turn is known, so no answer flashes by.
  state.mode = "learn";
  state.opened++;
  await load(opening);
  const usual = mode === "received" && hasQuestion() ? "learn" : Object.keys(state.view?.pieces ?? {}).length ? "play" : "setup";
  state.mode = MODES.find((each) => each === mode) ?? usual;
  const named = state.view?.turns.find(({ address }) => String(address) === turn && state.mode !== "setup")?.address ?? usualTurn();
  if (named) await refresh(named);
  for (const each of document.querySelectorAll("dialog")) each.close();
  byId("board").focus();
});

/** @param {string} file @param {Place} [place] */
export async function openFile(file, place) {
  const answer = await call({ op: "open" }, { file, text: "" });
  if (answer.op === "open" && answer.text !== null) return enter({ file, text: answer.text, kept: answer, origin: null }, place);
  const left = findUnsaved(`${state.folder}/${file}`);
  if (!left) return showStart(file).then(() => complain(answer.op === "error" ? answer.message : ""));
  await enter({ file, text: left.work.text, kept: NOT_KEPT, origin: { file } }, place);
  await enqueue(() => (state.unwritten = left.work.unwritten));
  await settled();
  // There may be room for only one copy.
  left.forget();
  keepIfStuck();
}

async function takenNames() {
  const answer = await call({ op: "files" }, { text: "" });
  return answer.op === "files" ? answer.files : [];
}

/** It is shown, but kept only once it is changed, and then under a name that is free. @param {string} name @param {string} text @param {Record<string, string>} origin @param {Place} place */
const visit = async (name, text, origin, place) =>
  enter({ file: freeName(fileName(name) || "link.yaml", await takenNames()), text, kept: { text, version: null }, origin }, place);

/** @param {string} example @param {Place} place */
export async function openTemplate(example, place = { mode: "learn" }) {
  const template = state.templates.find(({ name }) => name === example);
  return template ? visit(example, template.text, { example }, place) : showStart();
}

/** An empty standard board. @param {string} name */
export const openBlank = (name) => visit(name, state.templates.find((each) => each.name === "empty")?.text ?? "", { example: "empty" }, { mode: "setup" });

/** It opens even if the browser will not keep it. @param {string} file @param {string} text @param {Place} [place] @returns {Promise<string>} why not, if it was not made */
export async function create(file, text, place) {
  const answer = await call({ op: "save", version: null }, { file, text });
  if (answer.op === "error" ? !answer.isStorage : answer.conflict) return answer.op === "error" ? answer.message : t("name-taken");
  await enter(answer.op === "error" ? { file, text, kept: NOT_KEPT, origin: { file } } : { file, text, kept: { text, version: answer.revision.version }, origin: null }, place);
  return "";
}

/** @param {Blob} bytes @param {string} file */
const decoded = async (bytes, file) => call({ op: "decode", base64: await toBase64(bytes.slice(0, MOST_BYTES)) }, { file, text: "" });

/** Each becomes a copy among the user's files, and replaces none of them. @param {File[]} files */
export async function bring(files) {
  const [troubles, renamed] = [/** @type {string[]} */ ([]), /** @type {string[]} */ ([])];
  for (const brought of files) {
    if (!(await mayLeave())) break;
    const wanted = fileName(brought.name) || "game.yaml";
    const [read, kept] = [await decoded(brought, wanted).catch(() => null), await call({ op: "open" }, { file: wanted, text: "" })];
    const file = freeName(wanted, await takenNames());
    let trouble = "";
    if (read?.op !== "decode") trouble = read?.message ?? t("unreadable");
    else if (kept.op === "open" && kept.text === read.text) await openFile(wanted, { mode: "received" });
    else if (!(trouble = await create(file, read.text, { mode: "received" })) && file !== wanted) renamed.push(t("brought-as", wanted, file));
    if (trouble) troubles.push(t("not-opened", brought.name, trouble));
  }
  await enqueue(() => {});
  if (troubles.length) await showStart().then(() => complain(troubles.join("\n")));
  else if (renamed.length) notify(renamed.join("\n"));
}

/** @param {string} name @param {string} text @param {Place} place */
async function openLink(name, text, place) {
  const read = await unpacked(text).then((bytes) => decoded(bytes, "link.yaml"), () => null);
  if (read?.op !== "decode") return showStart().then(() => complain(read?.message ?? t("link-broken")));
  await visit(name, read.text, { name, text }, { ...place, mode: place.mode ?? "received" });
  if (state.mode !== "learn") notify(t("from-link"), button(t("keep"), keep, { id: "keep" }));
}

const inAddress = () => new URLSearchParams(location.hash.slice(1));
const isInAddress = () => Object.entries(state.origin ?? { file: state.file }).every(([key, value]) => inAddress().get(key) === value);

/** @param {string | null} start The file to open if the address names nothing. */
export function followAddress(start = null) {
  const { file = start, example, text, name = "", turn, mode } = Object.fromEntries(inAddress());
  if (text !== undefined) return openLink(name, text, { turn, mode });
  if (example) return openTemplate(example, { turn, mode: mode ?? "learn" });
  return file ? openFile(file, { turn, mode }) : showStart();
}

/** Another file is a new step of the browser's history, and another turn is not. */
export function writeAddress(isRenamed = false) {
  if (!state.file || (isRenamed ? !location.hash : dialog.open)) return;
  const address = fragmentOf({ ...(state.origin ?? { file: state.file }), turn: String(state.turn), mode: state.mode });
  try {
    if (address !== location.hash) history[isInAddress() || isRenamed ? "replaceState" : "pushState"](null, "", address);
  } catch {
    // Safari allows only so many a second, and the next change makes up for it.
  }
}

addEventListener("hashchange", async () => {
  // Back to the start screen leaves the file open behind it.
  if (!location.hash) await showStart();
  else if (state.file && isInAddress()) dialog.close();
  else if (await mayLeave()) await followAddress();
  else writeAddress();
});
dialog.addEventListener("close", () => [changed(), writeAddress()]);
watch(() => [state.file, state.origin, state.turn, state.mode], writeAddress);
