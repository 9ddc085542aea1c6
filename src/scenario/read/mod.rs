//! A tree of YAML values to a checked scenario.

mod document;
mod expect;
mod fields;
mod marks;
mod setup;
mod turns;

pub use document::{scenario, scenario_from_tree};
pub use fields::Reader;
