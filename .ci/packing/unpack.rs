//! Unpacks the core in the page. Brotli makes it a quarter smaller than any format that all browsers can unpack.

#![forbid(unsafe_code)]

use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub fn unpack(mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut core = Vec::new();
    brotli_decompressor::BrotliDecompress(&mut packed, &mut core)?;
    Ok(core)
}
