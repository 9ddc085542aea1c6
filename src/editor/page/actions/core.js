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

/** @param {Request} request @param {Partial<Envelope>} about @returns {Envelope} */
function envelopeOf(request, about) {
  const { name, text, turn } = state.doc;
  return { lang: state.lang, file: name || "new.yaml", text, turn, job: null, request, ...about };
}

/** The request that was last sent ahead of time. @type {{json: string, answer: ReturnType<typeof way.send>} | null} */
let prepared = null;

/**
 * Sends a request that is likely to come, so that its answer is ready by then. The core changes nothing by answering.
 * @param {Request} request
 * @param {Partial<Envelope>} about
 */
export function prepare(request, about = {}) {
  const envelope = envelopeOf(request, about);
  const json = JSON.stringify(envelope);
  if (json !== prepared?.json && !isSilent(state)) prepared = { json, answer: way.send(envelope) };
}

/** @param {Envelope} envelope */
async function answerTo(envelope) {
  if (!prepared || prepared.json !== JSON.stringify(envelope)) return way.send(envelope);
  const early = prepared.answer;
  prepared = null;
  const answer = await early;
  // A failure may have passed since.
  return answer.op === "error" ? way.send(envelope) : answer;
}

/**
 * @template {Request} R
 * @param {R} request
 * @param {Partial<Envelope>} about By default, the file and the turn on the board.
 */
export function call(request, about = {}) {
  const envelope = envelopeOf(request, about);
  return /** @type {Promise<Answer<R["op"]> | Failure>} */ (unlessSilent(() => answerTo(envelope)));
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
