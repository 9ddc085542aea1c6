//! Takes a Ram back. A breach is the cell of an enemy that was removed, on which a piece of the mover now stands.

use crate::analysis::plan::start::TurnStart;
use crate::rules::turn::ram;
use crate::rules::{Aim, Cell, Direction, Position};

/// A position in which the moves may have ended, and the Rams that then fired.
#[derive(Clone)]
pub struct EndOfMoves {
    pub position: Position,
    pub rams: Vec<Aim>,
}

/// A guess at the Ram that made a breach, legal or not.
pub struct DrawnBack {
    /// With that Ram where it stood before it fired.
    pub ending: EndOfMoves,
    pub aim: Aim,
    /// How many pieces went.
    pub length: usize,
}

/// Where the head of a Ram stopped.
#[derive(Clone, Copy)]
enum Stop {
    InWall,
    BeyondWall,
}

impl EndOfMoves {
    /// The first of the `removed` cells that no Ram accounts for yet.
    pub fn first_breach(&self, from: TurnStart, removed: &[Cell]) -> Option<Cell> {
        removed.iter().copied().find(|&cell| self.position.holds(cell, from.side))
    }

    /// Each way to draw a line back out of `breach`.
    pub fn drawn_back_from(&self, from: TurnStart, breach: Cell) -> Vec<DrawnBack> {
        let start = from.position;
        let mut guesses = Vec::new();
        for direction in Direction::ALL {
            let mut behind = start.board().ray(breach, direction.opposite());
            let Some(head) = behind.find(|&cell| !start.holds(cell, from.side.enemy())) else { continue };
            for stop in [Stop::InWall, Stop::BeyondWall] {
                guesses.extend(self.drawn_back(from, Aim { head, direction }, stop));
            }
        }
        guesses
    }

    fn drawn_back(&self, from: TurnStart, aim: Aim, stop: Stop) -> Option<DrawnBack> {
        let TurnStart { position: start, side, .. } = from;
        let board = start.board();
        let wall = ram::wall(start, side, aim);
        let advance = match stop {
            Stop::InWall => wall.len(),
            Stop::BeyondWall => wall.len() + 1,
        };
        let front = board.ray(aim.head, aim.direction).nth(advance - 1)?;
        let line = ram::line(&self.position, side, Aim { head: front, ..aim });
        let mut ending = self.clone();
        let colours: Vec<_> = line.iter().filter_map(|&cell| ending.position.take(cell)).collect();
        for (cell, colour) in board.ray(front, aim.direction.opposite()).skip(advance - 1).zip(colours) {
            if !ending.position.is_free(cell) {
                return None;
            }
            ending.position.put(cell, colour);
        }
        for cell in wall {
            ending.position.put(cell, start.at(cell)?);
        }
        // Of two Rams that aim at one free cell, the one named first takes it.
        match stop {
            Stop::InWall => ending.rams.push(aim),
            Stop::BeyondWall => ending.rams.insert(0, aim),
        }
        Some(DrawnBack { ending, aim, length: line.len() })
    }
}
