// The way to the core and the files of `batog edit`. In `batog.html`, `src/web/way.js` takes this file's place.
import { withStorage } from "./lib/storage.js";
import { t } from "./state/words.js";

/** @import {Failure, Way} from "./host.js" */

const YEAR_SECONDS = 365 * 24 * 3600;
const FORBIDDEN = 403;

/** @param {string} message @returns {Failure} */
const offline = (message) => ({ op: "error", message, line: null, isOffline: true });

/** @param {string} path @param {object} body */
async function post(path, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(body) });
    if (response.ok) return await response.json();
    // A server that was started again has another key in its address.
    if (response.status === FORBIDDEN) return offline(t("restarted"));
    return { op: "error", message: t("request-refused", response.status), line: null };
  } catch {
    return offline(t("offline"));
  }
}

/** @type {Way} */
export const way = {
  isInstalled: true,
  send: (envelope) => post("api", envelope),
  cancel: (job) => post("cancel", { job }),
  files: (request, lang) => post("files", { ...request, lang }),
  // Each start has another port, and only a cookie is shared between ports.
  language: () => withStorage(() => document.cookie.match(/\bbatog-lang=(\w+)/)?.[1]),
  keepLanguage(lang) {
    withStorage(() => (document.cookie = `batog-lang=${lang}; path=/; max-age=${YEAR_SECONDS}; samesite=strict`));
  },
};
