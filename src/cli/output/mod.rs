//! Writing files so that nothing is lost.

pub mod adjustable;
pub mod ffmpeg;
pub mod formats;
mod frames;
mod hidden;
pub mod mp4;
mod ownership;
pub mod programs;
mod record;
mod save;
mod signals;
pub mod soundtrack;
mod staging;
pub mod subtitles;
pub mod typst;

pub use hidden::sweep;
pub use save::{Saved, delete_scenario, save_scenario};
pub use signals::{abandon, clean_up_on_signals};
pub use staging::Staging;
