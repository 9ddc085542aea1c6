//! Text and figures as one web page, the source of a booklet, or a film.

pub mod booklet;
mod booklet_fonts;
mod curves;
mod edition;
pub mod film;
mod grey;
mod manuscript;
pub mod page;
mod page_figure;
mod read;
pub mod reel;
mod settings;
mod typst_text;

pub use edition::Edition;
pub use manuscript::Manuscript;
pub use read::markdown;
