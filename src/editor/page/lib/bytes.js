// Bytes as text, packed and unpacked.

/** Unlike `randomUUID`, it also works on a host without HTTPS. */
export const token = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {string} text */
export function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

/** @param {Blob} blob */
export const toBase64 = async (blob) =>
  btoa(Array.from(new Uint8Array(await blob.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));

/** @param {string} text */
export const deflated = (text) =>
  new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"))).blob();

/**
 * Stops once it is past `limit`, since a short link can unpack to gigabytes.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {number} limit
 */
export async function inflated(bytes, limit) {
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  /** @type {BlobPart[]} */
  const parts = [];
  for (let size = 0; size <= limit;) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  reader.cancel();
  return new Blob(parts).arrayBuffer();
}
