//! The way in for the page that holds the core as WebAssembly.

use std::cell::RefCell;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::editor::protocol::{ErrorResponse, Response};
use crate::editor::{Browser, Editor};
use crate::words::Lang;

thread_local! {
    static EDITOR: RefCell<Editor> = RefCell::default();
}

/// From JSON to JSON.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    match serde_json::from_str(request) {
        Ok(envelope) => EDITOR.with_borrow_mut(|editor| editor.respond(&envelope, &Browser)).json(),
        Err(error) => Response::Error(ErrorResponse::misunderstood(&error, Lang::default())).json(),
    }
}
