// Holds the one state. Anything may read it; only the files in `actions/` may import what writes it.
import { FIRST_STATE } from "./blank.js";

/** @import {Activity, Dialog, State} from "./shape.js" */

export let state = FIRST_STATE;

/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {() => void} listener @returns {() => void} what ends the subscription */
export function subscribe(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/**
 * The very same object if nothing differs, so that `!==` tells what has changed.
 * @template {object} T
 * @param {T} old
 * @param {Partial<T>} changes
 * @returns {T}
 */
function changed(old, changes) {
  const differs = Object.entries(changes).some(([key, value]) => Reflect.get(old, key) !== value);
  return differs ? Object.freeze({ ...old, ...changes }) : old;
}

/** @param {Partial<State>} changes */
export function update(changes) {
  const old = state;
  state = changed(old, changes);
  if (state !== old) listeners.forEach((listener) => listener());
}

/**
 * @template {"doc" | "saving" | "pointing" | "camera" | "album" | "tools" | "panes"} Part
 * @param {Part} part @param {Partial<State[Part]>} changes
 */
export const updateIn = (part, changes) => update({ [part]: changed(state[part], changes) });

/**
 * Does nothing unless that is what the user is doing.
 * @template {Activity["kind"]} Kind @param {Kind} kind @param {Partial<Extract<Activity, {kind: Kind}>>} changes
 */
export function updateActivity(kind, changes) {
  if (state.activity.kind === kind) update({ activity: changed(state.activity, changes) });
}

/**
 * Does nothing unless that dialog is open.
 * @template {Dialog["kind"]} Kind @param {Kind} kind @param {Partial<Extract<Dialog, {kind: Kind}>>} changes
 */
export function updateDialog(kind, changes) {
  if (state.dialog?.kind === kind) update({ dialog: changed(state.dialog, changes) });
}
