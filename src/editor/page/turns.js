// The game's tree: each variation stands, indented, under the turn that it replaces.
import { button, byId, fill, find, make } from "./dom.js";
import { rearrange, showTurn } from "./edits.js";
import { onChange, state, watch } from "./state.js";

const ACTIONS = /** @type {const} */ (["add-turn", "insert-turn", "add-variation", "delete-turn", "promote-variation", "delete-variation"]);
const list = byId("turns");

/** Set up works on the opening position alone, so going to a turn leaves it. @param {import("./api.js").Address} turn */
function goTo(turn) {
  if (turn && state.mode === "setup") state.mode = "play";
  showTurn(turn);
}

/** @param {number} by */
export function stepTurn(by) {
  const turns = state.view?.turns ?? [];
  const next = turns[turns.findIndex(({ address }) => address === (state.ahead?.turn ?? state.turn)) + by];
  if (next) goTo(next.address);
}

for (const kind of ACTIONS) {
  byId(kind).onclick = () => {
    if (/^(add|insert)/.test(kind)) state.mode = "play";
    rearrange({ kind });
  };
}

onChange(() => {
  const turns = state.view?.turns ?? [];
  fill(list, turns.map(({ address, depth, opens, heading, summary, isWhatIf, isIllegal, isPlayed }) => {
    const className = `${isWhatIf ? "what-if" : ""} ${isIllegal ? "bad" : ""} ${isPlayed ? "" : "unplayed"}`;
    const item = button("", () => goTo(address), { value: String(address), className, title: summary, ariaCurrent: String(address === state.turn) });
    item.append(make("b", {}, heading), make("small", {}, summary));
    const row = make("li", { className: depth ? `variation ${opens ? "opens" : ""}` : "" }, item);
    row.style.setProperty("--depth", String(depth));
    return row;
  }));
  for (const id of [...ACTIONS, "watch", "export"]) {
    const needsTurn = (id === "delete-turn" && !state.turn) || (id === "add-variation" && turns.length < 2);
    find(id, HTMLButtonElement).disabled = !state.view || Boolean(state.error) || needsTurn;
  }
  for (const id of ["promote-variation", "delete-variation"]) byId(id).hidden = typeof state.turn === "number";
});
watch(() => [state.turn], () => list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" }));
