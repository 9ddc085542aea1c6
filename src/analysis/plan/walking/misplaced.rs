//! How two positions differ in one colour.

use crate::rules::{Cell, Colour, Position};

pub struct Misplaced {
    /// The cells that the colour holds now, and not in the goal.
    pub pieces: Vec<Cell>,
    /// The cells that it holds in the goal, and not now.
    pub places: Vec<Cell>,
}

impl Misplaced {
    pub fn of(colour: Colour, now: &Position, goal: &Position) -> Self {
        Self { pieces: held_only_in(now, goal, colour), places: held_only_in(goal, now, colour) }
    }
}

fn held_only_in(position: &Position, other: &Position, colour: Colour) -> Vec<Cell> {
    position.army(colour).filter(|&cell| other.at(cell) != Some(colour)).collect()
}
