// Requests to the core and to the files.
import { token } from "../lib/bytes.js";
import { state } from "../state/store.js";
import { way } from "../way.js";
import { unlessLate } from "./late.js";

/** @import {Address, Envelope, FileRequest, Request} from "../api.js" */
/** @import {Answer, Failure, FileAnswer} from "../host.js" */
/** @import {Subject} from "./late.js" */

/** @type {Subject} */
const isSilent = ({ saving }) => Boolean(saving.failure?.isSilent);

/**
 * Nothing waits for a server that does not answer.
 * @template T
 * @param {() => Promise<T>} send
 */
async function unlessSilent(send) {
  const answer = isSilent(state) ? null : await unlessLate(isSilent, send());
  return answer ?? /** @type {Failure} */ (state.saving.failure);
}

/**
 * @template {Request} R
 * @param {R} request
 * @param {Partial<Envelope>} about By default, the file and the turn on the board.
 */
export function call(request, about = {}) {
  const { name, text, turn } = state.doc;
  const envelope = { lang: state.lang, file: name || "new.yaml", text, turn, job: null, request, ...about };
  return /** @type {Promise<Answer<R["op"]> | Failure>} */ (unlessSilent(() => way.send(envelope)));
}

/**
 * A long request, which is stopped as soon as it is late.
 * @template {Request} R
 * @param {Subject} subject
 * @param {R} request
 */
export async function runJob(subject, request) {
  const job = token();
  const answer = await unlessLate(subject, call(request, { job }));
  if (!answer) way.cancel(job);
  return answer;
}

/**
 * It waits for as long as it takes, since a save that is given up may still land.
 * @template {FileRequest} R
 * @param {R} request
 */
export const sendToFiles = (request) =>
  /** @type {Promise<FileAnswer<R["op"]> | Failure>} */ (way.files(request, state.lang));

/** @template {FileRequest} R @param {R} request */
export const callFiles = (request) => unlessSilent(() => sendToFiles(request));

/**
 * Does to the open text what leads from one version to another. The text is null if they clash.
 * @param {string} from
 * @param {string} to
 * @returns {Promise<Answer<"merge"> | Failure>}
 */
export async function merge(from, to) {
  const needsNoMerge = state.doc.text === from || state.doc.text === to;
  return needsNoMerge ? { op: "merge", text: to } : call({ op: "merge", from, to });
}

/**
 * Where a turn of one version is in another.
 * @param {Address} turn
 * @param {string} from
 * @param {string} text
 * @returns {Promise<Answer<"follow"> | Failure>}
 */
export async function follow(turn, from, text) {
  return text === from ? { op: "follow", turn } : call({ op: "follow", from }, { turn, text });
}
