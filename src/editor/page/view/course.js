// The top of the start screen: one button to learn the game, and the lessons and exercises with what is done of them.
import { courseOf, firstPartLeft, isCourseBegun, isDone } from "../state/course.js";
import { t } from "../state/words.js";
import { button, classes, fill, make, paragraph } from "./dom.js";

/** @import {StartDialog, State} from "../state/shape.js" */

/** @param {State} state */
function largeButton(state) {
  const part = firstPartLeft(state);
  /** @param {string} action @param {string} template @param {string} label @param {string} detail */
  const large = (action, template, label, detail) =>
    button(action, { id: "take-course", class: "primary", value: template }, label, make("small", {}, detail));
  if (!part) return large("play-from-camps", "", t("play-computer"), t(`level-${state.tools.level}`));
  if (!isCourseBegun(state)) return large("open-template", part.name, t("learn-the-game"), t("course-length"));
  return large("open-template", part.name, t("go-on-learning"), part.title);
}

/** @param {State} state @param {StartDialog} dialog */
export function renderCourse(state, { isAfterCourse }) {
  const next = firstPartLeft(state);
  const news = next ? isAfterCourse && t("course-has-gaps") : t("course-done");
  fill("course", news && paragraph(news, "news"), largeButton(state));
  for (const shelf of ["lessons", "exercises"]) {
    const parts = courseOf(state).filter((part) => part.shelf === shelf);
    const done = parts.filter((part) => isDone(state, part));
    const buttons = parts.map((part, index) => {
      const name = done.includes(part) ? `${part.title} · ${t("solved")}` : part.title;
      const kind = classes({ done: done.includes(part), next: part === next });
      const label = shelf === "lessons" ? part.title : String(index + 1);
      return button("open-template", { value: part.name, class: kind, title: name, "aria-label": name }, label);
    });
    fill(`${shelf}-heading`, t(shelf), done.length > 0 && ` · ${t("done-of", done.length, parts.length)}`);
    fill(shelf, ...buttons);
  }
}
