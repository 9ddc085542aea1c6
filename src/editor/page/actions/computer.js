// A game against the computer. It is an ordinary file, into which the page writes the computer's turns as edits.
import { token } from "../lib/bytes.js";
import { distance } from "../lib/cells.js";
import { throwOfDice } from "../lib/dice.js";
import { freeName } from "../lib/names.js";
import { SIDES, storeOpponent } from "../lib/opponents.js";
import { QUIET_TURNS, quietTurns, replyOf, stageOfGame } from "../state/computer.js";
import { wordsInFile } from "../state/game.js";
import { state, updateActivity, updateIn } from "../state/store.js";
import { t } from "../state/words.js";
import { placeOfFile } from "../state/work.js";
import { lookAt } from "./camera.js";
import { call, runJob } from "./core.js";
import { changeFile, changeTree, choice } from "./edits.js";
import { unlessLate } from "./late.js";
import { notify } from "./notice.js";
import { drained, enqueue } from "./queue.js";
import { openReview } from "./review.js";
import { open } from "./router.js";
import { listFiles } from "./start.js";

/** @import {Envelope} from "../api.js" */
/** @import {Answer} from "../host.js" */
/** @import {Opponent} from "../lib/opponents.js" */
/** @import {Glide, Reply} from "../state/shape.js" */
/** @import {Subject} from "./late.js" */

const MS_A_MOVE = 90;
const MS_A_STEP = 20;
const MS_TO_SEE_MOVES = 600;
const MS_TO_SEE_KILLS = 1600;
/** A draw that was declined is offered again after so many more turns. */
const TURNS_BETWEEN_OFFERS = 10;

/** @param {Opponent | null} opponent */
function setOpponent(opponent) {
  storeOpponent(placeOfFile(state, state.doc.name), opponent);
  updateIn("doc", { opponent });
}

/**
 * It is always a new file, so no recorded game is changed.
 * @param {Opponent} opponent
 * @param {Partial<Envelope>} about Where it begins; by default, in the position shown.
 */
async function begin(opponent, about) {
  await drained();
  const answer = await call({ op: "game", level: opponent.level }, about);
  if (answer.op === "error") return notify(answer.message);
  const name = freeName("computer-1.yaml", (await listFiles()).files);
  if (!(await open({ kind: "new", name, text: answer.text }, { mode: "play" }))) return;
  setOpponent(opponent);
  await enqueue(() => beginTurn(token()));
}

/** @returns {Opponent} */
const chosenOpponent = () => ({ side: SIDES[1 - SIDES.indexOf(state.tools.side)], level: state.tools.level });

export function playFromCamps() {
  const text = state.templates.find(({ name }) => name === "camps")?.text ?? "";
  return begin(chosenOpponent(), { file: "new.yaml", text, turn: 0 });
}

export const playFromHere = () => begin(chosenOpponent(), {});

/** From the same opening position, and against the same opponent. */
export const playAgain = () => begin(state.doc.opponent ?? chosenOpponent(), { turn: 0 });

export function leaveGame() {
  setReply(null);
  setOpponent(null);
}

/** @param {Reply | null} reply */
const setReply = (reply) => updateActivity("play", { reply });

/** A reply is over once it is stopped, or the user has changed the file. @type {Subject} */
const replyInText = (now) => replyOf(now) && now.doc.text;

/** False if the reply is over first. @param {number} ms */
const pause = (ms) => unlessLate(replyInText, new Promise((resolve) => setTimeout(resolve, ms, true)));

/**
 * For use inside a task. The dice are in the file before the computer thinks, so no stop or reload throws them again.
 * @param {string} tag It makes one step for Undo of all that follows End turn.
 */
async function beginTurn(tag) {
  if (state.doc.view?.winner) return;
  if (!state.doc.view?.sum && !(await changeFile({ kind: "roll", dice: throwOfDice() }, { tag }))) return;
  const overdue = quietTurns(state) - QUIET_TURNS;
  // It is not awaited, so that the queue is free while the computer thinks.
  if (stageOfGame(state) === "due") void reply(tag);
  else if (overdue >= 0 && overdue % TURNS_BETWEEN_OFFERS < 2)
    notify(
      t("draw-offered", quietTurns(state)),
      choice("call-draw", writeDraw),
      choice("play-on", () => {}),
    );
}

