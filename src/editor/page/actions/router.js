// The one way to open anything: a file, a lesson, a link, a new board, what the user brings, or a photo.
import { toBase64, token } from "../lib/bytes.js";
import { isTooSmall } from "../lib/camera.js";
import { isPhoto, scaledDown } from "../lib/image.js";
import { MOST_BYTES, unpacked } from "../lib/link.js";
import { fileName, freeName, namesUpToFree } from "../lib/names.js";
import { storedOpponent, storeOpponent } from "../lib/opponents.js";
import { ACTIVITIES, NO_DOC, NO_PHOTOS, NOTHING_TO_SAVE } from "../state/blank.js";
import { templateNamed } from "../state/course.js";
import { cameraOf, lastTurn, listedTurn } from "../state/game.js";
import { isNextPhotoAfter } from "../state/photos.js";
import { progressIn, questionsOf } from "../state/questions.js";
import { state, update, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { isUnsaved, placeOfFile } from "../state/work.js";
import { inAddress, isDocInAddress, writeAddress } from "./address.js";
import { lookAtAction } from "./camera.js";
import { call, callFiles } from "./core.js";
import { framePhoto } from "./framing.js";
import { unlessLate } from "./late.js";
import { notify } from "./notice.js";
import { enqueue } from "./queue.js";
import { keepCopyOnLeaving, rescue, workToOffer } from "./rescue.js";
import { settled } from "./saving.js";
import { letGo, showText } from "./showing.js";
import { closeDialog, listFiles, showStart } from "./start.js";
import { unlessLocked } from "./unlock.js";

/** @import {Revision, TurnView} from "../api.js" */
/** @import {Activity, Doc} from "../state/shape.js" */
/**
 * @typedef {{kind: "file", name: string, mayBeNew?: boolean}
 *   | {kind: "example", example: string, name?: string}
 *   | {kind: "link", name: string, packed: string}
 *   | {kind: "new", name: string, text: string}
 *   | {kind: "copy", name: string, text: string}} Route
 */
/** @typedef {{turn?: string, mode?: string}} Place The mode `received` is Learn if there is a question. */
/** @typedef {{name: string, text: string, stored: Revision, origin: Doc["origin"]}} Found */
/** @typedef {{complaint: string, missing?: string}} NotFound */

const NOT_KEPT = { text: null, version: null };

/** @param {Blob} bytes @param {string} file */
const decoded = async (bytes, file) =>
  call({ op: "decode", base64: await toBase64(bytes.slice(0, MOST_BYTES)) }, { file, text: "" });

/** @param {{name: string, mayBeNew?: boolean}} route @returns {Promise<Found | NotFound>} */
async function findFile({ name, mayBeNew }) {
  const answer = await callFiles({ op: "open", file: name });
  if (answer.op === "open" && answer.text !== null)
    return { name, text: answer.text, stored: { text: answer.text, version: answer.version }, origin: null };
  // The browser may hold all that there is of it.
  const [left] = workToOffer(name, null);
  if (left) return { name, text: left.work.text, stored: NOT_KEPT, origin: { file: name } };
  if (answer.op === "error") return { complaint: answer.message, missing: name };
  return { complaint: mayBeNew ? "" : t("file-gone", name), missing: name };
}

/**
 * A guest is shown, but kept only once it is changed, and then under a name that is free.
 * @param {string} name
 * @param {string} text
 * @param {Doc["origin"]} origin
 * @returns {Promise<Found>}
 */
async function asGuest(name, text, origin) {
  const { files } = await listFiles();
  return { name: freeName(fileName(name) || "link.yaml", files), text, stored: { text, version: null }, origin };
}

/** @param {{example: string, name?: string}} route @returns {Promise<Found | NotFound>} */
async function findExample({ example, name = example }) {
  const template = templateNamed(state, example);
  return template ? asGuest(name, template.text, { example: template.name }) : { complaint: t("file-gone", example) };
}

/** @param {{name: string, packed: string}} route @returns {Promise<Found | NotFound>} */
async function findLink({ name, packed }) {
  const bytes = await unpacked(packed).catch(() => null);
  if (!bytes) return { complaint: t("link-broken") };
  const answer = await decoded(bytes, "link.yaml");
  return answer.op === "decode" ? asGuest(name, answer.text, { name, text: packed }) : { complaint: answer.message };
}

/**
 * It opens even if the browser will not keep it.
 * @param {{name: string, text: string}} route
 * @returns {Promise<Found | NotFound>}
 */
async function create({ name, text }) {
  const answer = await callFiles({ op: "save", file: name, text, version: null });
  // A game that had this name may have been deleted by another program.
  if (answer.op === "save" && !answer.conflict) storeOpponent(placeOfFile(state, name), null);
  if (answer.op === "error")
    return answer.isStorage ? { name, text, stored: NOT_KEPT, origin: { file: name } } : { complaint: answer.message };
  if (answer.conflict) return { complaint: t("name-taken") };
  return { name, text, stored: { text, version: answer.revision.version }, origin: null };
}

/**
 * An earlier copy that is still unchanged serves again. Otherwise it gets a free name.
 * @param {{name: string, text: string}} route
 */
async function findCopy({ name, text }) {
  const { files } = await listFiles();
  for (const earlier of namesUpToFree(name, files).slice(0, -1)) {
    const found = await findFile({ name: earlier });
    if ("text" in found && found.text === text) return found;
  }
  return create({ name: freeName(name, files), text });
}

/** @param {Route} route */
function find(route) {
  switch (route.kind) {
    case "file":
      return findFile(route);
    case "example":
      return findExample(route);
    case "link":
      return findLink(route);
    case "new":
      return create(route);
    case "copy":
      return findCopy(route);
  }
}

/** @param {TurnView | null} view @param {Place} place @returns {Activity} */
function firstActivity(view, { mode }) {
  const named = Object.values(ACTIVITIES).find(({ kind }) => kind === mode);
  if (named) return named;
  const questions = questionsOf({ view });
  // A learner who comes back to a file must not be met by its answer.
  const isBeingSolved = questions.some((question) => progressIn(state, question)?.isHidden);
  if (questions.length && (mode === "received" || isBeingSolved)) return ACTIVITIES.learn;
  return Object.keys(view?.pieces ?? {}).length ? ACTIVITIES.play : ACTIVITIES.setup;
}

/**
 * A game opens where it was left, and a lesson at the first question that is not solved. If none is, opening words come
 * first, unless the first turn's question shows them.
 * @param {TurnView | null} view
 * @param {Activity} activity
 * @param {Place} place
 */
function firstTurn(view, { kind }, { turn }) {
  const named = view?.turns.find(({ address }) => String(address) === turn);
  if (named) return named.address;
  if (kind !== "learn") return kind === "setup" ? 0 : lastTurn({ view });
  const questions = questionsOf({ view });
  const unsolved = questions.findIndex((question) => !progressIn(state, question)?.isSolved);
  if (unsolved > 0) return questions[unsolved].address;
  const first = questions.at(0)?.address ?? 0;
  const caption = view?.turns[0].words.caption;
  return first !== 1 && (caption?.en || caption?.ru) ? 0 : first;
}

/** @param {Found} found @param {Place} place */
async function enter({ name, text, stored, origin }, place) {
  const about = { file: name, text };
  const opening = await call({ op: "view" }, { ...about, turn: 0 });
  const whole = opening.op === "view" ? opening : null;
  const activity = firstActivity(whole, place);
  const turn = firstTurn(whole, activity, place);
  const atTurn = turn ? await call({ op: "view" }, { ...about, turn }) : opening;
  // Set up has a turn of its own only where the table after it is entered.
  const showsOpening = activity.kind === "setup" && atTurn.op === "view" && !atTurn.after;
  const isGuest = origin && !origin.file;
  // Whoever is sent to a turn that gives an answer away has been told that answer.
  const listed = listedTurn({ ...NO_DOC, view: whole }, turn);
  const spoiled = listed && !listed.question ? listed.spoils : null;
  const opponent = isGuest ? null : storedOpponent(placeOfFile(state, name));
  update({
    doc: { ...NO_DOC, id: token(), name, origin, opponent, answered: spoiled === null ? [] : [spoiled] },
    saving: { ...NOTHING_TO_SAVE, stored, left: isGuest ? [] : workToOffer(name, stored.text) },
    activity,
    album: NO_PHOTOS,
    dialog: null,
  });
  const hidesAnswers = activity.kind === "learn" && questionsOf({ view: whole }).length > 0;
  updateIn("panes", { turns: false, yaml: state.panes.yaml && !hidesAnswers });
  letGo();
  showText(text, showsOpening ? opening : atTurn);
  // The action would point to the answer.
  if (whole?.isFragment && !hidesAnswers && isTooSmall(cameraOf(state))) lookAtAction();
}

async function mayLeave() {
  await settled();
  if (!isUnsaved(state)) return true;
  const isSure = confirm(t("leave-unsaved"));
  if (isSure) keepCopyOnLeaving();
  return isSure;
}

/** @param {Route} route @param {Place} place @returns {Promise<NotFound | "opened" | "given up">} */
async function tryToOpen(route, place) {
  const opening = token();
  update({ opening });
  const found =
    (await mayLeave()) && state.opening === opening && (await unlessLate((now) => now.opening, find(route)));
  if (found && "text" in found) await enqueue(() => enter(found, place));
  if (state.opening === opening) update({ opening: null });
  if (!found) return "given up";
  if ("complaint" in found) return found;
  if (found.origin?.file) await rescue();
  return "opened";
}

/**
 * What cannot be opened is named on the start screen.
 * @param {Route} route
 * @param {Place} place
 */
export async function open(route, place = {}) {
  const outcome = await tryToOpen(route, place);
  if (typeof outcome === "object") await showStart(outcome);
  return outcome === "opened";
}

/** @param {string | null} start The file that the program was started with. It opens if the address names nothing. */
export async function openAddress(start = null) {
  const { file, example, text, name = "", turn, mode } = inAddress();
  if (text !== undefined) await open({ kind: "link", name, packed: text }, { turn, mode: mode ?? "received" });
  else if (example) await open({ kind: "example", example }, { turn, mode: mode ?? "learn" });
  else if (file) await open({ kind: "file", name: file }, { turn, mode });
  else if (start) await open({ kind: "file", name: start, mayBeNew: true });
  else await showStart();
}

/** After Back, Forward or a pasted link. Back to the start screen leaves the file open behind it. */
export async function followAddress() {
  if (!location.hash) await showStart();
  else if (state.doc.name && isDocInAddress()) closeDialog();
  else await openAddress();
  writeAddress();
}

/** @param {string} example @param {string} typedName From the start screen. */
export function openTemplate(example, typedName) {
  const template = state.templates.find(({ name }) => name === example);
  if (!template || state.dialog?.kind !== "start") return;
  const { shelf, text } = template;
  const name = typedName === state.dialog.missing ? typedName : fileName(typedName);
  if (shelf === "lessons" || shelf === "exercises") open({ kind: "example", example }, { mode: "learn" });
  else if (shelf === "examples" && !name) open({ kind: "copy", name: `${example}.yaml`, text });
  else open({ kind: "new", name: name || freeName("game-1.yaml", state.dialog.files), text });
}

/** Each becomes a copy among the user's files, and replaces none of them. @param {File[]} files */
async function openBrought(files) {
  const troubles = [];
  const renamed = [];
  for (const file of files) {
    const name = fileName(file.name) || "game.yaml";
    const read = await decoded(file, name).catch(() => null);
    const outcome =
      read?.op === "decode"
        ? await tryToOpen({ kind: "copy", name, text: read.text }, { mode: "received" })
        : { complaint: read?.message ?? t("unreadable") };
    if (outcome === "given up") break;
    if (outcome !== "opened") troubles.push(t("not-opened", file.name, outcome.complaint));
    else if (state.doc.name !== name) renamed.push(t("brought-as", name, state.doc.name));
  }
  if (troubles.length) await showStart({ complaint: troubles.join("\n") });
  else if (renamed.length) notify(renamed.join("\n"));
}

/**
 * On the start screen, a photo begins a new file.
 * @param {File} file
 * @param {{isAfter: boolean}} table
 */
export async function openPhoto(file, { isAfter }) {
  const isNew = state.dialog?.kind === "start";
  const image = await unlessLate(({ doc }) => doc.id, scaledDown(file)).catch(() => {
    const complaint = t("not-opened", file.name, t("no-photo"));
    if (isNew) showStart({ complaint });
    else notify(complaint);
  });
  if (!image) return;
  const name = file.name.replace(/\.\w+$/, "");
  if (isNew && !(await open({ kind: "example", example: "empty", name }, { mode: "setup" }))) return;
  framePhoto({ ...image, isAfter: isAfter && !isNew });
}

/**
 * A photo of the table before a turn is followed by one of the table after it.
 * @param {File[]} files Chosen, or dropped on the page.
 */
export function receive(files) {
  if (files.length !== 1 || !isPhoto(files[0])) return openBrought(files);
  const read = () => openPhoto(files[0], { isAfter: isNextPhotoAfter(state) });
  return state.dialog?.kind === "start" ? read() : unlessLocked(read);
}
