// The way to the core of `batog edit`. In `batog.html`, `src/web/way.js` takes this file's place.
import { stored } from "./storage.js";
import { t } from "./words.js";

const YEAR_SECONDS = 365 * 24 * 3600;

/** @param {string} message @returns {import("./state.js").Failure} */
const failure = (message, isOffline = false) => ({ op: "error", message, line: null, isOffline });

/** @type {import("./core.js").Way} */
export const way = {
  isInstalled: true,
  async send(envelope) {
    try {
      const response = await fetch("api", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(envelope) });
      if (response.ok) return await response.json();
      return response.status === 403 ? failure(t("restarted"), true) : failure(t("request-refused", response.status));
    } catch {
      return failure(t("offline", location.port), true);
    }
  },
  // Each start has another port, and only a cookie is shared between ports.
  language: () => stored(() => document.cookie.match(/\bbatog-lang=(\w+)/)?.[1]),
  keepLanguage: (lang) => stored(() => (document.cookie = `batog-lang=${lang}; path=/; max-age=${YEAR_SECONDS}; samesite=strict`)),
};
