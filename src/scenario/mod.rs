//! Turns what a person typed into checked values that remember their place in the file.

mod address;
pub mod examples;
mod model;
pub mod notation;
pub mod read;
pub mod schema;
mod source;
mod view;
pub mod write;
pub mod yaml;

pub use address::Address;
pub use model::*;
pub use notation::spelling;
pub use source::{Problem, Source, Span};
pub use view::*;
