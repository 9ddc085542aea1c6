//! The way in for the page that holds the core as WebAssembly.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::editor::{self, Browser, Envelope};
use crate::words::Lang;

/// From JSON to JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    let envelope = Envelope::read(request.as_bytes(), Lang::default());
    envelope.map_or_else(|failure| *failure, |envelope| editor::respond(&envelope, &Browser)).json()
}
