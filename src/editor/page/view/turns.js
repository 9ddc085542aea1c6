// The game's tree: each variation stands, indented, under the turn that it replaces.
import { byId } from "../lib/elements.js";
import { listedTurn, previewOf } from "../state/game.js";
import { isHidden, turnsInSight } from "../state/questions.js";
import { t } from "../state/words.js";
import { button, classes, fill, make, set } from "./dom.js";
import { patchChildren } from "./patch.js";

/** @import {TurnSummary} from "../api.js" */
/** @import {State} from "../state/shape.js" */

/**
 * All that one row shows.
 * @param {State} state
 * @param {TurnSummary} turn
 */
function rowOf(state, { address, depth, opens, heading, summary, isWhatIf, isIllegal, isPlayed, question }) {
  // What a turn kills is half of its answer.
  const told = state.activity.kind === "learn" ? "" : summary;
  const isCurrent = address === state.doc.turn;
  const row = { address, depth, opens, heading, told, isWhatIf, isIllegal, isPlayed, isCurrent };
  // So is that it is a pass, a what-if or a foul.
  const isSecret = question && isHidden(state, address);
  return isSecret ? { ...row, heading: t("question-in", address), isWhatIf: false, isIllegal: false } : row;
}

/** @param {ReturnType<typeof rowOf>} row */
function item({ address, depth, opens, heading, told, isWhatIf, isIllegal, isPlayed, isCurrent }) {
  const kind = classes({ "what-if": isWhatIf, bad: isIllegal, unplayed: !isPlayed });
  const choice = button(
    "go-to-turn",
    { value: address, class: kind, title: told, "aria-current": String(isCurrent) },
    make("b", {}, heading),
    make("small", {}, told),
  );
  return make("div", { class: classes({ variation: depth, opens }), style: `--depth: ${depth}` }, choice);
}

/**
 * A game may have hundreds of turns, so only the rows that have changed are made again.
 * @param {State} state
 * @param {State} before
 */
function renderList(state, before) {
  const list = byId("turns");
  const turns = turnsInSight(state);
  const earlier = turnsInSight(before);
  while (list.children.length > turns.length) list.lastElementChild?.remove();
  turns.forEach((turn, index) => {
    const row = rowOf(state, turn);
    const old = earlier[index] && rowOf(before, earlier[index]);
    if (
      old &&
      state.phrases === before.phrases &&
      Object.entries(row).every(([key, value]) => Reflect.get(old, key) === value)
    )
      return;
    patchChildren(list.children[index] ?? list.appendChild(make("li")), [item(row)]);
  });
}

/** @param {State} state @param {State} before */
export function renderTurns(state, before) {
  const { doc, panes } = state;
  const turns = turnsInSight(state);
  const shown = listedTurn(doc);
  const isSame =
    doc.view === before.doc.view && doc.answered === before.doc.answered && state.phrases === before.phrases;
  if (!isSame || state.activity.kind !== before.activity.kind) renderList(state, before);
  fill("toggle-turns", previewOf(state) ? t("table-after") : shown && rowOf(state, shown).heading);
  set("toggle-turns", { "aria-expanded": String(panes.turns) });
  set("previous-turn", { disabled: !doc.turn });
  set("next-turn", { disabled: doc.turn === (turns.at(-1)?.address ?? 0) });

  const disabled = !doc.view || Boolean(doc.error);
  const isOnMainLine = typeof doc.turn === "number";
  for (const id of ["watch", "add-turn", "insert-turn"]) set(id, { disabled });
  set("delete-turn", { disabled: disabled || !doc.turn });
  set("add-variation", { disabled: disabled || turns.length < 2 });
  for (const id of ["promote-variation", "delete-variation"]) set(id, { disabled, hidden: isOnMainLine });

  if (doc.turn !== before.doc.turn || panes !== before.panes) {
    byId("turns").querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}
