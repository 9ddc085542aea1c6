// The animation in the board's place. Its player keeps its own time, and draws its own frames.
import { byId } from "../lib/elements.js";
import { Player } from "../reel.js";
import { t } from "../state/words.js";
import { command, make, paragraph, set, shape } from "./dom.js";

/** @import {Address} from "../api.js" */
/** @import {Answer} from "../host.js" */
/** @import {State} from "../state/shape.js" */

/** @type {Player | null} */
let player = null;

/** @param {Answer<"reel">} answer @param {Address} turn */
function play({ defs, reel }, turn) {
  const definitions = shape("defs");
  definitions.innerHTML = defs;
  const parts = {
    picture: shape("svg"),
    words: make("div", { class: "words" }),
    slider: make("input", { type: "range", "aria-label": t("watch") }),
    button: make("button", { type: "button", class: "play", "aria-label": t("play-or-pause") }),
  };
  const controls = make("div", { class: "row" }, parts.button, parts.slider, command("back"));
  byId("screen").replaceChildren(shape("svg", { class: "shapes" }, definitions), parts.picture, parts.words, controls);
  player = new Player(reel, parts, () => {});
  player.playFrom(player.startOf(turn));
  parts.button.focus();
}

/** @param {State} state @param {State} before */
export function renderScreen({ screen, doc }, before) {
  if (screen === before.screen) return;
  const hadFocus = byId("screen").contains(document.activeElement);
  player?.pause();
  player = null;
  set("screen", { hidden: !screen });
  set("board", { inert: Boolean(screen) });
  if (screen?.reel) play(screen.reel, doc.turn);
  else if (screen)
    byId("screen").replaceChildren(paragraph(t("working")), make("div", { class: "row" }, command("back")));
  else {
    byId("screen").replaceChildren();
    if (hadFocus) byId("board").focus();
  }
}
