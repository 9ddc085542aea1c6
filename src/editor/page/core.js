import { state } from "./state.js";
import { t } from "./words.js";

/** @import {Envelope, Request, Response} from "./api.js" */
/** @import {Failure} from "./state.js" */

/**
 * The page's only way to the core. It never throws: a failure is an answer too.
 * @template {Request} R
 * @param {R} request
 * @param {Partial<Envelope>} about By default, the file and the turn on the board.
 * @returns {Promise<Extract<Response, {op: R["op"]}> | Failure>}
 */
export async function call(request, about = {}) {
  const { lang, text, turn } = state;
  /** @type {Envelope} */
  const envelope = { lang, file: state.file || "new.yaml", text, turn, job: null, request, ...about };
  /** @param {string} message @returns {Failure} */
  const failure = (message, isOffline = false) => ({ op: "error", message, line: null, isOffline });
  try {
    const response = await fetch("api", { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(envelope) });
    if (response.ok) return await response.json();
    return response.status === 403 ? failure(t("restarted"), true) : failure(t("request-refused", response.status));
  } catch {
    return failure(t("offline", location.port), true);
  }
}

/** Runs long requests one at a time. A cancelled or superseded one answers null. */
export class Job {
  id = "";

  /** @template {Request} R @param {R} request */
  async run(request) {
    this.cancel();
    const job = (this.id = crypto.randomUUID());
    const answer = await call(request, { job });
    if (this.id !== job) return null;
    this.id = "";
    return answer;
  }

  cancel() {
    if (this.id) call({ op: "cancel", job: this.id }, { text: "" });
    this.id = "";
  }
}
