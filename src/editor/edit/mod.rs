//! Changes a file's text. `make.rs` has the steps of an edit, and `write.rs` gives each change to the file that writes it.

mod after;
mod claims;
mod copies;
mod doubts;
mod effects;
pub mod make;
pub mod merge;
mod notes;
mod orders;
mod promote;
mod setup;
mod shift;
mod tables;
pub mod tree;
mod walls;
mod write;
