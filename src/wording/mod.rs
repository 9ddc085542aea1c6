//! The answers of `analysis/` as messages, for reports and pictures alike.

pub mod dispute;
pub mod outcome;
pub mod plans;
pub mod readings;
pub mod refusal;
pub mod remarks;
pub mod unseen;
mod voice;

pub use voice::{Audience, Voice};
