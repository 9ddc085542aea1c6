//! The requests that neither show a turn nor change it.

pub mod ask;
pub mod export;
pub mod game;
pub mod learn;
pub mod photo;
pub mod review;
pub mod templates;
