//! Draws one view of the board.

mod castle;
pub mod grid;
pub mod ground;
pub mod icons;
pub mod labels;
mod lanes;
pub mod marks;
pub mod painter;
pub mod plates;
pub mod routes;
pub mod shapes;
pub mod signs;
pub mod tray;
