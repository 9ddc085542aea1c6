//! Turns what a person typed into checked values that remember their place in the file.
//!
//! All tolerance for typing habits lives in `decode`, `repair`, `spelling` and `diagram`.

mod decode;
pub mod diagram;
mod document;
mod error;
mod expect;
mod fields;
mod file;
mod marks;
mod model;
pub mod notation;
mod repair;
mod setup;
pub mod spelling;
mod syntax;
mod turns;
pub mod yaml;

pub use error::{Problem, Source, Span};
pub use file::{Scenario, read_bytes};
pub use marks::paint;
pub use model::*;

/// A JSON Schema of the scenario format, for editors.
pub const SCHEMA: &str = include_str!("schema.json");
