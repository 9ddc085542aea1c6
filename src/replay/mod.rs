//! Plays a scenario and checks its expectations.

mod claims;
pub mod course;
mod history;
mod played;
pub mod tables;

pub use claims::Failure;
pub use history::{Line, Node, Place, Replay, ToMove};
pub use played::{Fate, PlayedTurn, place_of};
