//! Text and figures as one web page, or as the source of a booklet.

pub mod booklet;
mod edition;
mod links;
mod manuscript;
pub mod markdown;
pub mod page;
mod page_figure;
pub mod reel;
mod settings;
mod typst_text;

pub use edition::Edition;
pub use manuscript::Manuscript;
