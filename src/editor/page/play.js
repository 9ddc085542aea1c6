import { call } from "./core.js";
import { button, byId, fill, find, offer } from "./dom.js";
import { apply, edit, enqueue, past, redone, replaceText } from "./edits.js";
import { onChange, played, state } from "./state.js";
import { t } from "./words.js";

const FACES = ["1", "2", "3", "4", "5", "6"];
const dice = [find("die-1", HTMLSelectElement), find("die-2", HTMLSelectElement)];
const side = find("side", HTMLSelectElement);
const [pass, whatIf] = [find("pass", HTMLInputElement), find("what-if", HTMLInputElement)];

/** A file cannot hold the moves of a pass, so they come back from the step that took them out. @param {boolean} on */
async function setPass(on) {
  const tag = `pass ${state.turn}`;
  const step = on ? undefined : past.findLast((each) => each.tag === tag);
  const before = step && (await redone(step.to, step.from));
  if (before?.op === "redo") {
    const view = await call({ op: "view" }, { text: before.text });
    if (view.op === "view" && !view.isPass) return replaceText(before.text);
  }
  return apply({ kind: "pass", on }, null, on ? tag : "");
}

for (const die of dice) {
  offer(die, [["", "—"], ...FACES.map((face) => /** @type {[string, string]} */ ([face, face]))]);
  die.onchange = () => edit({ kind: "roll", dice: die.value ? [Number(dice[0].value || die.value), Number(dice[1].value || die.value)] : null });
}
side.onchange = () => edit({ kind: "side", side: side.selectedIndex ? "silver-gold" : "red-black" });
pass.onchange = () => enqueue(setPass.bind(null, pass.checked));
whatIf.onchange = () => edit({ kind: "what-if", on: whatIf.checked });

onChange(() => {
  const view = played();
  byId("moving").classList.toggle("idle", !view);
  if (!view || state.pending) return;
  dice.forEach((die, at) => (die.value = String(view.roll?.[at] ?? "")));
  side.value = view.side;
  pass.checked = view.isPass;
  whatIf.checked = view.isWhatIf;
  fill(byId("moves"), view.moves.map((move, index) => button(`${move} ×`, () => edit({ kind: "delete-move", index }), {
    "aria-label": t("delete", move),
    className: index + 1 === view.offendingMove ? "offending" : "",
  })));
});
