// Gives each button, list and box of the page to its action.
import * as ask from "../actions/ask.js";
import { toggleZoom } from "../actions/camera.js";
import * as computer from "../actions/computer.js";
import { edit } from "../actions/edits.js";
import * as exporting from "../actions/export.js";
import * as files from "../actions/files.js";
import * as framing from "../actions/framing.js";
import { redo, undo } from "../actions/history.js";
import * as learn from "../actions/learn.js";
import { toggleSelecting } from "../actions/moving.js";
import { answerNotice, dismiss } from "../actions/notice.js";
import * as page from "../actions/page.js";
import { cancelSampling, giveSample } from "../actions/photo.js";
import * as play from "../actions/play.js";
import * as proofing from "../actions/proofing.js";
import { dropLeftWork, rescue } from "../actions/rescue.js";
import * as review from "../actions/review.js";
import * as router from "../actions/router.js";
import * as saving from "../actions/saving.js";
import * as setup from "../actions/setup.js";
import { letGo } from "../actions/showing.js";
import { closeDialog, showStart } from "../actions/start.js";
import * as turns from "../actions/turns.js";
import * as typing from "../actions/typing.js";
import { closeScreen, watch } from "../actions/watch.js";
import { typeYaml } from "../actions/yaml.js";
import { byId, DIE_IDS, inputById, LIMIT_IDS, REAL_DIE_IDS, selectById } from "../lib/elements.js";
import { LEVELS } from "../lib/opponents.js";
import { COLOURS } from "../state/game.js";
import { isNextPhotoAfter, readShot } from "../state/photos.js";
import { state } from "../state/store.js";
import { putCaretAtError, scrollNumbers } from "../view/yaml.js";

/**
 * An element's value is one of those that the page gave it, so each action may take it for its own type.
 * @typedef {{value: any, checked: boolean, dataset: Record<string, any>}} Control
 * @typedef {Record<string, ((control: Control) => unknown) | undefined>} Actions
 */

/** @param {{isAfter: boolean}} table */
function choosePhoto({ isAfter }) {
  page.chooseTools({ isPhotoAfter: isAfter });
  inputById("camera").click();
}

/** A turn of the main line is a number. @param {string} value */
const addressIn = (value) => (/^\d+$/.test(value) ? Number(value) : value);
const typedFileName = () => byId("existing").querySelector("input")?.value ?? "";
/** @param {string} example */
const openTemplate = (example) => router.openTemplate(example, inputById("name").value);
/** @param {string[]} ids The lists of both dice. @returns {(die: Control) => void} */
const chooseDieOf =
  (ids) =>
  ({ value }) =>
    play.chooseDie(
      Number(value),
      ids.map((id) => Number(selectById(id).value)),
    );
const setPart = () => framing.setPart(LIMIT_IDS.map((id) => Number(selectById(id).value)));

/** The same file can be chosen again only once the field is emptied. @param {string} id */
function takeChosenFiles(id) {
  const chosen = [...(inputById(id).files ?? [])];
  inputById(id).value = "";
  return chosen;
}

