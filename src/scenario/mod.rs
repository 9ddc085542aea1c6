//! Turns what a person typed into checked values that remember their place in the file.

mod file;
mod model;
pub mod notation;
pub mod read;
pub mod schema;
mod source;
pub mod yaml;

pub use file::Scenario;
pub use model::*;
pub use notation::spelling;
pub use source::{Problem, Source, Span};
