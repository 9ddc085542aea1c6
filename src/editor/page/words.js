import { PHRASES } from "./phrases.js";
import { state } from "./state.js";

/** A phrase in the page's language, with each {} filled in turn. @param {string} key @param {(string | number)[]} values */
export const t = (key, ...values) => (PHRASES[key]?.[state.lang === "ru" ? 1 : 0] ?? key).replaceAll("{}", () => String(values.shift()));

export function translatePage() {
  document.documentElement.lang = state.lang;
  for (const element of document.querySelectorAll("[data-t]")) element.textContent = t(element.getAttribute("data-t") ?? "");
  for (const element of document.querySelectorAll("[data-label]")) element.ariaLabel = t(element.getAttribute("data-label") ?? "");
}
