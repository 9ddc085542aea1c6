// A game against the computer: its part of the tab Play, and the choices with which one begins.
import { LEVELS, SIDES } from "../lib/opponents.js";
import { QUIET_TURNS, quietTurns, stageOfGame } from "../state/computer.js";
import { listedTurn } from "../state/game.js";
import { t } from "../state/words.js";
import { button, command, disc, fill, make, paragraph, toggle } from "./dom.js";

/** @import {State} from "../state/shape.js" */

/** The level, and the side that the user plays. @param {State} state */
export function gameChoices({ tools }) {
  const levels = LEVELS.map((level) =>
    toggle("choose-level", { value: level, isOn: level === tools.level }, t(`level-${level}`)),
  );
  const sides = SIDES.map((side) =>
    toggle(
      "choose-side",
      { value: side, isOn: side === tools.side, "aria-label": t(side), title: t(side) },
      ...side.split("-").map(disc),
    ),
  );
  return [
    make("div", { class: "tabs levels" }, ...levels),
    make("div", { class: "row sides" }, make("span", {}, t("your-side", t(tools.side))), ...sides),
  ];
}

/** @param {State} state */
function news(state) {
  const { doc } = state;
  const stage = stageOfGame(state);
  if (stage === "over") return t(doc.view?.winner === doc.opponent?.side ? "computer-won" : "you-won");
  if (stage !== "user") return stage && t(`computer-${stage}`);
  const last = doc.view?.turns.find(({ next }) => next === doc.turn);
  return last?.address && doc.view?.isBlank ? t("computer-played", last.summary) : t("your-turn");
}

/** @param {State} state */
export function renderComputer(state) {
  const { doc, activity } = state;
  if (activity.kind !== "play") return;
  const stage = stageOfGame(state);
  const words = doc.opponent && news(state);
  fill(
    "game-news",
    words && paragraph(words),
    stage === "over" && command("play-again"),
    stage === "user" && quietTurns(state) >= QUIET_TURNS && button("call-draw", { id: "draw" }, t("call-draw")),
  );
  const canStart = Boolean(listedTurn(doc)) && !doc.error && !doc.view?.winner;
  const offer = doc.opponent
    ? [paragraph(t("opponent", t(doc.opponent.side), doc.opponent.level), "hint"), command("leave-game")]
    : [...gameChoices(state), command("play-from-here", { disabled: !canStart })];
  fill("opponent", make("h2", {}, t("play-computer")), ...offer);
}
