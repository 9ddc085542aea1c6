//! Searches for a whole turn: one that kills given pieces, kills the most, or leads to a given position.

mod blows;
mod effort;
mod errands;
mod ground;
mod hunt;
mod muster;
pub mod proposal;
mod reach;
mod rearrange;
pub mod seek;
mod stepwise;
pub mod wording;
