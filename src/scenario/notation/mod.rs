//! Cells, moves, diagrams and words as players write them. All tolerance of spelling is here.

mod cells;
mod colour;
pub mod diagram;
pub mod length;
pub mod repaint;
pub mod sights;
pub mod spelling;
mod written;

pub use cells::*;
pub use colour::paint;
