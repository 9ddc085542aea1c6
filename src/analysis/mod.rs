//! Questions about a replay or a position.

pub mod dispute;
pub mod explain;
pub mod inquiry;
pub mod plan;
pub mod remarks;
pub mod threat;
mod transport;
pub mod verdicts;
