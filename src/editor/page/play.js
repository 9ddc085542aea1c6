import { button, byId, fill, find, offer } from "./dom.js";
import { apply, edit, enqueue, enterTurn } from "./edits.js";
import { onChange, state } from "./state.js";
import { t } from "./words.js";

const FACES = ["1", "2", "3", "4", "5", "6"];
const dice = [find("die-1", HTMLSelectElement), find("die-2", HTMLSelectElement)];
const side = find("side", HTMLSelectElement);
const [pass, whatIf] = [find("pass", HTMLInputElement), find("what-if", HTMLInputElement)];

/** @param {string} key @param {unknown} value */
const set = (key, value) => enqueue(async () => {
  await enterTurn();
  if (state.turn) await apply({ kind: "set", key, value });
});

byId("roll").onclick = () => set("roll", dice.map(() => 1 + Math.floor(Math.random() * FACES.length)));
for (const die of dice) {
  offer(die, [["", "—"], ...FACES.map((face) => /** @type {[string, string]} */ ([face, face]))]);
  die.onchange = () => set("roll", die.value ? dice.map(({ value }) => Number(value || die.value)) : null);
}
side.onchange = () => set("side", side.value);
pass.onchange = () => set("pass", pass.checked || null);
whatIf.onchange = () => set("undo", whatIf.checked || null);

onChange(() => {
  const { view } = state;
  if (!view || state.pending) return;
  dice.forEach((die, at) => (die.value = String(view.roll?.[at] ?? "")));
  side.value = view.side ?? "red-black";
  pass.checked = view.isPass;
  whatIf.checked = view.isWhatIf;
  fill(byId("moves"), view.moves.map((move, index) =>
    button(`${move} ×`, () => edit({ kind: "delete-move", index }), { ariaLabel: t("delete", move) })));
});
