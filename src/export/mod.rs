//! Scenes become files: one compositor makes the pixels of every format.

pub mod book;
mod compositor;
pub mod drawing;
pub mod gif;
mod palette;
pub mod png;
pub mod progress;
mod sprites;
pub mod timing;
pub mod video;
