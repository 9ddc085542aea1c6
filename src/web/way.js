// Takes the place of the page's `way.js` in `batog.html`: the core is in the page, and the files are in the browser.
import { withStorage } from "../editor/page/lib/storage.js";
import { t } from "../editor/page/state/words.js";
import { fromShelf } from "./shelf.js";
import { Thread } from "./thread.js";

/** @import {Way} from "../editor/page/host.js" */

const board = new Thread();
/** Each long job has a thread to itself, since only a whole thread can be stopped. @type {Map<string, Thread>} */
const jobs = new Map();
let spare = new Thread();

/** @param {string} job @param {string} request */
async function run(job, request) {
  const thread = spare;
  spare = new Thread();
  jobs.set(job, thread);
  const answer = await thread.ask(request);
  jobs.delete(job);
  spare.stop();
  spare = thread;
  return answer;
}

/** @type {Way} */
export const way = {
  isInstalled: false,
  async send(envelope) {
    const request = JSON.stringify(envelope);
    const answer = await (envelope.job ? run(envelope.job, request) : board.ask(request));
    return answer === null ? { op: "error", message: t("core-stopped"), line: null } : JSON.parse(answer);
  },
  cancel: (job) => jobs.get(job)?.stop(),
  async files(request) {
    try {
      return await fromShelf(request);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      return { op: "error", message: t(isFull ? "storage-full" : "storage-blocked"), line: null, isStorage: true };
    }
  },
  language: () => withStorage((storage) => storage.getItem("batog-lang")) ?? undefined,
  keepLanguage: (lang) => withStorage((storage) => storage.setItem("batog-lang", lang)),
};
