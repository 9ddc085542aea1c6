//! A piece that the user has drawn. The libraries that read and draw SVG set few limits, so we set ours before each.

mod drawing;
mod markup;
pub mod nesting;
mod painting;
mod unfolding;

pub use drawing::Artwork;
