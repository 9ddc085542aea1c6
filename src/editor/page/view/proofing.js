// The panel of Set up while a photo lies under the board, or its doubts are left.
import { COLOURS } from "../state/game.js";
import { doubtsOf, focusOf, pieceOn, readShot, samplingOf } from "../state/photos.js";
import { t } from "../state/words.js";
import { button, classes, command, disc, fill, make, paragraph, toggle } from "./dom.js";

/** @import {Album, ReadShot, Shot, State} from "../state/shape.js" */

/** @param {State} state @param {Shot} shot */
const warningsOf = ({ lang }, { seen }) => seen.warnings.map((warning) => paragraph(warning[lang], "verdict"));

/** @param {State} state @param {NonNullable<Album["sampling"]>} sampling */
function pointingOut(state, { shot, wanted: [colour], samples }) {
  // The warnings of an earlier reading were about other samples.
  const warnings = shot.seen.reading ? [] : warningsOf(state, shot);
  if (!colour) return [...warnings, make("p", { role: "status" }, t("working"))];
  return [
    ...warnings,
    make("p", { id: "wanted", role: "status" }, disc(colour), t(`tap-${colour}`)),
    make(
      "div",
      { class: "chips" },
      command("no-such-colour", { class: "repeats" }),
      samples.length ? button("redo-colours", { id: "colours-anew" }, t("colours-anew")) : command("redo-corners"),
      button("cancel-sampling", { id: "cancel" }, t("cancel")),
    ),
  ];
}

/** @param {State} state @param {string} cell */
function whatIsOn(state, cell) {
  const choices = [...COLOURS, null].map((piece) => {
    const name = t(piece ?? "no-piece");
    const isOn = piece === pieceOn(state, cell);
    return toggle(
      "settle-cell",
      { value: piece ?? "erase", isOn, class: "icon repeats", "aria-label": name, title: name },
      disc(piece ?? "erase"),
    );
  });
  return make("div", { id: "holds", class: "row" }, make("b", {}, t("what-is-on", cell)), ...choices);
}

/** @param {State} state @param {ReadShot} shot */
function checking(state, shot) {
  const count = doubtsOf(state).length;
  const focus = focusOf(state);
  const warnings = [...warningsOf(state, shot), shot.haveBothMoved && paragraph(t("both-moved"), "verdict")];
  const onward = !shot.isAfter && command("photo-after", { class: classes({ primary: !count }) });
  const work = [
    make("p", { role: "status" }, count ? t("doubts", count) : t("no-doubts")),
    make("div", { class: "row" }, count > 0 && command("check-doubts", { class: "primary" }), onward),
    make(
      "div",
      { class: "chips" },
      ...["redo-corners", "redo-colours", "another-photo", "close-photo"].map((name) => command(name)),
    ),
  ];
  return focus ? [whatIsOn(state, focus), ...work, ...warnings] : [...warnings, ...work];
}

/** After a reload the photo is gone, but the file still has its doubts. @param {State} state */
function checkingWithoutPhoto(state) {
  const count = doubtsOf(state).length;
  const focus = focusOf(state);
  if (!count) return [];
  if (focus) return [whatIsOn(state, focus)];
  return [make("div", { class: "row" }, paragraph(t("doubts-left", count)), command("check-doubts"))];
}

/** @param {State} state */
export function renderProofing(state) {
  const sampling = samplingOf(state);
  const shot = readShot(state);
  if (sampling) fill("proofing", ...pointingOut(state, sampling));
  else fill("proofing", ...(shot ? checking(state, shot) : checkingWithoutPhoto(state)));
}
