// What follows from the state about the lessons and exercises that the page carries.

/** @import {Template} from "../api.js" */
/** @import {State} from "./shape.js" */

/** In the order in which they are taken. @param {State} state */
export const courseOf = ({ templates }) =>
  templates.filter(({ shelf }) => shelf === "lessons" || shelf === "exercises");

/** @param {State} state @param {Template} part */
export const isDone = ({ progress }, { exercises }) => exercises.every((id) => progress[id]?.isSolved);

/** @param {State} state */
export const isCourseBegun = (state) =>
  courseOf(state).some(({ exercises }) => exercises.some((id) => state.progress[id]?.isSolved));

/** The lesson or exercise that is open. @param {State} state */
export const openPart = (state) => courseOf(state).find(({ name }) => name === state.doc.origin?.example);

/** The first that is not done, after the one that is open. @param {State} state */
export function nextPart(state) {
  const course = courseOf(state);
  const open = openPart(state);
  return open && course.slice(course.indexOf(open) + 1).find((part) => !isDone(state, part));
}

/** @param {State} state */
export const firstPartLeft = (state) => courseOf(state).find((part) => !isDone(state, part));

/**
 * An exercise's number is its place in the course, and a link may have been made when it had another.
 * @param {State} state
 * @param {string} name
 */
export function templateNamed(state, name) {
  /** @param {string} numbered */
  const unnumbered = (numbered) => numbered.replace(/^\d+-/, "");
  return (
    state.templates.find((template) => template.name === name) ??
    courseOf(state).find((part) => unnumbered(part.name) === unnumbered(name))
  );
}
