//! One search for each question. Each is given its limits of work by its caller.

pub mod defend;
pub mod kill;
pub mod manning;
pub mod reach;
pub mod win;
