//! Questions about a replay or a position.

pub mod advice;
mod assumptions;
pub mod castle;
pub mod dispute;
pub mod explain;
pub mod inquiry;
pub mod near_misses;
pub mod plan;
mod relay;
pub mod remarks;
pub mod review;
pub mod threat;
mod transport;
pub mod verdicts;
