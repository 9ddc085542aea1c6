//! Questions about a replay or a position.

mod assumptions;
mod between;
pub mod castle;
pub mod dispute;
pub mod exercise;
pub mod explain;
mod inquiry;
pub mod near_misses;
pub mod plan;
pub mod question;
pub mod remarks;
pub mod review;
pub mod threat;
pub mod unseen;
pub mod verdicts;
