// What wasm-bindgen makes of `mod.rs`.
export function answer(request: string): string;
export function initSync(source: { module: BufferSource }): unknown;
