//! Draws one view of the board.

pub mod canvas;
pub mod grid;
pub mod ground;
pub mod icons;
pub mod labels;
pub mod marks;
pub mod signs;
