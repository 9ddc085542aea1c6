import { button, byId, fill, find, make } from "./dom.js";
import { edit, enqueue, refresh, showTurn } from "./edits.js";
import { changed, onChange, state, watch } from "./state.js";
import { t } from "./words.js";

const list = byId("turns");

/** Set up works on turn 0 alone, so going to a turn leaves it. @param {number} turn */
function leaveSetup(turn) {
  if (turn && state.mode === "setup") state.mode = "play";
  changed();
}

/** @param {number} by */
export const stepTurn = (by) => enqueue(async () => {
  await refresh(Math.max(0, state.turn + by));
  leaveSetup(state.turn);
});

byId("add-turn").onclick = () => {
  state.mode = "play";
  edit({ kind: "add-turn" });
};
byId("delete-turn").onclick = () => edit({ kind: "delete-turn" });

onChange(() => {
  const opening = { number: 0, heading: t("opening"), summary: "", isWhatIf: false, isIllegal: false, isPlayed: true };
  const turns = state.view ? [opening, ...state.view.turns] : [];
  fill(list, turns.map(({ number, heading, summary, isWhatIf, isIllegal, isPlayed }) => {
    const go = () => {
      leaveSetup(number);
      showTurn(number);
    };
    const className = `${isWhatIf ? "what-if" : ""} ${isIllegal ? "bad" : ""}`;
    const item = button("", go, { value: String(number), className, title: summary, disabled: !isPlayed && !isIllegal, ariaCurrent: String(number === state.turn) });
    item.append(make("b", {}, heading), make("small", {}, summary));
    return make("li", {}, item);
  }));
  for (const id of ["add-turn", "watch", "export"]) find(id, HTMLButtonElement).disabled = !state.view || Boolean(state.error);
  find("delete-turn", HTMLButtonElement).disabled = !state.turn || Boolean(state.error);
});
watch(() => [state.turn], () => list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" }));
