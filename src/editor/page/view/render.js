// Draws the state, at most once a frame. Nothing in `view/` changes it.
import { state } from "../state/store.js";
import { savingStatus } from "../state/work.js";
import { renderAsk } from "./ask.js";
import { renderBar } from "./bar.js";
import { renderBoard } from "./board.js";
import { renderComputer } from "./computer.js";
import { renderDialogs } from "./dialogs.js";
import { set } from "./dom.js";
import { renderGlide } from "./glide.js";
import { renderLayout } from "./layout.js";
import { renderLearn } from "./learn.js";
import { renderNotice, renderTrouble } from "./messages.js";
import { renderPlay } from "./play.js";
import { renderProofing } from "./proofing.js";
import { renderReview } from "./review.js";
import { renderScreen } from "./screen.js";
import { renderSetup } from "./setup.js";
import { renderStatus } from "./status.js";
import { renderTell } from "./tell.js";
import { renderTurns } from "./turns.js";
import { renderYaml } from "./yaml.js";

/** @import {State} from "../state/shape.js" */

/** Each is given the state, and the one that was drawn last. @type {((state: State, before: State) => void)[]} */
const PARTS = [
  renderLayout,
  renderTrouble,
  renderBar,
  renderStatus,
  renderSetup,
  renderProofing,
  renderPlay,
  renderComputer,
  renderTell,
  renderReview,
  renderAsk,
  renderLearn,
  renderTurns,
  renderYaml,
  renderScreen,
  renderBoard,
  renderGlide,
  renderDialogs,
  renderNotice,
];

let drawn = state;
let isDue = false;

function render() {
  const before = drawn;
  drawn = state;
  isDue = false;
  for (const part of PARTS) part(drawn, before);
  document.body.setAttribute("aria-busy", String(drawn.queued > 0 || drawn.opening !== null));
}

export function renderSoon() {
  // These two are read without looking, by screen readers and tests, so they must not wait for the frame.
  set("saved", { "data-state": savingStatus(state) });
  if (isDue) return;
  document.body.setAttribute("aria-busy", "true");
  isDue = true;
  requestAnimationFrame(render);
}
