// What follows from the state about a game against the computer, and about the review of any game.
import { listedTurn } from "./game.js";

/** @import {State} from "./shape.js" */

/** So many turns with no kill, of both sides together, are a reason to offer a draw. */
export const QUIET_TURNS = 20;

/** @param {State} state */
export const replyOf = ({ activity }) => (activity.kind === "play" ? activity.reply : null);

/** The turn shown is of the computer's side, so the user does not move in it. @param {State} state */
export const isComputersTurn = ({ activity, doc }) =>
  activity.kind !== "learn" && Boolean(doc.turn && doc.opponent) && doc.view?.side === doc.opponent?.side;

/**
 * What the game waits for. Null unless it is against the computer, and the last turn of a line is shown.
 * @param {State} state
 * @returns {"user" | "due" | "thinking" | "moving" | "moved" | "over" | null}
 */
export function stageOfGame(state) {
  const { doc } = state;
  if (!doc.opponent || !doc.view || listedTurn(doc)?.next) return null;
  const reply = replyOf(state);
  if (reply) return reply.stage === "thinking" ? "thinking" : "moving";
  if (doc.view.winner) return "over";
  if (!isComputersTurn(state)) return "user";
  return doc.view.isBlank ? "due" : "moved";
}

/** Those that have been played, so not the one that is about to be. @param {State} state */
export const quietTurns = ({ doc }) => Math.max(0, (doc.view?.quietTurns ?? 0) - (doc.view?.isBlank ? 1 : 0));

/** @param {State} state */
export const isReviewing = ({ activity, tools }) => activity.kind === "ask" && tools.question === "review";

/** Null while the review is of another text or in another language. @param {State} state */
export function reviewAnswer({ doc, lang }) {
  return doc.review?.text === doc.text && doc.review.lang === lang ? doc.review.answer : null;
}

/** The graph has the board's place until a turn is asked about. @param {State} state */
export const showsGraph = (state) => isReviewing(state) && state.activity.kind === "ask" && !state.activity.wish;
