// The start screen: the user's files, new boards, lessons and exercises.
import { call } from "./core.js";
import { button, byId, fill, find, make, svgAddress } from "./dom.js";
import { files, listFiles } from "./files.js";
import { fileName, freeName } from "./names.js";
import { bring, create, mayLeave, openTemplate } from "./opening.js";
import { takeIfPhoto } from "./photo.js";
import { settled } from "./saving.js";
import { changed, onChange, state } from "./state.js";
import { way } from "./way.js";
import { t } from "./words.js";

const dialog = find("start", HTMLDialogElement);
const name = find("name", HTMLInputElement);
const chooser = find("chooser", HTMLInputElement);
/** @type {Map<string, string>} */
const thumbnails = new Map();
/** A file that was asked for and is missing. It may lie in a folder, as no typed name can. */
let missing = "";

/** @param {string} words */
export const complain = (words) => void (byId("start-error").textContent = words);

/** @param {import("./api.js").Template} template */
async function choose({ shelf, name: example, text }) {
  if (!(await mayLeave())) return;
  if (shelf === "lessons" || shelf === "exercises") return openTemplate(example);
  const typed = name.value === missing ? missing : fileName(name.value);
  complain(await create(typed || freeName(shelf === "starters" ? "game-1.yaml" : `${example}.yaml`, files), text));
}

/** @param {File[]} brought */
const receive = async (brought) => takeIfPhoto(brought) || bring(brought);

export async function showStart(suggested = "") {
  await settled();
  complain(await listFiles());
  [missing, name.value, name.placeholder] = [suggested, suggested, freeName("game-1.yaml", files)];
  // Where it is a step of the history, a phone's Back must go further back instead of closing it.
  dialog.setAttribute("closedby", state.file && location.hash ? "closerequest" : "none");
  if (!dialog.open) dialog.showModal();
  dialog.querySelector(".cards")?.querySelector("button")?.focus({ preventScroll: true });
  dialog.scrollTop = 0;
  for (const { shelf, name: template, text } of state.templates) {
    if (shelf !== "starters" || thumbnails.has(template)) continue;
    const view = await call({ op: "view" }, { file: "new.yaml", text, turn: 0 });
    if (view.op === "view") thumbnails.set(template, svgAddress(view.picture.svg));
    changed();
  }
}

byId("files").onclick = () => showStart();
byId("start-close").onclick = () => dialog.close();
byId("new").onsubmit = (event) => [event.preventDefault(), choose(state.templates[0])];
byId("bring").onclick = () => chooser.click();
chooser.onchange = () => receive([...(chooser.files ?? [])]).then(() => (chooser.value = ""));
addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  receive([...event.dataTransfer.files]);
});
// With no file there is nothing to go back to.
dialog.addEventListener("close", () => state.file || dialog.showModal());

onChange(() => {
  byId("start-close").hidden = !state.file;
  byId("where-kept").textContent = t(!way.isInstalled ? "kept-in-browser" : files.length ? "kept-in-folder" : "no-files");
  /** @param {string} shelf */
  const choices = (shelf) => state.templates.filter((each) => each.shelf === shelf).map((each) => button(each.title, () => choose(each), { value: each.name }));
  for (const shelf of ["examples", "lessons", "exercises"]) fill(byId(shelf), choices(shelf));
  const starters = choices("starters");
  for (const starter of starters) starter.prepend(make("img", { alt: "" }));
  if (byId("starters").textContent !== starters.map(({ textContent }) => textContent).join("")) fill(byId("starters"), starters);
  for (const starter of byId("starters").querySelectorAll("button")) {
    const [image, src] = [starter.querySelector("img"), thumbnails.get(starter.value)];
    if (image && src && !image.src) image.src = src;
  }
});
