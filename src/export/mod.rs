//! Scenes become bytes: one compositor makes the pixels of every format.

mod compositor;
pub mod gif;
pub mod illustrator;
mod lzw;
pub mod options;
mod palette;
mod pdf;
pub mod png;
mod projector;
mod sprites;
pub mod still;
pub mod video;
pub mod warnings;
