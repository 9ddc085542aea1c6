"use strict";

/** @typedef {[number, number, number, number]} Item Place in its layer, shape, x and y. */
/** @typedef {[number, number, string, [number, number[], Item[]][]]} Frame Delay, words, step and edits. */
/** @typedef {{layers: number, words: string[][], frames: Frame[]}} Reel */

/** @param {HTMLElement} player */
function setUp(player) {
  const screen = player.querySelector(".screen");
  const picture = screen.querySelector("svg");
  const words = screen.querySelector(".words");
  const slider = player.querySelector("input");
  const playButton = player.querySelector("[data-action=play]");
  const stillButton = player.querySelector("[data-action=still]");
  const last = Number(slider.max);
  /** @type {Reel | undefined} */
  let reel;
  /** @type {Item[][]} */
  let layers = [];
  let shown = -1;
  let shownWords = -1;
  let timer = 0;

  /** Replays the edits up to a frame. @param {number} target @returns {Set<number>} the layers that changed */
  function seek(target) {
    const changed = new Set();
    if (shown < 0 || target < shown) {
      layers = Array.from({ length: reel.layers }, (_, layer) => (changed.add(layer), []));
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
    if (!reel) {
      reel = JSON.parse(player.querySelector("script").textContent);
      picture.innerHTML = "<g></g>".repeat(reel.layers);
    }
    for (const layer of seek(Math.max(0, Math.min(last, frame)))) {
      const uses = layers[layer].map(([, shape, x, y]) => `<use href="#s${shape}" x="${x}" y="${y}"/>`);
      picture.children[layer].innerHTML = uses.join("");
    }
    const [, said, step] = reel.frames[shown];
    if (said !== shownWords) {
      shownWords = said;
      const lines = reel.words[said].map((textContent) => Object.assign(document.createElement("p"), { textContent }));
      words.replaceChildren(...lines, document.createElement("span"));
    }
    // Announcing every step of a running animation would drown its captions.
    words.lastChild.textContent = timer ? "" : step;
    slider.value = shown;
    slider.setAttribute("aria-valuetext", `${shown} / ${last} ${step}`);
    setLive(true);
  }

  /** @param {boolean} isLive */
  function setLive(isLive) {
    screen.hidden = stillButton.disabled = !isLive;
    player.classList.toggle("live", isLive);
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    playButton.setAttribute("aria-pressed", "false");
  }

  /** @param {number} frame */
  function playFrom(frame) {
    playButton.setAttribute("aria-pressed", "true");
    show(frame);
    if (shown === last) pause();
    else timer = setTimeout(playFrom, reel.frames[shown][0] * 10, shown + 1);
  }

  /** @param {number} frame */
  function goTo(frame) {
    pause();
    show(frame);
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    first: () => goTo(0),
    back: () => goTo(Number(slider.value) - 1),
    next: () => goTo(Number(slider.value) + 1),
    last: () => goTo(last),
    play: () => (timer ? pause() : playFrom(shown === last ? 0 : Number(slider.value))),
    still: () => (pause(), setLive(false), playButton.focus()),
  };
  for (const button of player.querySelectorAll("button")) button.addEventListener("click", actions[button.dataset.action]);
  slider.addEventListener("input", () => goTo(Number(slider.value)));
  // A click anywhere in a chapter gives it the arrow keys.
  player.parentElement.tabIndex = -1;
  player.parentElement.addEventListener("keydown", (event) => {
    const action = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[action]();
  });
  pause();
  player.hidden = false;
}

document.querySelectorAll(".player").forEach(setUp);
