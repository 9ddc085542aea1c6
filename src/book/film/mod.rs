//! A book as a film: its headings are cards, its figures are scenes, and its paragraphs are said over them.

mod schedule;
mod screening;
mod still;
mod storyboard;
mod subtitles;

pub use screening::{Film, Medium};
