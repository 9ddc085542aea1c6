// Takes a learner through a file, turn by turn. Where a turn has a question, they play the answer and the core judges it.
import { present, prose, scrollPanelTo } from "./answers.js";
import { call } from "./core.js";
import { button, byId, fill, make } from "./dom.js";
import { enqueue } from "./edits.js";
import { notify } from "./notice.js";
import { firstQuestion, openTemplate } from "./opening.js";
import { abandon, tools } from "./pointer.js";
import { showStart } from "./start.js";
import { changed, onChange, state, watch } from "./state.js";
import { goTo, stepTurn } from "./turns.js";
import { play } from "./watch.js";
import { t } from "./words.js";
import "./moving.js";

/** @import {Lesson, Taught} from "./api.js" */

const panel = byId("lesson");
const outcome = make("div");
/** `told`: there is nothing to try, or the author's answer is shown. @type {"trying" | "solved" | "told"} */
let phase = "told";
let hints = 0;
let isExercise = false;
/** The attempt that the outcome is about. @type {typeof state.attempt} */
let judged = null;

/** An answer that comes after the learner has gone on is dropped. @param {() => Lesson} lesson @param {(taught: Taught) => void} show */
const teach = (lesson, show) => enqueue(async () => {
  if (state.mode !== "learn" || !state.view || state.error) return;
  abandon();
  const answer = await call({ op: "learn", lesson: lesson() });
  if (state.mode !== "learn") return;
  if (answer.op !== "error") return show(answer);
  notify(answer.message);
  state.picture ??= state.attempt ? null : state.view.picture;
});

function heading() {
  const title = state.view?.turns[0].words.title;
  return make("h2", {}, title?.[state.lang] || title?.en || title?.ru || "");
}

/** @param {Taught} taught */
function tell({ lines, pictures, attempt }) {
  [state.attempt, phase] = [attempt && { ...attempt, before: null }, attempt ? "trying" : "told"];
  outcome.replaceChildren();
  panel.replaceChildren(heading(), prose(lines), present(pictures), outcome);
  scrollPanelTo(panel);
}

const begin = () => teach(() => ({ kind: "begin" }), (taught) => {
  [hints, isExercise] = [0, Boolean(taught.attempt)];
  tell(taught);
});

/** @param {Taught} taught */
function report({ lines, pictures, isSolved }) {
  [judged, phase] = [state.attempt, isSolved ? "solved" : "trying"];
  outcome.replaceChildren(prose(lines, `outcome ${isSolved ? "solved" : ""}`), present(pictures));
  scrollPanelTo(outcome);
}

const attempted = () => state.attempt?.text ?? "";
const check = () => teach(() => ({ kind: "check", attempt: attempted() }), report);
const answer = () => teach(() => ({ kind: "answer" }), tell);
const hint = () => teach(() => ({ kind: "hint", attempt: attempted(), isSecond: hints > 0 }), (taught) => {
  if (taught.attempt) state.attempt = { ...taught.attempt, before: state.attempt };
  hints++;
  report(taught);
});

/** After the last turn comes the next lesson, and after the lessons the exercises. */
function goOn() {
  if (state.turn !== state.view?.turns.at(-1)?.address) return stepTurn(1);
  const course = state.templates.filter(({ shelf }) => shelf === "lessons" || shelf === "exercises");
  const at = course.findIndex(({ name }) => name === state.origin?.example);
  return at >= 0 && course[at + 1] ? openTemplate(course[at + 1].name) : showStart();
}

const ACTIONS = { hint, "show-answer": answer, check, "try-again": begin, "watch-turn": () => play(true), "to-question": () => goTo(firstQuestion() ?? 0), "learn-next": goOn };

/** @returns {(keyof typeof ACTIONS)[]} The last is the one to press. */
function offered() {
  if (phase === "trying") return ["hint", "show-answer", "check"];
  if (phase === "solved") return ["show-answer", "learn-next"];
  if (!state.turn && (firstQuestion() ?? 1) !== 1) return ["to-question", "learn-next"];
  return [...(isExercise ? /** @type {const} */ (["try-again"]) : []), ...(state.turn ? /** @type {const} */ (["watch-turn"]) : []), "learn-next"];
}

/** @type {import("./pointer.js").Gesture} */
const LOOKING = { isDrag: false, mayPan: true, end() {} };
tools.learn = {
  begin(cell, isShifted) {
    if (!state.attempt) return LOOKING;
    // A verdict may show the board after the kills, and the moves go on from before them.
    state.picture = null;
    changed();
    return tools.play.begin(cell, isShifted);
  },
  skip: (cell) => state.attempt && tools.play.skip?.(cell),
};

watch(() => [state.mode === "learn" && state.view], () => {
  [state.attempt, state.picture, phase, isExercise] = [null, null, "told", false];
  panel.replaceChildren();
  if (state.mode === "learn") begin();
});
onChange(() => {
  if (judged && state.attempt && judged !== state.attempt) {
    outcome.replaceChildren();
    [judged, state.picture, phase] = [null, null, "trying"];
  }
  fill(byId("learning"), offered().map((id, at, all) => button(t(id), ACTIONS[id], { id, className: at === all.length - 1 ? "primary" : "" })));
});
