//! Colours and sizes.

pub mod artwork;
pub mod look;
pub mod pen;
pub mod sizes;
pub mod theme;
pub mod theme_file;
