import { token } from "./bytes.js";
import { state } from "./state.js";
import { way } from "./way.js";

/** @import {Envelope, Request, Response} from "./api.js" */
/** @import {Failure} from "./state.js" */
/**
 * @typedef {object} Way All that differs between `batog edit` and `batog.html`.
 * @property {boolean} isInstalled
 * @property {(envelope: Envelope) => Promise<Response | Failure>} send It never throws: a failure is an answer too.
 * @property {() => string | undefined} language
 * @property {(lang: string) => unknown} keepLanguage
 */

/**
 * The page's only way to the core.
 * @template {Request} R
 * @param {R} request
 * @param {Partial<Envelope>} about By default, the file and the turn on the board.
 */
export function call(request, about = {}) {
  const { lang, text, turn } = state;
  const answer = way.send({ lang, file: state.file || "new.yaml", text, turn, job: null, request, ...about });
  return /** @type {Promise<Extract<Response, {op: R["op"]}> | Failure>} */ (answer);
}

/** Runs long requests one at a time. A cancelled or superseded one answers null. */
export class Job {
  id = "";

  /** @template {Request} R @param {R} request */
  async run(request) {
    this.cancel();
    const job = (this.id = token());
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
