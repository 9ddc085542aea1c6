//! Which turn leads from one position to another?

mod errands;
pub mod rearrange;
pub mod rewind;
mod stepwise;
