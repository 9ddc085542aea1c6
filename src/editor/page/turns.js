// The game's tree: each variation stands, indented, under the turn that it replaces.
import { button, byId, fill, find, make } from "./dom.js";
import { rearrange, showTurn } from "./edits.js";
import { listed, onChange, state, watch } from "./state.js";

const ACTIONS = /** @type {const} */ (["add-turn", "insert-turn", "add-variation", "delete-turn", "promote-variation", "delete-variation"]);
const list = byId("turns");

/** Set up shows no moves, so going to a turn leaves it. @param {import("./api.js").Address} turn */
export function goTo(turn) {
  if (turn && state.mode === "setup") state.mode = "play";
  showTurn(turn);
}

/** On a small screen the list takes the panel's place. @param {boolean} isShown */
function showList(isShown) {
  document.body.classList.toggle("shows-turns", isShown);
  byId("toggle-turns").setAttribute("aria-expanded", String(isShown));
  scrollToTurn();
}

const scrollToTurn = () => list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "nearest" });

/** @param {number} by */
export function stepTurn(by) {
  const turns = state.view?.turns ?? [];
  const next = turns[turns.findIndex(({ address }) => address === (state.ahead?.turn ?? state.turn)) + by];
  if (next) goTo(next.address);
}

byId("toggle-turns").onclick = () => showList(!document.body.classList.contains("shows-turns"));
byId("previous-turn").onclick = () => stepTurn(-1);
byId("next-turn").onclick = () => stepTurn(1);
byId("turn-actions").addEventListener("click", () => showList(false));
for (const kind of ACTIONS) {
  byId(kind).onclick = () => {
    if (/^(add|insert)/.test(kind)) state.mode = "play";
    rearrange({ kind });
  };
}

onChange(() => {
  const turns = state.view?.turns ?? [];
  fill(list, turns.map(({ address, depth, opens, heading, summary: told, isWhatIf, isIllegal, isPlayed }) => {
    // What a turn kills is half of its answer.
    const summary = state.mode === "learn" ? "" : told;
    const className = `${isWhatIf ? "what-if" : ""} ${isIllegal ? "bad" : ""} ${isPlayed ? "" : "unplayed"}`;
    const item = button("", () => goTo(address), { value: String(address), className, title: summary, "aria-current": String(address === state.turn) });
    item.append(make("b", {}, heading), make("small", {}, summary));
    const row = make("li", { className: depth ? `variation ${opens ? "opens" : ""}` : "" }, item);
    row.style.setProperty("--depth", String(depth));
    return row;
  }));
  byId("toggle-turns").textContent = listed()?.heading ?? "";
  find("previous-turn", HTMLButtonElement).disabled = !state.turn;
  find("next-turn", HTMLButtonElement).disabled = state.turn === (turns.at(-1)?.address ?? 0);
  for (const id of [...ACTIONS, "watch"]) {
    const needsTurn = (id === "delete-turn" && !state.turn) || (id === "add-variation" && turns.length < 2);
    find(id, HTMLButtonElement).disabled = !state.view || Boolean(state.error) || needsTurn;
  }
  for (const id of ["promote-variation", "delete-variation"]) byId(id).hidden = typeof state.turn === "number";
});
watch(() => [state.turn], scrollToTurn);
watch(() => [state.file, state.mode], () => showList(false));
