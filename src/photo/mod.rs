//! Reads a position off a photo of the table. It knows the grid, the camps and one piece of each colour, and learns the
//! rest from the photo itself.

mod army;
mod camera;
mod doubts;
mod ground;
mod lines;
mod looks;
mod outlines;
mod palette;
mod perspective;
mod sorting;
mod spread;
mod straight;
mod table;

pub use camera::Photo;
pub use palette::Palette;
pub use table::{Reading, Table};
