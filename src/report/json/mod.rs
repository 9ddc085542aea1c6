//! The JSON of `check` and `dispute`, and the parts that other answers share.

mod dispute;
mod parts;
mod replay;

pub use dispute::dispute;
pub use parts::{Armies, Contours, ViolationJson, armies, contours, line, violation};
pub use replay::{check, unreadable};
