// Holds the core. Its first message is the WebAssembly itself, and each later one a request as JSON.
import { answer, initSync } from "./core.js";

onmessage = ({ data }) => (typeof data === "string" ? postMessage(answer(data)) : initSync({ module: data }));