/** For use inside a task. @param {string} tag */
async function handOver(tag) {
  if (await changeTree({ kind: "add-turn" }, { tag })) await beginTurn(tag);
}

/** @param {string[][]} ways @returns {Glide[]} */
function oneAfterAnother(ways) {
  let delay = 0;
  return ways.map((way) => {
    const steps = way.slice(1).reduce((sum, corner, index) => sum + distance(way[index], corner), 0);
    const glide = { way, delay, duration: MS_A_MOVE + MS_A_STEP * steps };
    delay += glide.duration;
    return glide;
  });
}

/**
 * Writes the turn, and then shows it: the pieces glide over the board as it was, and then the dead are marked.
 * @param {NonNullable<Answer<"ask">["plan"]>} turn
 * @param {string} tag
 * @returns {Promise<boolean>} whether it was seen to its end
 */
async function play(turn, tag) {
  const { view } = state.doc;
  if (!view) return false;
  let isWritten = false;
  await enqueue(async () => {
    if (state.doc.view !== view || !replyOf(state)) return;
    setReply({ stage: "gliding", picture: view.picture, glides: [] });
    isWritten = await changeTree({ kind: "play", place: "instead", turn }, { tag });
  });
  if (!isWritten || !replyOf(state)) return false;
  const glides = oneAfterAnother(state.doc.view?.ways ?? []);
  lookAt(null);
  setReply({ stage: "gliding", picture: view.picture, glides });
  if (!(await pause(glides.reduce((sum, { duration }) => sum + duration, 0)))) return false;
  setReply({ stage: "showing" });
  return Boolean(await pause(state.doc.view?.victims.length ? MS_TO_SEE_KILLS : MS_TO_SEE_MOVES));
}

/** Stands for the newest reply, which alone may say that the computer has finished. */
let newestReply = "";

/** @param {string} tag */
async function reply(tag) {
  const id = (newestReply = token());
  setReply({ stage: "thinking" });
  const level = state.doc.opponent?.level;
  const answer = await runJob(replyInText, { op: "ask", question: { kind: "best", level }, place: "instead" });
  if (answer?.op === "error") notify(answer.message);
  // A turn that does nothing is no plan, and the blank turn stands for it.
  const isPlayed = answer?.op === "ask" && (!answer.plan || (await play(answer.plan, tag)));
  await enqueue(async () => {
    if (id !== newestReply) return;
    const goesOn = isPlayed && replyOf(state) && !state.doc.view?.winner;
    setReply(null);
    if (goesOn) await handOver(tag);
  });
}

/** What the button End turn does in such a game. */
export function goOn() {
  if (stageOfGame(state) === "thinking") return setReply(null);
  return enqueue(() => {
    const { view } = state.doc;
    const stage = stageOfGame(state);
    const isUntouched = view?.isBlank && !view.victims.length;
    if (stage === "over") openReview();
    else if (stage === "due") return beginTurn(token());
    else if (stage === "user" && isUntouched)
      notify(
        t("nothing-moved"),
        choice("end-anyway", () => handOver(token())),
      );
    else if (stage === "user" || stage === "moved") return handOver(token());
  });
}

/** For use inside a task. The rules know no draw, so it is written as the players' own words. */
async function writeDraw() {
  const tag = token();
  if (state.doc.view?.hasNothingToShow && !(await changeTree({ kind: "delete-turn" }, { tag }))) return;
  const { doc, lang } = state;
  const value = [wordsInFile(doc, doc.turn, "result")?.[lang], t("drawn")].filter(Boolean).join(" ");
  if (!(await changeFile({ kind: "text", key: "result", lang, value }, { tag }))) return;
  leaveGame();
  notify(t("drawn"), { id: "review-game", act: openReview });
}

export const callDraw = () => enqueue(writeDraw);
