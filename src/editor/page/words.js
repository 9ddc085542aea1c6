import { state } from "./state.js";

/** A phrase in the page's language, from `page.ftl`. @param {string} key @param {(string | number)[]} values */
export const t = (key, ...values) =>
  (state.phrases[key] ?? key).replace(/\{\$(first|second)\}/g, (_, name) => String(values[name === "first" ? 0 : 1]));

export function translatePage() {
  document.documentElement.lang = state.lang;
  for (const element of document.querySelectorAll("[data-t]")) element.textContent = t(element.getAttribute("data-t") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = t(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    if (element.matches(".icon")) element.setAttribute("title", label);
  }
}
