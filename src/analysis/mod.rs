//! Questions about a replay or a position.

pub mod advice;
pub mod dispute;
pub mod explain;
pub mod inquiry;
pub mod plan;
mod relay;
pub mod remarks;
pub mod review;
pub mod threat;
mod transport;
pub mod verdicts;
