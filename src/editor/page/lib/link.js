// A scenario inside an address. It is all in the fragment, which a browser sends to no host. Later releases must go on
// reading it.
import { deflated, fromBase64, inflated, toBase64 } from "./bytes.js";
import { stemOf } from "./names.js";

/** More than any file that the core reads, so that it is the core which refuses one. */
export const MOST_BYTES = 5 << 20;

/** Some chats take `__` and `**` for emphasis, and strip them. @param {Record<string, string>} parts */
export const fragmentOf = (parts) => `#${new URLSearchParams(parts)}`.replaceAll("_", "%5F").replaceAll("*", "%2A");

/** @param {string} file @param {string} text @param {Record<string, string>} place */
export async function linkTo(file, text, place) {
  const packed = (await toBase64(await deflated(text))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  // A chat may leave a final dash out of the link, so the text is not last.
  return location.href.split("#")[0] + fragmentOf({ name: stemOf(file), text: packed, ...place });
}

/** Throws if the link was cut short or changed. @param {string} packed */
export const unpacked = async (packed) =>
  new Blob([await inflated(fromBase64(packed.replaceAll("-", "+").replaceAll("_", "/")), MOST_BYTES)]);
