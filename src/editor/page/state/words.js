import { state } from "./store.js";

/**
 * A phrase in the page's language, from `page.ftl`.
 * @param {string} key
 * @param {(string | number)[]} values
 */
export const t = (key, ...values) =>
  (state.phrases[key] ?? key).replace(/\{\$(first|second)\}/g, (_, name) => String(values[name === "first" ? 0 : 1]));
