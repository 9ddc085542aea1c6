// Whatever changes the text or the turn waits in one queue, so each edit starts from the one before it.
import { call } from "./core.js";
import { button } from "./dom.js";
import { dismiss, notify } from "./notice.js";
import { changed, playedIn, state } from "./state.js";
import { t } from "./words.js";

/** @import {Address, Apart, Change, TurnView} from "./api.js" */
/** @typedef {{from: string, to: string, turns: [Address, Address], tag: string}} Step One of the user's own edits. */

export const past = /** @type {Step[]} */ ([]);
export const future = /** @type {Step[]} */ ([]);
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let tasksQueued = 0;

/** @param {() => unknown} task */
export function enqueue(task) {
  state.pending++;
  tasksQueued++;
  queue = queue.then(task).catch(reportError).then(() => {
    if (!--state.pending) state.ahead = null;
    changed();
  }).catch(reportError);
  changed();
  return queue;
}

/** The last step, if it has this tag and nothing has happened since. Typing then goes on with it. @param {string} tag */
const openStep = (tag) => past.slice(-1).find((step) => tag && step.tag === tag && step.to === state.text);

/** @param {string} text @param {string} tag @param {Address} turn The one to show with it. */
function record(text, tag, turn) {
  const open = openStep(tag) && past.pop();
  const from = open?.from ?? state.text;
  if (text !== from) past.push({ from, to: text, turns: [state.turn, turn], tag });
  if (text !== state.text) future.length = 0;
  state.text = text;
}

/** @param {TurnView} view */
const show = (view) => Object.assign(state, { view, readable: state.text, turn: view.turn, error: null });

/** For use inside a task, like all here that do not enqueue. */
export async function refresh(turn = state.turn) {
  dismiss();
  const answer = await call({ op: "view" }, { turn });
  if (answer.op === "error") state.error = answer;
  else show(answer);
}

/** Where a turn of another version is now. @param {string} from @param {Address} turn */
export async function follow(from, turn) {
  return state.text === from ? /** @type {const} */ ({ op: "follow", turn }) : call({ op: "follow", from }, { turn });
}

/** @param {string} text */
export function replaceText(text, tag = "", turn = state.turn) {
  record(text, tag, turn);
  return refresh(turn);
}

/**
 * Words are typed over the text as it was before the first of them, so a field that is emptied on the way loses nothing.
 * @param {Change & {kind: "text"}} change @param {Address} turn
 * @returns {Promise<string>} why they could not be written, if so
 */
export async function writeWords(change, turn) {
  const tag = [change.key, change.lang, turn].join(" ");
  const answer = await call({ op: "edit", change, apart: null }, { turn, text: openStep(tag)?.from ?? state.text });
  if (answer.op === "error" && answer.isOffline) state.error = answer;
  if (answer.op === "error" || answer.outcome === "refused") return answer.op === "error" ? answer.message : answer.reason;
  record(answer.text, tag, turn);
  if (turn === state.turn) show(answer.view);
  else await refresh();
  return "";
}

/** @param {Change} change @param {Apart | null} apart @returns {Promise<true | void>} true if the file has it now */
export async function apply(change, apart = null, tag = "") {
  const { attempt } = state;
  if (state.mode === "learn" && !attempt) return;
  const answer = await call({ op: "edit", change, apart }, playedIn());
  if (attempt !== state.attempt) return;
  if (answer.op === "error") return notify(answer.message);
  if (answer.outcome === "refused") {
    const way = !attempt && answer.apart;
    return notify(answer.reason, ...(way ? [choice(`keep-${way}`, () => apply(change, way))] : []));
  }
  const { text, view, notices, held } = answer;
  dismiss();
  if (attempt) return void (state.attempt = { text, view, before: attempt });
  record(text, tag, view.turn);
  show(view);
  if (notices.length) notify(notices.join("\n"), ...(held ? [choice("hold-walls", () => replaceText(held))] : []));
  return true;
}

/** A button that acts only while the text and the turn are still these. @param {string} id @param {() => unknown} task */
function choice(id, task) {
  const { text, turn } = state;
  return button(t(id), () => enqueue(state.text === text && state.turn === turn ? task : dismiss), { id });
}

/** @param {Change} change */
export const edit = (change) => enqueue(() => apply(change));

/** An edit after which another turn is shown, and later ones may have other addresses. @param {Change} change */
export function rearrange(change) {
  if (state.unwritten.length) return notify(t("words-first"));
  state.ahead = { turn: null };
  edit(change);
}

/** @param {Address} turn */
export function showTurn(turn) {
  state.ahead = { turn };
  enqueue(() => refresh(turn));
}

/** Does to the present text what leads from one version to another. @param {string} from @param {string} to */
export async function redone(from, to) {
  return state.text === from ? /** @type {const} */ ({ op: "redo", text: to }) : call({ op: "redo", from, to });
}

/** Another program's changes are no steps of ours, so they stay. @param {boolean} isBack */
const travel = (isBack) => enqueue(async () => {
  if (state.mode === "learn") return void (state.attempt = (isBack && state.attempt?.before) || state.attempt);
  const step = (isBack ? past : future).at(-1);
  if (!step) return;
  const answer = await (isBack ? redone(step.to, step.from) : redone(step.from, step.to));
  if (answer.op === "error" && answer.isOffline) return notify(answer.message);
  (isBack ? past : future).pop();
  if (answer.op === "error") return notify(answer.message);
  (isBack ? future : past).push(step);
  state.text = answer.text;
  await refresh(step.turns[isBack ? 0 : 1]);
});

export const undo = () => travel(true);
export const redo = () => travel(false);

/** Queues what is typed in a field, skipping a value that a later keystroke has already replaced.
 * @param {HTMLTextAreaElement} field @param {() => (value: string) => unknown} prepare Gives the task, as the typing begins. */
export function onTyping(field, prepare) {
  let latest = { value: "", isWaiting: false, place: -1 };
  field.addEventListener("input", () => {
    // Only the last task in the queue may take a newer value: an earlier one may belong to another turn.
    if (latest.isWaiting && latest.place === tasksQueued) return void (latest.value = field.value);
    const [typed, task] = [{ value: field.value, isWaiting: true, place: tasksQueued + 1 }, prepare()];
    latest = typed;
    enqueue(() => {
      typed.isWaiting = false;
      return task(typed.value);
    });
  });
}
