//! A player: it weighs kills, the enemy's reply and progress, and gives a whole turn. Each file uses only those before it:
//!
//! 1. `level`: what it cares about;
//! 2. `sketch`, `raid` and `scales`: a quick guess at what a position is worth;
//! 3. `draft`, `table`, `ideas` and `improve`: a search that goes by that guess;
//! 4. `outlook`: what really comes of a turn;
//! 5. `choose` and `reasons`: the turn, and why.

pub mod choose;
mod draft;
mod ideas;
mod improve;
pub mod level;
pub mod outlook;
mod raid;
pub mod reasons;
mod scales;
mod sketch;
mod table;
