//! Plays a scenario and checks its expectations.

mod claims;
pub mod course;
mod history;

pub use claims::Failure;
pub use history::{Fate, History, PlayedTurn, Replay, place_of};
