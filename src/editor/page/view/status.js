// What the engine says of the turn, which is in sight in every tab.
import { isComputersTurn } from "../state/computer.js";
import { playedView } from "../state/game.js";
import { t } from "../state/words.js";
import { button, fill, make, paragraph, toggle } from "./dom.js";

/** @import {FailedClaim, RamView, TurnView, VictimView} from "../api.js" */
/** @import {State} from "../state/shape.js" */

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** @param {FailedClaim} claim */
function claimLine({ key, message }) {
  const mends = ["update-claim", "drop-claim"].map((action) =>
    button(action, { class: action, value: key }, t(action)),
  );
  return make("p", { class: "verdict claim" }, `${message} `, ...mends);
}

/** @param {VictimView} victim */
const victimChip = ({ cell, removed }) =>
  toggle("toggle-victim", { class: "victim", value: cell, isOn: removed }, removed ? cell : t("spared", cell));

/** @param {RamView} ram */
const ramChip = ({ head, direction, fires }) =>
  toggle(
    "toggle-ram",
    { class: "ram", value: head, "data-direction": direction, isOn: fires },
    t(fires ? "fires" : "held", `${head} ${ARROWS[direction]}`),
  );

/** @param {string} name @param {HTMLElement[]} chips */
const chipRow = (name, chips) => chips.length > 0 && make("div", { class: "chips" }, `${t(name)}: `, ...chips);

/** @param {TurnView} view */
const choices = ({ victims, rams }) => [
  chipRow("victims", victims.map(victimChip)),
  chipRow("rams", rams.map(ramChip)),
];

/** The tables or the computer say who fell, so nobody can be spared by a tap. @param {TurnView} view */
function fallen({ victims, rams }) {
  const pierced = rams.filter(({ fires }) => fires).flatMap((ram) => ram.pierced);
  const paired = victims.filter(({ removed }) => removed).map(({ cell }) => cell);
  const cells = [...new Set([...pierced, ...paired])];
  return [cells.length > 0 && paragraph(t("fallen", cells.join(", ")), "fallen")];
}

/** @param {State} state */
export function renderStatus(state) {
  const view = playedView(state);
  if (!view) return fill("status");
  const warning = state.doc.view?.warning;
  fill(
    "status",
    view.verdict && paragraph(view.verdict, "verdict"),
    warning && paragraph(warning, "verdict"),
    ...view.failedClaims.map(claimLine),
    ...(view.isKnownByTables || isComputersTurn(state) ? fallen(view) : choices(view)),
  );
}
