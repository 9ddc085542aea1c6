// The start screen: under the course, the user's files, new boards and examples.
import { byId, inputById } from "../lib/elements.js";
import { freeName, stemOf } from "../lib/names.js";
import { t } from "../state/words.js";
import { way } from "../way.js";
import { gameChoices } from "./computer.js";
import { renderCourse } from "./course.js";
import { button, command, fill, make, set, svgImage } from "./dom.js";

/** @import {StartDialog, State} from "../state/shape.js" */

/** @param {StartDialog} dialog @param {string} file */
function fileRows({ unfolded, withWork }, file) {
  const isUnfolded = file === unfolded;
  const mark = withWork.includes(file) && make("small", { class: "bad" }, t("has-unsaved"));
  const head = make(
    "div",
    { class: "row" },
    button("open-file", { class: "open", "data-file": file }, file),
    mark,
    button(
      "toggle-file-buttons",
      { class: "icon", value: file, "aria-label": t("file-actions", file), "aria-expanded": String(isUnfolded) },
      "⋯",
    ),
  );
  if (!isUnfolded) return [head];
  // The id makes it a new field for each file, so that a name typed for one is not left in the next one's.
  const name = make("input", {
    id: `name-of-${file}`,
    value: stemOf(file),
    "aria-label": t("file-name"),
    autocapitalize: "off",
  });
  return [
    head,
    make(
      "form",
      { id: "renaming" },
      name,
      ...["rename", "copy", "download", "delete-file"].map((each) => command(each)),
    ),
  ];
}

/** @param {State} state @param {StartDialog} dialog @param {State} before */
export function renderStart(state, dialog, before) {
  const earlier = before.dialog?.kind === "start" ? before.dialog : null;
  set("start", { closedby: state.doc.name && !dialog.isInHistory ? "closerequest" : "none" });
  set("start-close", { hidden: !state.doc.name });
  fill("start-error", dialog.complaint);
  renderCourse(state, dialog);
  fill("versus", ...gameChoices(state), button("play-from-camps", { id: "play-computer" }, t("begin-game")));

  fill("existing", ...dialog.files.flatMap((file) => fileRows(dialog, file)));
  if (dialog.unfolded !== earlier?.unfolded)
    byId("existing").querySelector("form")?.scrollIntoView({ block: "nearest" });
  const inFolder = dialog.files.length ? "kept-in-folder" : "no-files";
  fill("where-kept", t(way.isInstalled ? inFolder : "kept-in-browser"));

  set("name", { placeholder: freeName("game-1.yaml", dialog.files) });
  if (dialog.missing !== earlier?.missing) inputById("name").value = dialog.missing;
  for (const shelf of ["starters", "examples"]) {
    const templates = state.templates.filter((template) => template.shelf === shelf);
    fill(
      shelf,
      ...templates.map(({ name, title }) =>
        button("open-template", { value: name }, shelf === "starters" && svgImage(dialog.thumbnails[name]), title),
      ),
    );
  }
}
