//! Colours and sizes.

pub mod look;
pub mod pen;
pub mod theme;
