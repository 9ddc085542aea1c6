// What follows from the state about the game and the board.

/** @import {Address, Brush, Colour, Picture, TextKey} from "../api.js" */
/** @import {Language} from "../host.js" */
/** @import {Camera} from "../lib/camera.js" */
/** @import {Doc, Learning, QuestionKind, State, TypedWords} from "./shape.js" */

/** @type {Colour[]} */
export const COLOURS = ["red", "black", "silver", "gold"];

/** @type {Record<string, Brush>} */
export const BRUSHES = {
  ...Object.fromEntries(COLOURS.map((piece) => [piece, { piece }])),
  "castle-red-black": { castle: "red-black" },
  "castle-silver-gold": { castle: "silver-gold" },
  village: "village",
  erase: "erase",
};

const NO_GRID = { left: 0, top: 0, cell: 1, cols: 1, rows: 1, width: 1, height: 1 };

/** @param {Learning} learning */
export const isSolved = ({ remark }) => remark?.outcome?.kind === "solved";

/** The learner's turn, for as long as it can be played. @param {State} state */
export const attemptOf = ({ activity }) =>
  activity.kind === "learn" && !activity.answer && !isSolved(activity) ? activity.attempt : null;

/** A table after a turn that is only being looked at. @param {State} state */
export const previewOf = ({ activity, doc }) =>
  activity.kind === "setup" && activity.preview?.base === doc.text ? activity.preview : null;

/** The turn that is played on the board. A learner is never shown the author's. @param {State} state */
export const playedView = (state) =>
  (state.activity.kind === "learn" ? attemptOf(state)?.view : (previewOf(state) ?? state.doc).view) ?? null;

/** What Set up shows and paints, if that is not the opening position. @param {State} state */
export const tableAfter = (state) => (state.activity.kind === "setup" ? (playedView(state)?.after ?? null) : null);

/** A turn moves no castle and no village. @param {State} state */
export const brushesOffered = (state) => (tableAfter(state) ? [...COLOURS, "erase"] : Object.keys(BRUSHES));

/** @param {State} state */
export const brushOf = (state) => (brushesOffered(state).includes(state.tools.brush) ? state.tools.brush : "red");

/** @param {State} state */
export const brushColour = (state) => COLOURS.find((colour) => colour === brushOf(state));

/**
 * The pictures of an answer or a lesson, which the board shows one at a time.
 * @param {State} state
 * @returns {Picture[]}
 */
export function picturesOffered({ activity }) {
  if (activity.kind === "ask") return activity.answer?.op === "ask" ? activity.answer.pictures : [];
  if (activity.kind === "learn") return (activity.answer ?? activity.remark ?? activity.telling)?.pictures ?? [];
  return [];
}

/** @param {State} state */
export const pictureIndex = ({ activity }) => ("picture" in activity ? activity.picture : null);

/**
 * The one that is shown in place of the turn.
 * @param {State} state
 * @returns {Picture | null}
 */
export const answerPicture = (state) => picturesOffered(state)[pictureIndex(state) ?? -1] ?? null;

/** @param {State} state */
export function shownPicture(state) {
  const { activity } = state;
  if (activity.kind === "play" && activity.reply?.stage === "gliding") return activity.reply.picture;
  return answerPicture(state) ?? tableAfter(state) ?? playedView(state)?.picture ?? null;
}

/** Such a question waits for a tap on the board. @param {QuestionKind} kind */
export const isAboutPiece = (kind) => kind === "explain" || kind === "kill";

/** @param {State} state */
export const showsRuling = ({ activity }) =>
  activity.kind === "ask" && activity.wish?.kind === "dispute" && activity.answer?.op === "ask";

/** @param {State} state @returns {Camera} */
export const cameraOf = (state) => ({
  ...state.camera,
  grid: (shownPicture(state) ?? state.doc.view?.picture)?.grid ?? NO_GRID,
});

/**
 * A turn as the list has it.
 * @param {Doc} doc
 * @param {Address | null} turn
 */
export const listedTurn = (doc, turn = doc.turn) => doc.view?.turns.find(({ address }) => address === turn);

/** Of the main line. @param {Pick<Doc, "view">} doc */
export const lastTurn = ({ view }) => view?.turns.findLast(({ depth }) => !depth)?.address ?? 0;

/** The turn that is shown once the queue is done. Null if that is not known yet. @param {Doc} doc */
export const comingTurn = (doc) => (doc.ahead ?? doc).turn;

/**
 * Undefined if the turn has no such text. Any move can be given a caption.
 * @param {Doc} doc
 * @param {Address | null} turn
 * @param {TextKey} key
 */
export function wordsInFile(doc, turn, key) {
  const words = listedTurn(doc, turn)?.words;
  return words && (words[key] ?? (key.startsWith("move") ? { en: "", ru: "" } : undefined));
}

/**
 * One box of Tell, with what is typed in it and not yet in the file.
 * @param {Doc} doc
 * @param {TextKey} key
 * @param {Language} lang
 */
export function boxOf(doc, key, lang) {
  const turn = key === "title" ? 0 : comingTurn(doc);
  /** @param {TypedWords} words */
  const isForTurn = (words) => words.turn === turn && (turn !== null || words.ahead === doc.ahead);
  const waiting = [...doc.typing, ...doc.unwritten].find(
    (words) => !words.isAstray && isForTurn(words) && words.key === key && words.lang === lang,
  );
  return { turn, waiting, inFile: wordsInFile(doc, turn, key)?.[lang] ?? "" };
}

/**
 * Before the first turn, either side may begin.
 * @param {State} state
 * @param {string} cell
 */
export function isOwnPiece(state, cell) {
  const view = playedView(state);
  const colour = view?.pieces[cell];
  return Boolean(colour && (!view.turn || view.side.includes(colour)));
}

/** The moment that a new mark goes with. Its move may have been taken back since it was chosen. @param {State} state */
export function momentOf({ activity, doc }) {
  const moment = activity.kind === "tell" ? activity.moment : "caption";
  const isGone = moment.startsWith("move-") && !doc.view?.moves[Number(moment.slice("move-".length))];
  return isGone ? "caption" : moment;
}
