//! The rules of Batog. Playing a turn returns a record of what happened and why.

pub mod board;
pub mod cell;
pub mod contour;
pub mod dice;
pub mod game;
pub mod kill;
mod matching;
pub mod moves;
mod opposite_pairs;
mod pairing;
pub mod position;
pub mod ram;
pub mod readings;
pub mod route;
pub mod rule;
pub mod side;
pub mod strike;
pub mod turn;
pub mod victory;
pub mod violation;
pub mod work;

pub use board::{Board, Terrain};
pub use cell::{Cell, Direction, Range};
pub use game::Game;
pub use position::Position;
pub use readings::{Judge, Reading, ReadingChoices, Readings};
pub use rule::Rule;
pub use side::{Colour, Side};
pub use violation::Violation;
