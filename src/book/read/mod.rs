//! From Markdown to a manuscript. `html.rs` and `dialects.rs` first bring what other programs write into plain events.

mod dialects;
mod drawings;
mod footnotes;
mod html;
mod images;
mod links;
pub mod markdown;
mod private;
mod text;
