// What wasm-bindgen makes of `.ci/packing/unpack.rs`.
export default function start(source: { module_or_path: BufferSource }): Promise<unknown>;
export function unpack(packed: Uint8Array): Uint8Array;
