// Whatever changes the text or the turn waits in one queue, so each edit starts from the one before it.
import { about } from "./core.js";
import { button } from "./dom.js";
import { dismiss, notify } from "./notice.js";
import { changed, state } from "./state.js";
import { t } from "./words.js";

/** @typedef {import("./state.js").Change} Change */
/** @typedef {{text: string, turn: number}} Snapshot */

export const past = /** @type {Snapshot[]} */ ([]);
export const future = /** @type {Snapshot[]} */ ([]);
/** Typing in one field with shorter pauses than this is undone as a whole. */
const BURST_MS = 1500;
let burst = { field: "", at: 0 };
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let tasksQueued = 0;

/** @param {() => unknown} task */
export function enqueue(task) {
  state.pending++;
  tasksQueued++;
  queue = queue.then(task).catch(reportError).then(() => {
    state.pending--;
    changed();
  }).catch(reportError);
  changed();
  return queue;
}

/** @param {string} text @param {string} field */
function record(text, field = "") {
  if (text === state.text) return;
  if (!field || field !== burst.field || Date.now() - burst.at > BURST_MS) past.push({ text: state.text, turn: state.turn });
  burst = { field, at: Date.now() };
  future.length = 0;
  state.text = text;
}

/** @param {import("./state.js").View} view */
const show = (view) => Object.assign(state, { view, turn: view.turn, error: null });

/** For use inside a task. */
export async function refresh(turn = state.turn) {
  dismiss();
  const answer = await about("view", { turn });
  if (answer.error) state.error = answer.error;
  else show(answer);
}

/** For use inside a task. @param {string} text */
export function replaceText(text, field = "", turn = state.turn) {
  record(text, field);
  return refresh(turn);
}

/** For use inside a task. @param {Change} change @returns {Promise<boolean>} whether it was made */
export async function apply(change, field = "") {
  const answer = await about("edit", { change });
  if (answer.error) notify(answer.error.message);
  else if (answer.refused) offerWhatIf(answer.refused, change);
  else {
    dismiss();
    record(answer.text, field);
    show(answer.view);
    if (answer.notices.length) notify(answer.notices.join("\n"));
    return true;
  }
  return false;
}

/** @param {string} reason @param {Change} change */
function offerWhatIf(reason, change) {
  const { text, turn } = state;
  const keep = () => enqueue(() => (state.text === text && state.turn === turn ? apply({ ...change, whatIf: true }) : dismiss()));
  if (change.whatIf || !turn) notify(reason);
  else notify(reason, button(t("keep-what-if"), keep, { id: "keep-what-if" }));
}

/** @param {Change} change */
export const edit = (change) => enqueue(() => apply(change));

/** The set-up has no moves or dice, so playing from it goes to the first turn, which may have to be added. */
export async function enterTurn() {
  if (state.turn) return;
  if (state.view?.turns.length) await refresh(1);
  else await apply({ kind: "add-turn" });
}

/** @param {number} turn */
export const showTurn = (turn) => enqueue(() => refresh(turn));

/** @param {Snapshot[]} from @param {Snapshot[]} to */
const travel = (from, to) => enqueue(() => {
  const snapshot = from.pop();
  if (!snapshot) return;
  to.push({ text: state.text, turn: state.turn });
  burst.field = "";
  state.text = snapshot.text;
  return refresh(snapshot.turn);
});

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

/** Queues what is typed in a field, skipping a value that a later keystroke has already replaced.
 * @param {HTMLTextAreaElement} field @param {(value: string) => unknown} task */
export function onTyping(field, task) {
  let latest = { value: "", isWaiting: false, place: -1 };
  field.addEventListener("input", () => {
    // Only the last task in the queue may take a newer value: an earlier one may belong to another turn.
    if (latest.isWaiting && latest.place === tasksQueued) return void (latest.value = field.value);
    const typed = { value: field.value, isWaiting: true, place: tasksQueued + 1 };
    latest = typed;
    enqueue(() => {
      typed.isWaiting = false;
      return task(typed.value);
    });
  });
}
