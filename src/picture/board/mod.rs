//! Draws one view of the board.

pub mod canvas;
pub mod grid;
pub mod ground;
pub mod icons;
pub mod labels;
mod lanes;
pub mod marks;
pub mod plates;
pub mod routes;
pub mod shapes;
pub mod signs;
