//! Writing files so that nothing is lost.

mod ffmpeg;
pub mod formats;
mod frames;
mod hidden;
mod signals;
mod staging;
pub mod typst;

pub use signals::clean_up_on_signals;
pub use staging::Staging;
