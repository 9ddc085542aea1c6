//! Scenes become files: one compositor makes the pixels of every format.

pub mod book;
mod compositor;
pub mod drawing;
pub mod files;
mod frames;
pub mod gif;
mod mp4;
mod palette;
mod png;
pub mod progress;
mod sprites;
pub mod staging;
pub mod timing;
