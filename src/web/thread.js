// The core that is packed into the page, on a thread of its own.
import { fromBase64, inflated } from "../editor/page/lib/bytes.js";
import { byId } from "../editor/page/lib/elements.js";
import startUnpacker, { unpack } from "./unpack.js";

const script = URL.createObjectURL(new Blob([byId("worker").textContent], { type: "text/javascript" }));
const code = inflated(fromBase64(byId("unpacker").textContent), Infinity).then(async (unpacker) => {
  await startUnpacker({ module_or_path: unpacker });
  return unpack(fromBase64(byId("core").textContent));
});

/** It answers in order. One that is stopped, or breaks, starts afresh with the next request. */
export class Thread {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {((answer: string | null) => void)[]} */
  #waiting = [];

  /** @param {string} request @returns {Promise<string | null>} null if it was stopped first */
  async ask(request) {
    const bytes = await code;
    if (!this.#worker) {
      const worker = (this.#worker = new Worker(script));
      worker.onmessage = ({ data }) => worker === this.#worker && this.#waiting.shift()?.(data);
      worker.onerror = () => worker === this.#worker && this.stop();
      worker.postMessage(bytes);
    }
    this.#worker.postMessage(request);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  stop() {
    this.#worker?.terminate();
    this.#worker = null;
    for (const resolve of this.#waiting.splice(0)) resolve(null);
  }
}