/** By a button's `data-action`. @type {Actions} */
const CLICKS = {
  // The header, the bars and the notice.
  "show-start": () => showStart(),
  undo,
  redo,
  "toggle-yaml": page.toggleYaml,
  "go-to-error": putCaretAtError,
  "switch-language": page.switchLanguage,
  more: () => page.togglePane("menu"),
  "download-mine": saving.downloadMine,
  "keep-mine": saving.keepMine,
  "take-theirs": saving.takeTheirs,
  keep: saving.keepGuest,
  "close-bar": ({ value }) => saving.closeBar(value),
  "use-my-words": ({ value }) => typing.useMyWords(value),
  "drop-words": ({ value }) => typing.dropWords(value),
  rescue,
  "drop-rescued": dropLeftWork,
  "answer-notice": ({ value }) => answerNotice(value),
  dismiss,

  // Tabs and turns.
  "choose-tab": ({ value }) => turns.chooseTab(value),
  "go-to-turn": ({ value }) => turns.goToTurn(addressIn(value)),
  "previous-turn": () => turns.stepTurn(-1),
  "next-turn": () => turns.stepTurn(1),
  "toggle-turns": () => page.togglePane("turns"),
  rearrange: ({ value }) => turns.rearrange(value),
  zoom: toggleZoom,
  watch: () => watch({ isOneTurn: false }),
  back: closeScreen,

  // Set up, and its photos.
  "choose-brush": ({ value }) => page.chooseTools({ brush: value }),
  "choose-table": ({ value }) => setup.chooseTable(value),
  "who-played": ({ value }) => edit({ kind: "side", side: value }),
  rule: ask.askForRuling,
  "from-photo": () => choosePhoto({ isAfter: false }),
  "take-photo": () => choosePhoto({ isAfter: isNextPhotoAfter(state) }),
  "photo-after": () => choosePhoto({ isAfter: true }),
  "another-photo": () => choosePhoto({ isAfter: Boolean(readShot(state)?.isAfter) }),
  "photo-of": ({ value }) => framing.chooseTableOfPhoto(value),
  "turn-board": framing.turnGrid,
  "read-photo": framing.readFramedPhoto,
  "redo-corners": framing.frameAgain,
  "redo-colours": proofing.sampleAgain,
  "no-such-colour": () => giveSample(null),
  "cancel-sampling": cancelSampling,
  "check-doubts": proofing.goToNextDoubt,
  "settle-cell": ({ value }) => proofing.settleFocus(COLOURS.find((colour) => colour === value) ?? null),
  "close-photo": proofing.closePhoto,
  "back-to-table": proofing.backToTable,

  // Play and Tell.
  roll: play.roll,
  "end-turn": play.endTurn,
  "write-moves": () => edit({ kind: "write-moves" }),
  "select-line": toggleSelecting,
  "delete-move": ({ value }) => edit({ kind: "delete-move", index: Number(value) }),
  "toggle-victim": ({ value }) => edit({ kind: "toggle-victim", cell: value }),
  "toggle-ram": ({ value, dataset }) => edit({ kind: "toggle-ram", head: value, direction: dataset.direction }),
  "update-claim": ({ value }) => edit({ kind: "update-claim", key: value }),
  "drop-claim": ({ value }) => edit({ kind: "drop-claim", key: value }),
  "choose-pen": ({ value }) => page.chooseTools({ pen: value }),
  "delete-mark": ({ value }) => edit({ kind: "delete-mark", index: Number(value) }),

  // A game against the computer.
  "choose-level": ({ value }) => page.chooseTools({ level: LEVELS.find((level) => String(level) === value) }),
  "choose-side": ({ value }) => page.chooseTools({ side: value }),
  "play-from-camps": computer.playFromCamps,
  "play-from-here": computer.playFromHere,
  "play-again": computer.playAgain,
  "leave-game": computer.leaveGame,
  "call-draw": computer.callDraw,

  // Ask and Learn.
  "choose-question": ({ value }) => (value === "review" ? review.openReview() : ask.chooseQuestion(value)),
  "review-turn": ({ value }) => review.reviewTurn(addressIn(value)),
  "ask-at": ({ value }) => ask.askAt(value),
  "clear-answer": ask.clearAnswer,
  "play-plan": ask.playPlan,
  "send-ruling": exporting.showExport,
  "step-picture": ({ value }) => ask.stepPicture(Number(value)),
  hint: learn.giveHint,
  "show-answer": learn.showAnswer,
  check: learn.checkAttempt,
  "try-again": learn.tryAgain,
  "close-answer": learn.closeAnswer,
  "watch-turn": () => watch({ isOneTurn: true }),
  "to-question": learn.goToQuestion,
  "learn-next": learn.goOn,

  // The start screen and Export.
  "close-dialog": closeDialog,
  bring: () => inputById("chooser").click(),
  "open-file": ({ dataset }) => router.open({ kind: "file", name: dataset.file }),
  "open-template": ({ value }) => openTemplate(value),
  "toggle-file-buttons": ({ value }) => files.toggleFileButtons(value),
  rename: () => files.renameFile(typedFileName()),
  copy: () => files.copyFile(typedFileName()),
  download: files.downloadFile,
  "delete-file": files.deleteFile,
  export: exporting.showExport,
  "choose-format": ({ value }) => exporting.chooseFormat(value),
  make: exporting.makeAndDownload,
  share: exporting.makeAndShare,
  "choose-link-place": ({ value }) => exporting.chooseLinkPlace(value),
  "move-question-back": ({ value }) => exporting.moveQuestionBack(addressIn(value)),
  "copy-link": exporting.copyLink,
  "cancel-export": exporting.clearExport,
};

