import { Player } from "./reel.js";

/** @type {<T extends Element>(selector: string, kind: new () => T) => T} */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

const dialog = find(".player", HTMLDialogElement);
const marks = find(".marks", HTMLElement);
const parts = {
  picture: find(".screen", SVGSVGElement),
  words: find(".words", HTMLElement),
  slider: find(".player input", HTMLInputElement),
  button: find("[data-action=play]", HTMLButtonElement),
};
/** Marks closer than this share of the slider would overlap. */
const LEAST_GAP = 0.06;

/** @type {Player} */
let player;
let reelNumber = "";
/** The player was opened from this page, so closing it is a step back in the history. */
let hasPageBehind = false;

const turnShown = () => player.reel.turns.findLastIndex(([, first]) => first <= player.shown);
/** @param {number | string} turn */
const address = (turn) => `#play-${reelNumber}-turn-${turn}`;

function showAddress() {
  const turn = address(player.reel.turns[turnShown()][0]);
  for (const mark of marks.querySelectorAll("a")) mark.ariaCurrent = String(mark.hash === turn);
  if (location.hash !== turn) history.replaceState(null, "", turn);
}

/** @type {Record<string, () => void>} */
const actions = {
  "previous-turn": () => player.goTo(player.reel.turns.findLast(([, first]) => first < player.shown)?.[1] ?? 0),
  back: () => player.goTo(player.reel.frames.findLastIndex((frame, at) => at < player.shown && frame[2])),
  next: () => {
    const step = player.reel.frames.findIndex((frame, at) => at > player.shown && frame[2]);
    player.goTo(step < 0 ? player.last : step);
  },
  "next-turn": () => player.goTo(player.reel.turns[turnShown() + 1]?.[1] ?? player.last),
  close: () => dialog.close(),
};

/** @param {string} number @param {string} json */
function load(number, json) {
  [player, reelNumber] = [new Player(json, parts, showAddress), number];
  const { title, turns, words, frames } = player.reel;
  find("#player-title", HTMLElement).textContent = title;
  marks.replaceChildren();
  let free = 0;
  for (const [turn, first, textContent] of turns.filter(([turn]) => typeof turn === "number" && turn > 0)) {
    const share = first / player.last;
    if (share < free) continue;
    free = share + LEAST_GAP;
    const mark = Object.assign(document.createElement("a"), { href: address(turn), textContent });
    mark.title = words[frames[first][1]][0];
    mark.style.left = `${share * 100}%`;
    mark.addEventListener("click", (event) => {
      event.preventDefault();
      player.goTo(first);
    });
    marks.append(mark);
  }
}

/** The address says what plays, so any turn can be linked to and Back closes the player. */
function followAddress() {
  player?.pause();
  const [, number, turn] = /^#play-(\d+)-turn-([\da-z.]+)$/.exec(location.hash) ?? [];
  const json = document.getElementById(`reel-${number}`)?.textContent;
  if (!json) return dialog.close();
  load(number, json);
  if (!dialog.open) dialog.showModal();
  parts.button.focus();
  if (hasPageBehind) player.playFrom(player.startOf(turn));
  else player.goTo(player.startOf(turn));
}

for (const [name, action] of Object.entries(actions)) find(`[data-action=${name}]`, HTMLButtonElement).onclick = action;
dialog.addEventListener("keydown", (event) => {
  const action = { ArrowLeft: "back", ArrowRight: "next", PageUp: "previous-turn", PageDown: "next-turn" }[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[action]();
});
dialog.addEventListener("close", () => {
  if (dialog.open) return;
  player.pause();
  if (!location.hash.startsWith("#play-")) return;
  if (hasPageBehind) return history.back();
  history.replaceState(null, "", location.href.split("#")[0]);
  document.querySelector(`main a[href^="#play-${reelNumber}-"]`)?.scrollIntoView({ block: "center" });
});
addEventListener("hashchange", () => {
  hasPageBehind ||= !dialog.open;
  followAddress();
});
addEventListener("pagehide", () => player?.pause());
document.documentElement.classList.add("scripted");
followAddress();
