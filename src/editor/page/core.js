import { state } from "./state.js";
import { t } from "./words.js";

/**
 * The page's only way to the core. It never throws: a failure is an answer with `error`.
 * @param {{op: string, [detail: string]: unknown}} request
 * @returns {Promise<any>}
 */
export async function call(request) {
  const body = JSON.stringify({ lang: state.lang, ...request });
  try {
    const response = await fetch("api", { method: "POST", headers: { "Content-Type": "application/json" }, body });
    return response.ok ? await response.json() : { error: { message: t("request-refused", response.status) } };
  } catch {
    return { error: { message: t("offline"), isOffline: true } };
  }
}

/** A request about the turn on the board. @param {string} op @param {object} details */
export const about = (op, details = {}) => call({ op, file: state.file, text: state.text, turn: state.turn, ...details });

/** Runs long requests one at a time. A cancelled or superseded one answers null. */
export class Job {
  id = "";

  /** @param {string} op @param {object} details */
  async run(op, details) {
    this.cancel();
    const job = (this.id = crypto.randomUUID());
    const answer = await about(op, { ...details, job });
    if (this.id !== job) return null;
    this.id = "";
    return answer.cancelled ? null : answer;
  }

  cancel() {
    if (this.id) call({ op: "cancel", job: this.id });
    this.id = "";
  }
}