/** Any other button may change the position, in which what was picked up would mean nothing. */
const KEEP_THE_HAND = ["zoom", "select-line", "dismiss"];
const KEEP_THE_MENU = ["more", "redo"];

/** By the id of a list or a tick. @type {Actions} */
const CHANGES = {
  camp: ({ checked }) => page.chooseTools({ isCamp: checked }),
  fragment: ({ checked }) => edit({ kind: "fragment", on: checked }),
  template: ({ value }) => setup.startOver(value),
  side: ({ value }) => edit({ kind: "side", side: value }),
  ...Object.fromEntries([DIE_IDS, REAL_DIE_IDS].flatMap((ids) => ids.map((id) => [id, chooseDieOf(ids)]))),
  pass: ({ checked }) => play.setPass({ isTicked: checked }),
  "what-if": ({ checked }) => edit({ kind: "what-if", on: checked }),
  moment: ({ value }) => page.chooseMoment(value),
  colour: ({ value }) => page.chooseTools({ colour: value }),
  "name-victims": ({ checked }) => edit({ kind: "name-victims", on: checked }),
  grade: ({ value }) => edit({ kind: "grade", grade: value || null }),
  "most-roll": ({ value }) => ask.askWithRoll(Number(value)),
  chooser: () => router.receive(takeChosenFiles("chooser")),
  camera: () =>
    takeChosenFiles("camera").forEach((file) => router.openPhoto(file, { isAfter: state.tools.isPhotoAfter })),
  ...Object.fromEntries(LIMIT_IDS.map((id) => [id, setPart])),
};

/** By the id of a form. @type {Record<string, (() => unknown) | undefined>} */
const SUBMITS = {
  size: () => edit({ kind: "size", cols: inputById("cols").valueAsNumber, rows: inputById("rows").valueAsNumber }),
  new: () => openTemplate(state.templates[0].name),
  renaming: () => files.renameFile(typedFileName()),
};

/** @param {MouseEvent} event */
function onClick(event) {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  const action = button?.dataset.action ?? "";
  // A double click acts once, except where pressing again and again is the point.
  if (button && event.detail > 1 && !button.matches(".repeats")) return event.preventDefault();
  if (!KEEP_THE_MENU.includes(action)) page.closeMenu();
  if (!button || !action) return;
  if (!KEEP_THE_HAND.includes(action)) letGo();
  CLICKS[action]?.({ value: button.value, checked: false, dataset: button.dataset });
}

/** @param {Event} event */
function onChange({ target }) {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const checked = "checked" in target && target.checked;
  if (target.closest("#options"))
    return exporting.setExportOption(target.name, target.type !== "checkbox" || checked ? target.value : "");
  const action = CHANGES[target.id];
  if (!action) return;
  letGo();
  action({ value: target.value, checked, dataset: target.dataset });
}

function listenToTyping() {
  const yaml = /** @type {HTMLTextAreaElement} */ (byId("text"));
  let yamlBefore = "";
  yaml.addEventListener("beforeinput", () => (yamlBefore = yaml.value));
  yaml.addEventListener("input", () => typeYaml(yamlBefore, yaml.value));
  yaml.addEventListener("scroll", scrollNumbers);
  inputById("label").addEventListener("input", () => page.chooseTools({ label: inputById("label").value }));
  byId("texts").addEventListener("input", ({ target }) => {
    if (target instanceof HTMLTextAreaElement)
      typing.typeWords(target.dataset.key ?? "", target.lang === "ru" ? "ru" : "en", target.value);
  });
}

export function listenToControls() {
  addEventListener("click", onClick);
  addEventListener("change", onChange);
  addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.target instanceof HTMLFormElement) SUBMITS[event.target.id]?.();
  });
  listenToTyping();
}
