//! Questions about a replay or a position. The answers are data, which `wording/` puts into words.

pub mod advice;
mod assumptions;
pub mod between;
pub mod castle;
pub mod dispute;
pub mod exercise;
pub mod explain;
mod inquiry;
pub mod near_misses;
pub mod plan;
pub mod player;
pub mod question;
pub mod redress;
pub mod refusal;
pub mod remarks;
pub mod review;
#[cfg(test)]
mod tests;
pub mod threat;
pub mod unseen;
