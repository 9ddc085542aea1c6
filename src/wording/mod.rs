//! The answers of `analysis/` as messages, for reports and pictures alike.

pub mod dispute;
pub mod exercise;
pub mod fate;
pub mod grounds;
pub mod outcome;
pub mod plans;
pub mod readings;
mod redress;
pub mod refusal;
pub mod remarks;
pub mod review;
pub mod rulebook;
pub mod unseen;
pub mod unsure;
mod voice;

pub use voice::{Audience, Voice};
