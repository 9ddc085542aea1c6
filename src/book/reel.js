// Plays an animation, in a book and in the editor.

/** @typedef {[number, number, number, number]} Item Place in its layer, shape, x and y. */
/** @typedef {[number, number[], Item[]]} Edit A layer, the old places that leave, and what joins. */
/** @typedef {[number, number, number, Edit[]]} Frame Delay, place in `words`, 1 if a step ends here, and edits. */
/**
 * @typedef {object} Reel
 * @property {string} title
 * @property {[number, number]} size
 * @property {number} layers
 * @property {[number | string, number, string][]} turns Each one's address in the file, first frame and mark.
 * @property {string[][]} words A heading, and then paragraphs.
 * @property {Frame[]} frames
 */

export class Player {
  /** @type {Item[][]} */
  #layers = [];
  #timer = 0;
  shown = -1;

  /**
   * @param {string} json
   * @param {{picture: Element, words: Element, slider: HTMLInputElement, button: HTMLButtonElement}} parts
   * @param {() => void} onChange
   */
  constructor(json, parts, onChange) {
    this.reel = /** @type {Reel} */ (JSON.parse(json));
    this.last = this.reel.frames.length - 1;
    this.parts = parts;
    this.onChange = onChange;
    parts.picture.setAttribute("viewBox", `0 0 ${this.reel.size.join(" ")}`);
    parts.picture.innerHTML = "<g></g>".repeat(this.reel.layers);
    parts.slider.max = String(this.last);
    parts.slider.oninput = () => this.goTo(parts.slider.valueAsNumber);
    parts.button.onclick = () => (this.#timer ? this.goTo(this.shown) : this.playFrom(this.shown === this.last ? 0 : this.shown));
  }

  /** @param {number | string} address */
  startOf = (address) => this.reel.turns.find(([known]) => String(known) === String(address))?.[1] ?? 0;

  /** Replays the edits up to a frame. @param {number} target */
  #show(target) {
    const [{ frames, words, layers }, { picture, slider }] = [this.reel, this.parts];
    const [changed, saidBefore] = [new Set(), frames[this.shown]?.[1]];
    if (this.shown < 0 || target < this.shown) {
      this.#layers = Array.from({ length: layers }, (_, layer) => (changed.add(layer), []));
      this.shown = -1;
    }
    while (this.shown < target) {
      for (const [layer, removed, added] of frames[++this.shown][3]) {
        for (const place of [...removed].reverse()) this.#layers[layer].splice(place, 1);
        for (const item of added) this.#layers[layer].splice(item[0], 0, item);
        changed.add(layer);
      }
    }
    for (const layer of changed) {
      picture.children[layer].innerHTML = this.#layers[layer].map(([, shape, x, y]) => `<use href="#s${shape}" x="${x}" y="${y}"/>`).join("");
    }
    if (frames[target][1] !== saidBefore) {
      const [heading, ...prose] = words[frames[target][1]];
      this.parts.words.replaceChildren(...prose.map((textContent) => Object.assign(document.createElement("p"), { textContent })));
      this.parts.words.scrollTop = 0;
      slider.setAttribute("aria-valuetext", heading);
    }
    slider.valueAsNumber = target;
    this.onChange();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.parts.button.setAttribute("aria-pressed", "false");
  }

  /**
   * @param {number} frame
   * @param {number} due When it should appear. Counting from there keeps a slow phone from falling behind.
   */
  playFrom(frame, due = performance.now()) {
    if (frame === this.last) return this.goTo(frame);
    this.parts.button.setAttribute("aria-pressed", "true");
    this.#show(frame);
    const next = Math.max(due + this.reel.frames[frame][0] * 10, performance.now());
    this.#timer = setTimeout(() => this.playFrom(frame + 1, next), next - performance.now());
  }

  /** @param {number} frame */
  goTo(frame) {
    this.pause();
    this.#show(Math.max(0, frame));
  }
}
