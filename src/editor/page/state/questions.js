// What follows from the state about a file's questions, and about which of their answers are still hidden.
import { listedTurn } from "./game.js";

/** @import {Address, TurnSummary} from "../api.js" */
/** @import {Doc, State} from "./shape.js" */

/** @param {Pick<Doc, "view">} doc */
export const questionsOf = ({ view }) => view?.turns.filter(({ question }) => question) ?? [];

/** Null unless the turn has a question that can be played. @param {TurnSummary | undefined} turn */
export const exerciseId = (turn) => (turn?.question?.kind === "exercise" ? turn.question.id : null);

/** @param {State} state @param {TurnSummary | undefined} turn */
export const progressIn = ({ progress }, turn) => progress[exerciseId(turn) ?? ""];

/** @param {State} state @param {Address | null} question */
export const isHidden = ({ activity, doc }, question) =>
  activity.kind === "learn" && question !== null && !doc.answered.includes(question);

/** @param {State} state */
export const hidesAnyAnswer = (state) => questionsOf(state.doc).some(({ address }) => isHidden(state, address));

/** The turn shown has a question whose answer is hidden. @param {State} state */
export const isAtHiddenQuestion = (state) =>
  Boolean(listedTurn(state.doc)?.question) && isHidden(state, state.doc.turn);

/** Whoever has changed the file is its author, and needs no warning. @param {State} state */
export const isLocked = (state) => hidesAnyAnswer(state) && !state.doc.isUnlocked && !state.doc.past.length;

/** Those that the list may show. A link may name one that it would not. @param {State} state */
export const turnsInSight = (state) =>
  state.doc.view?.turns.filter(({ address, spoils }) => !isHidden(state, spoils) || address === state.doc.turn) ?? [];

/**
 * The question that is sent from here: that of the turn shown, the one that its variation answers, or else the first.
 * @param {Doc} doc
 */
export function questionToSend(doc) {
  const turn = listedTurn(doc);
  if (turn?.question) return turn;
  return turn?.depth && turn.isInAnswer ? listedTurn(doc, turn.spoils) : questionsOf(doc).at(0);
}

/**
 * Whether a link to a file with questions opens at the turn shown. Unless the user has chosen, that is so only for a
 * variation which answers none of them.
 * @param {State} state
 */
export function linksToTurn({ doc, dialog }) {
  const turn = listedTurn(doc);
  const chosen = dialog?.kind === "export" ? dialog.opensAt : null;
  return chosen ? chosen === "turn" : Boolean(turn?.depth && !turn.question && !turn.isInAnswer);
}
