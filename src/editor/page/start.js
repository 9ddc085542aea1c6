// The dialog that opens a file or makes a new one.
import { call } from "./core.js";
import { button, byId, fill, find, make, svgAddress } from "./dom.js";
import { enqueue } from "./edits.js";
import { isUnsaved, load } from "./saving.js";
import { changed, onChange, state } from "./state.js";
import { t } from "./words.js";

const STARTERS = ["camps", "empty", "small"];
const dialog = find("start", HTMLDialogElement);
const name = find("name", HTMLInputElement);
/** @type {Map<string, string>} */
const thumbnails = new Map();
/** @type {string[]} */
let files = [];

/** @param {string} words */
const complain = (words) => void (byId("start-error").textContent = words);

/** @param {string} file @param {string} text @param {string | null} version */
async function enter(file, text, version) {
  await load(file, text, version);
  state.mode = Object.keys(state.view?.pieces ?? {}).length ? "play" : "setup";
  dialog.close();
  changed();
}

const mayLeave = () => !isUnsaved() || confirm(t("leave-unsaved"));

/** @param {string} file */
export async function open(file) {
  const answer = await call({ op: "open" }, { file });
  if (answer.op === "open" && answer.text !== null) return enter(file, answer.text, answer.version);
  await showStart(answer.op === "open" ? file : "");
  if (answer.op === "error") complain(answer.message);
}

/** @param {string} template */
async function create(template) {
  const text = state.templates.find((each) => each.name === template)?.text ?? "";
  const typed = name.value.trim() || freeName();
  const file = /\.ya?ml$/.test(typed) ? typed : `${typed}.yaml`;
  if (!mayLeave()) return;
  const answer = await call({ op: "save", version: null }, { file, text });
  if (answer.op === "error" || answer.conflict) complain(answer.op === "error" ? answer.message : t("name-taken"));
  else await enter(file, text, answer.revision.version);
}

function freeName() {
  let number = 1;
  while (files.includes(`game-${number}.yaml`)) number++;
  return `game-${number}.yaml`;
}

export async function showStart(suggested = "") {
  await enqueue(() => {});
  const answer = await call({ op: "files" });
  files = answer.op === "files" ? answer.files : [];
  name.value = suggested || freeName();
  complain(answer.op === "error" ? answer.message : "");
  changed();
  dialog.showModal();
  dialog.querySelector(".cards")?.querySelector("button")?.focus();
  for (const { name: template, text } of state.templates) {
    if (!STARTERS.includes(template) || thumbnails.has(template)) continue;
    const view = await call({ op: "view" }, { text, turn: 0 });
    if (view.op === "view") thumbnails.set(template, svgAddress(view.svg));
    changed();
  }
}

byId("files").onclick = () => showStart();
byId("start-close").onclick = () => dialog.close();
// With no file there is nothing to go back to.
dialog.addEventListener("close", () => state.file || dialog.showModal());

onChange(() => {
  byId("start-close").hidden = !state.file;
  const choices = state.templates.map(({ name: value, title }) => button(title, () => create(value), { value }));
  const starters = choices.filter(({ value }) => STARTERS.includes(value));
  for (const starter of starters) starter.prepend(make("img", { alt: "" }));
  if (byId("starters").textContent !== starters.map(({ textContent }) => textContent).join("")) fill(byId("starters"), starters);
  for (const starter of byId("starters").querySelectorAll("button")) {
    const [image, src] = [starter.querySelector("img"), thumbnails.get(starter.value)];
    if (image && src && !image.src) image.src = src;
  }
  fill(byId("examples"), choices.filter((choice) => !starters.includes(choice)));
  const existing = files.map((file) => button(file, () => mayLeave() && open(file)));
  fill(byId("existing"), existing.length ? existing : [make("p", { className: "hint" }, t("no-files"))]);
});
