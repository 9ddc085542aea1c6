//! What a player orders in a turn, and the record of what came of it.

use super::dice::{self, Roll};
use super::moves::{Move, Walk};
use super::strike::{Choice, Strike};
use super::victory::Victory;
use crate::rules::table::route;
use crate::rules::{Aim, Cell, Position, Side, Violation};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Orders {
    pub roll: Option<Roll>,
    pub is_pass: bool,
    pub moves: Vec<Move>,
    /// Left out, it follows `remove`.
    pub rams: Option<Choice<Aim>>,
    pub remove: Choice<Cell>,
}

/// The part of a turn in which a rule was broken. Moves and named Rams count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Start,
    Move(usize),
    Ram(usize),
    Removal,
    /// No legal turn leads to the position that it is known to have ended in.
    Reach,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foul {
    pub violation: Violation,
    pub phase: Phase,
    /// How far an offending move got. These steps are not played.
    pub attempt: Vec<Walk>,
}

impl Foul {
    /// The offending move, counted from 1.
    pub fn move_number(&self) -> Option<usize> {
        match self.phase {
            Phase::Move(index) => Some(index + 1),
            _ => None,
        }
    }
}

/// A turn as it was played, up to the broken rule if there is one. It holds changes, not positions,
/// so that a long game on a large board stays small.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurnRecord {
    pub side: Side,
    pub is_pass: bool,
    pub budget: usize,
    /// The walks of each move.
    pub moves: Vec<Vec<Walk>>,
    pub strike: Strike,
    pub victory: Option<Victory>,
    pub foul: Option<Foul>,
}

impl TurnRecord {
    /// The dice have fallen, and nothing else has happened.
    pub fn before_moves(side: Side, orders: &Orders) -> Self {
        Self {
            side,
            is_pass: orders.is_pass,
            budget: dice::budget(orders.roll).unwrap_or(0),
            moves: Vec::new(),
            strike: Strike::default(),
            victory: None,
            foul: None,
        }
    }

    /// No legal turn within `budget` leads from one table to the other.
    pub fn between_tables(side: Side, budget: usize, violation: Violation, attempt: Vec<Walk>) -> Self {
        let foul = Some(Foul { violation, phase: Phase::Reach, attempt });
        Self { budget, foul, ..Self::before_moves(side, &Orders::default()) }
    }

    pub fn walks(&self) -> impl Iterator<Item = &Walk> {
        self.moves.iter().flatten()
    }

    pub fn steps(&self) -> usize {
        self.walks().map(Walk::steps).sum()
    }

    /// All of its moves were made, so that Rams and pairs could be judged.
    pub fn have_moves_ended(&self) -> bool {
        let Some(Foul { phase, violation, .. }) = &self.foul else { return true };
        match phase {
            Phase::Start | Phase::Move(_) => false,
            Phase::Ram(_) | Phase::Removal => true,
            Phase::Reach => violation.aim().is_some() || !violation.refused_victims().is_empty(),
        }
    }

    /// Orders that play it again, and name all that it did.
    pub fn orders(&self, roll: Option<Roll>) -> Orders {
        let Strike { rams, declined, .. } = &self.strike;
        let fired = Choice::Listed(rams.iter().map(|ram| ram.aim).collect());
        Orders {
            roll,
            is_pass: self.is_pass,
            moves: self.walks().map(|walk| Move::Legs(route::corners(&walk.cells))).collect(),
            rams: (rams.len() + declined.len() > 0).then_some(fired),
            remove: if self.is_pass { Choice::All } else { Choice::Listed(self.strike.removed()) },
        }
    }

    pub fn apply_moves(&self, position: &mut Position) {
        for walk in self.walks() {
            position.shift(walk.start(), walk.end());
        }
    }

    pub fn apply(&self, position: &mut Position) {
        self.apply_moves(position);
        self.strike.apply(position);
    }
}
