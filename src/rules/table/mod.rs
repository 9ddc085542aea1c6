//! What lies on the table: the board, its cells, the pieces and the ways between them.

pub mod board;
pub mod cell;
pub mod position;
pub mod route;
pub mod side;
