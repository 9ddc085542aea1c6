//! Searches for a whole turn, each for one narrow aim. Each room uses only those before it:
//!
//! 1. `budget`, `proposal` and `start`: how much work may be done, what is found, and where a turn begins;
//! 2. `walking/`: who walks where, and in what order;
//! 3. `search/`: one search for each question;
//! 4. `prospect`: what a side could win by.

pub mod budget;
pub mod proposal;
pub mod prospect;
pub mod search;
pub mod start;
pub mod walking;
