//! What the page shows of a file. Nothing here changes one.

pub mod drag;
pub mod list;
pub mod notes;
pub mod pictures;
pub mod turn;
