//! A book as a film: its headings are cards, its figures are scenes, and its paragraphs are said over them.

mod schedule;
mod screening;
mod speaking;
mod still;
mod storyboard;
mod subtitles;
mod voices;

pub use screening::{Film, Medium};
