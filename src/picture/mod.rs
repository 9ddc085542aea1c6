//! Replays and positions become scenes, which are plain data.

pub mod animate;
pub mod board;
pub mod content;
pub mod layout;
pub mod scene;
pub mod style;
