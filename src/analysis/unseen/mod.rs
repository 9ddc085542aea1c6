//! The cells outside a window on which an answer rests. The engine counts them as empty, but nobody saw them.

mod crossing;
mod doubts;
mod edge;
mod rams;
mod turn;

pub use crossing::rim;
pub use doubts::{Doubt, Unseen};
pub use edge::{of_ruling, on_table};
pub use turn::of_turn;
