import { present, prose, scrollPanelTo } from "./answers.js";
import { Job } from "./core.js";
import { button, byId, fill, find, make, offer, toggle } from "./dom.js";
import { enqueue, rearrange } from "./edits.js";
import { tools } from "./pointer.js";
import { closeScreen } from "./screen.js";
import { changed, onChange, state, watch } from "./state.js";
import { t } from "./words.js";

const QUESTIONS = /** @type {const} */ (["explain", "dispute", "threat", "kill", "most", "defend"]);
const output = byId("answer");
const roll = find("most-roll", HTMLSelectElement);
const job = new Job();
/** @type {typeof QUESTIONS[number]} */
let chosen = "explain";
/** What the user has chosen for the turn shown. The core fills in the rest. @type {{place: import("./api.js").Place | null, roll: number | null}} */
let wish = { place: null, roll: null };

function clear() {
  job.cancel();
  state.isRuling = false;
  if (state.mode !== "learn") state.picture = null;
  byId("places").replaceChildren();
  output.replaceChildren(chosen === "explain" || chosen === "kill" ? make("p", { className: "hint" }, t("pick-piece")) : "");
}

/** @param {import("./api.js").Query} question */
async function ask(question) {
  await enqueue(() => {});
  output.replaceChildren(make("p", {}, t("working")), button(t("cancel"), clear));
  const answer = await job.run({ op: "ask", question, place: question.kind === "kill" ? null : wish.place });
  if (!answer) return;
  if (answer.op === "error") return [output.replaceChildren(make("p", { className: "bad" }, answer.message)), scrollPanelTo(output)];
  const { lines, plan, pictures, place } = answer;
  state.isRuling = question.kind === "dispute";
  roll.value = String(answer.roll ?? roll.value);
  fill(byId("places"), answer.places.map(([each, side]) =>
    toggle(t(`place-${each}`, t(side)), each, each === place, () => each !== place && askAt(each))));
  // On a phone only the top is in sight, so the answer itself comes first, and the reasons after the pictures.
  const reasons = lines[0]?.role === "lead" && pictures.length > 1 ? lines.splice(lines.findLastIndex(({ role }) => role === "lead") + 1) : [];
  output.replaceChildren(prose(lines), present(pictures), prose(reasons));
  if (plan) output.firstChild?.after(button(t("play-plan"), () => rearrange({ kind: "play", place, turn: plan }), { id: "play-plan", className: "primary" }));
  scrollPanelTo(byId("answering"));
}

/** @param {typeof QUESTIONS[number]} kind */
function choose(kind) {
  chosen = kind;
  closeScreen();
  clear();
  changed();
  if (kind === "most" || kind === "defend") ask({ kind, roll: wish.roll });
  else if (kind === "dispute" || kind === "threat") ask({ kind });
}

/** @param {import("./api.js").Place} place */
function askAt(place) {
  wish = { place, roll: null };
  choose(chosen);
}

tools.ask = {
  begin: () => ({
    isDrag: false,
    mayPan: true,
    end(cell) {
      if (chosen !== "kill") choose("explain");
      ask({ kind: chosen === "kill" ? chosen : "explain", cell });
    },
  }),
};

byId("rule").onclick = async () => {
  state.mode = "ask";
  await enqueue(() => {});
  choose("dispute");
};
offer(roll, Array.from({ length: 11 }, (_, at) => [String(at + 2), String(at + 2)]));
roll.onchange = () => [(wish.roll = Number(roll.value)), choose(chosen)];
watch(() => [state.view, state.mode], () => [clear(), (wish = { place: null, roll: null })]);
onChange(() => {
  fill(byId("questions"), QUESTIONS.map((kind) => toggle(t(kind), kind, kind === chosen, () => [(wish.place = null), choose(kind)])));
  if (roll.parentElement) roll.parentElement.hidden = chosen !== "most" && chosen !== "defend";
});
