/** @typedef {[number, number, number, number]} Item Place in its layer, shape, x and y. */
/** @typedef {[number, number[], Item[]]} Edit A layer, the old places that leave, and what joins. */
/** @typedef {[number, number, number, Edit[]]} Frame Delay, place in `words`, 1 if a step ends here, and edits. */
/**
 * @typedef {object} Reel
 * @property {string} title
 * @property {[number, number]} size
 * @property {number} layers
 * @property {[number, number, string][]} turns Each one's number in the file, first frame and mark.
 * @property {string[][]} words A heading, and then paragraphs.
 * @property {Frame[]} frames
 */

/** @type {<T extends Element>(selector: string, kind: new () => T) => T} */
function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`the page has no ${selector}`);
  return element;
}

const player = find(".player", HTMLDialogElement);
const picture = find(".screen", SVGSVGElement);
const words = find(".words", HTMLElement);
const marks = find(".marks", HTMLElement);
const slider = find(".player input", HTMLInputElement);
const playButton = find("[data-action=play]", HTMLButtonElement);
/** Marks closer than this share of the slider would overlap. */
const LEAST_GAP = 0.06;

/** @type {Reel} */
let reel;
let reelNumber = "";
/** @type {Item[][]} */
let layers = [];
let shown = -1;
let timer = 0;
/** The player was opened from this page, so closing it is a step back in the history. */
let hasPageBehind = false;

const lastFrame = () => reel.frames.length - 1;
const turnShown = () => reel.turns.findLastIndex(([, first]) => first <= shown);
/** @param {number} turn */
const address = (turn) => `#play-${reelNumber}-turn-${turn}`;

/**
 * Replays the edits up to a frame.
 * @param {number} target
 * @returns {Set<number>} the layers that changed
 */
function seek(target) {
  const changed = new Set();
  if (shown < 0 || target < shown) {
    layers = Array.from({ length: reel.layers }, () => []);
    layers.forEach((_, layer) => changed.add(layer));
    shown = -1;
  }
  while (shown < target) {
    for (const [layer, removed, added] of reel.frames[++shown][3]) {
      for (const place of [...removed].reverse()) layers[layer].splice(place, 1);
      for (const item of added) layers[layer].splice(item[0], 0, item);
      changed.add(layer);
    }
  }
  return changed;
}

/** @param {number} frame */
function show(frame) {
  const saidBefore = reel.frames[shown]?.[1];
  for (const layer of seek(frame)) {
    const uses = layers[layer].map(([, shape, x, y]) => `<use href="#s${shape}" x="${x}" y="${y}"/>`);
    picture.children[layer].innerHTML = uses.join("");
  }
  const said = reel.frames[shown][1];
  if (said !== saidBefore) {
    const [heading, ...prose] = reel.words[said];
    words.replaceChildren(...prose.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
    slider.ariaValueText = heading;
  }
  slider.valueAsNumber = shown;
  const turn = address(reel.turns[turnShown()][0]);
  for (const mark of marks.querySelectorAll("a")) mark.ariaCurrent = String(mark.hash === turn);
  if (location.hash !== turn) history.replaceState(null, "", turn);
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  playButton.ariaPressed = "false";
}

/**
 * @param {number} frame
 * @param {number} due When it should appear. Counting from there keeps a slow phone from falling behind.
 */
function playFrom(frame, due = performance.now()) {
  playButton.ariaPressed = "true";
  show(frame);
  const next = Math.max(due + reel.frames[shown][0] * 10, performance.now());
  if (shown === lastFrame()) pause();
  else timer = setTimeout(playFrom, next - performance.now(), shown + 1, next);
}

/** @param {number} frame */
function goTo(frame) {
  pause();
  show(Math.max(0, frame));
}

/** @type {Record<string, () => void>} */
const actions = {
  "previous-turn": () => goTo(reel.turns.findLast(([, first]) => first < shown)?.[1] ?? 0),
  back: () => goTo(reel.frames.findLastIndex((frame, at) => at < shown && frame[2])),
  play: () => (timer ? pause() : playFrom(shown === lastFrame() ? 0 : shown)),
  next: () => {
    const step = reel.frames.findIndex((frame, at) => at > shown && frame[2]);
    goTo(step < 0 ? lastFrame() : step);
  },
  "next-turn": () => goTo(reel.turns[turnShown() + 1]?.[1] ?? lastFrame()),
  close: () => player.close(),
};

/** @param {string} number @param {string} json */
function load(number, json) {
  [reel, reelNumber, shown] = [JSON.parse(json), number, -1];
  find("#player-title", HTMLElement).textContent = reel.title;
  picture.setAttribute("viewBox", `0 0 ${reel.size.join(" ")}`);
  picture.innerHTML = "<g></g>".repeat(reel.layers);
  slider.max = String(lastFrame());
  marks.replaceChildren();
  let free = 0;
  for (const [turn, first, textContent] of reel.turns.filter(([turn]) => turn > 0)) {
    const share = first / lastFrame();
    if (share < free) continue;
    free = share + LEAST_GAP;
    const mark = Object.assign(document.createElement("a"), { href: address(turn), textContent });
    mark.title = reel.words[reel.frames[first][1]][0];
    mark.style.left = `${share * 100}%`;
    mark.addEventListener("click", (event) => {
      event.preventDefault();
      goTo(first);
    });
    marks.append(mark);
  }
}

/** The address says what plays, so any turn can be linked to and Back closes the player. */
function followAddress() {
  pause();
  const [, number, turn] = /^#play-(\d+)-turn-(\d+)$/.exec(location.hash) ?? [];
  const json = document.getElementById(`reel-${number}`)?.textContent;
  if (!json) return player.close();
  load(number, json);
  if (!player.open) player.showModal();
  playButton.focus();
  const first = reel.turns.find(([known]) => known === Number(turn))?.[1] ?? 0;
  if (hasPageBehind) playFrom(first);
  else show(first);
}

for (const button of player.querySelectorAll("button")) button.addEventListener("click", actions[button.dataset.action ?? ""]);
slider.addEventListener("input", () => goTo(slider.valueAsNumber));
player.addEventListener("keydown", (event) => {
  const action = { ArrowLeft: "back", ArrowRight: "next", PageUp: "previous-turn", PageDown: "next-turn" }[event.key];
  if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[action]();
});
player.addEventListener("close", () => {
  if (player.open) return;
  pause();
  if (!location.hash.startsWith("#play-")) return;
  if (hasPageBehind) return history.back();
  history.replaceState(null, "", location.href.split("#")[0]);
  document.querySelector(`main a[href^="#play-${reelNumber}-"]`)?.scrollIntoView({ block: "center" });
});
addEventListener("hashchange", () => {
  hasPageBehind ||= !player.open;
  followAddress();
});
addEventListener("pagehide", pause);
document.documentElement.classList.add("scripted");
followAddress();
