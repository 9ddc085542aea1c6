//! Which turn leads from one position to another?

mod blame;
pub mod errands;
pub mod rearrange;
pub mod rewind;
mod stepwise;
