//! The rules of Batog. Playing a turn returns a record of what happened and why.

pub mod kills;
pub mod rulebook;
pub mod table;
pub mod turn;

pub use rulebook::paragraph::Paragraph;
pub use rulebook::readings::{Judge, Reading, ReadingChoices, Readings};
pub use rulebook::rule::Rule;
pub use table::board::{Board, Terrain};
pub use table::cell::{Aim, Cell, Direction, Range};
pub use table::position::Position;
pub use table::side::{BySide, Colour, Side};
pub use turn::game::Game;
pub use turn::violation::Violation;
