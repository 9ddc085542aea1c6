//! Text and figures as one web page, the source of a booklet, or a film.

mod answers;
pub mod booklet;
mod captions;
mod edition;
pub mod film;
mod manuscript;
pub mod page;
mod page_figure;
mod pruning;
mod read;
pub mod reel;
mod settings;

pub use edition::Edition;
pub use manuscript::Manuscript;
pub use read::markdown;
