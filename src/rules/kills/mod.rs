//! Who has a pair, and the choice of pairs that kills the most.

mod any_two;
mod matching;
pub mod most;
mod opposite;
mod pairing;
pub mod pairs;
pub mod work;
