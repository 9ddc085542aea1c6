//! The way in for the page that holds the core as WebAssembly.

use wasm_bindgen::prelude::wasm_bindgen;

use crate::editor::protocol::{ErrorResponse, Response};
use crate::editor::{self, Browser};
use crate::words::Lang;

/// From JSON to JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    match serde_json::from_str(request) {
        Ok(envelope) => editor::respond(&envelope, &Browser).json(),
        Err(error) => Response::Error(ErrorResponse::misunderstood(&error, Lang::default())).json(),
    }
}
