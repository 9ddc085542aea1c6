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
const allWords = dialog.appendChild(Object.assign(document.createElement("div"), { className: "all-words" }));
/** Marks closer than this share of the slider would overlap. */
const LEAST_GAP = 0.06;
const RETRY_MS = 1000;

/** @type {Player} */
let player;
let reelNumber = "";
/** The player was opened from this page, so closing it is a step back in the history. */
let hasPageBehind = false;
/** Where the reader was. A step back would otherwise go to the heading that the address last named. @type {{top: number, link: HTMLElement} | null} */
let place = null;
let retry = 0;

const turnShown = () => player.reel.turns.findLastIndex(([, first]) => first <= player.shown);
/** @param {number | string} turn */
const address = (turn) => `#play-${reelNumber}-turn-${turn}`;

function showAddress() {
  const turn = address(player.reel.turns[turnShown()][0]);
  for (const mark of marks.querySelectorAll("a")) mark.setAttribute("aria-current", String(mark.hash === turn));
  clearTimeout(retry);
  try {
    if (dialog.open && location.hash !== turn) history.replaceState(null, "", turn);
  } catch {
    // Safari allows only so many in half a minute.
    retry = setTimeout(showAddress, RETRY_MS);
  }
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

/** The style sheet makes room for the tallest of these. @param {string[][]} words Each has a heading, and then paragraphs. */
function makeRoomFor(words) {
  allWords.replaceChildren();
  for (const [, ...paragraphs] of words) {
    const block = allWords.appendChild(document.createElement("div"));
    for (const textContent of paragraphs) block.append(Object.assign(document.createElement("p"), { textContent }));
  }
}

/** @param {string} number @param {string} json */
function load(number, json) {
  [player, reelNumber] = [new Player(json, parts, showAddress), number];
  const { title, turns, words, frames } = player.reel;
  find("#player-title", HTMLElement).textContent = title;
  makeRoomFor(words);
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

function returnToPlace() {
  const left = place;
  if (!left) return;
  place = null;
  left.link.focus({ preventScroll: true });
  scrollTo(0, left.top);
  // Some browsers scroll to the address only after this event.
  requestAnimationFrame(() => scrollTo(0, left.top));
}

/** To the figure of the turn that is shown, or else of the nearest turn before it. */
function goToFigure() {
  const turns = player.reel.turns
    .slice(0, turnShown() + 1)
    .map(([turn]) => `="${address(turn)}"`)
    .reverse();
  const link = [...turns, `^="#play-${reelNumber}-"`]
    .map((test) => document.querySelector(`main .play[href${test}]`))
    .find(Boolean);
  const target = link?.closest("details:not([open])")?.querySelector("summary") ?? link;
  (target?.closest("figure") ?? target)?.scrollIntoView({ block: "center" });
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

/** The address says what plays, so any turn can be linked to and Back closes the player. */
function followAddress() {
  player?.pause();
  const [, number, turn] = /^#play-(\d+f?(?:s\d+q\d+)?)-turn-([\da-z.]+)$/.exec(location.hash) ?? [];
  const json = document.getElementById(`reel-${number}`)?.textContent;
  if (!json) return [dialog.close(), returnToPlace()];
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
  goToFigure();
});
addEventListener("click", ({ target }) => {
  const link =
    target instanceof Element && target.closest("main a[href^='#play-']")?.closest("figure")?.querySelector(".play");
  if (link instanceof HTMLElement) place = { top: scrollY, link };
});
addEventListener("hashchange", () => {
  hasPageBehind ||= !dialog.open;
  followAddress();
});
addEventListener("pagehide", () => player?.pause());
document.documentElement.classList.add("scripted");
followAddress();

for (const box of document.querySelectorAll(".tools input")) {
  box.addEventListener("change", () => box.closest("figure")?.classList.toggle("enlarged", box.matches(":checked")));
}
