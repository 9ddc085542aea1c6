// The tab Set up.
import { inputById } from "../lib/elements.js";
import { brushColour, brushesOffered, brushOf, playedView, tableAfter } from "../state/game.js";
import { isNextPhotoAfter } from "../state/photos.js";
import { t } from "../state/words.js";
import { disc, fill, make, offer, set, toggle } from "./dom.js";

/** @import {State} from "../state/shape.js" */

/** @param {State} state @param {State} before */
export function renderSetup(state, before) {
  const { doc, activity } = state;
  const isAfter = Boolean(tableAfter(state));

  // The user may be typing another size, so these are filled only when the board's has changed.
  for (const axis of /** @type {const} */ (["cols", "rows"])) {
    const size = doc.view?.picture.grid[axis];
    if (size !== before.doc.view?.picture.grid[axis] || doc.id !== before.doc.id)
      inputById(axis).value = String(size ?? "");
  }
  if (activity.kind !== "setup") return;

  const brush = brushOf(state);
  fill(
    "brushes",
    ...brushesOffered(state).map((each) =>
      toggle("choose-brush", { value: each, isOn: each === brush }, disc(each), make("span", {}, t(each))),
    ),
  );
  fill("brush-name", t(brush));
  fill("take-photo", t(isNextPhotoAfter(state) ? "photo-after" : "from-photo"));
  // In a longer game a second quarrel begins on a table of its own, which must not be taken for the first one's.
  const shownTurn = isAfter ? playedView(state)?.turn : null;
  const afterLabel = shownTurn && shownTurn !== 1 ? t("table-after-turn", shownTurn) : t("table-after");
  fill(
    "tables",
    toggle("choose-table", { value: "before", isOn: !isAfter }, t("table-before")),
    toggle("choose-table", { value: "after", isOn: isAfter }, afterLabel),
  );
  set("before", { hidden: isAfter });
  set("after", { hidden: !isAfter });
  set("camp", { disabled: !brushColour(state) });
  inputById("camp").checked = state.tools.isCamp;
  if (!state.queued) inputById("fragment").checked = Boolean(doc.view?.isFragment);
  const boards = state.templates.filter(({ shelf }) => shelf === "starters" || shelf === "examples");
  offer("template", [["", t("choose")], ...boards.map(({ name, title }) => [name, title])], "");
}
