// Takes the place of the page's `way.js` in `batog.html`: the core is in the page, and the files are in the browser.
import { stored } from "../editor/page/storage.js";
import { t } from "../editor/page/words.js";
import { fromShelf } from "./shelf.js";
import { Thread } from "./thread.js";

const FOR_THE_SHELF = ["files", "open", "save", "copy", "delete"];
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

/** @type {import("../editor/page/core.js").Way} */
export const way = {
  isInstalled: false,
  async send(envelope) {
    const { job, request } = envelope;
    if (request.op === "cancel") return jobs.get(request.job)?.stop() ?? { op: "cancel" };
    if (FOR_THE_SHELF.includes(request.op)) {
      return fromShelf(envelope).catch((error) =>
        ({ op: "error", message: t(error?.name === "QuotaExceededError" ? "storage-full" : "storage-blocked"), line: null, isStorage: true }));
    }
    const answer = await (job ? run(job, JSON.stringify(envelope)) : board.ask(JSON.stringify(envelope)));
    return answer === null ? { op: "error", message: t("core-stopped"), line: null } : JSON.parse(answer);
  },
  language: () => stored((storage) => storage.getItem("batog-lang")) ?? undefined,
  keepLanguage: (lang) => stored((storage) => storage.setItem("batog-lang", lang)),
};
