//! What is undone of an illegal turn, and what is left of it.

use crate::rules::turn::moves::Walk;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Aim, Cell, Rule, Violation};

/// A piece that was moved, fired or removed against a rule.
#[derive(Clone, Debug)]
pub struct Fault {
    pub cell: Cell,
    pub violation: Violation,
}

/// A piece that goes back to where it came from.
#[derive(Clone, Copy, Debug)]
pub struct Undone {
    pub origin: Cell,
    pub place: Cell,
}

#[derive(Clone, Debug, Default)]
pub struct Redress {
    /// In the order of the turn: moves, Rams, removals.
    pub faults: Vec<Fault>,
    /// Pieces that look as if they were at fault, but may be excused by cells that nobody saw.
    pub unjudged: Vec<Cell>,
    /// The enemies that were removed and go back, in cell order.
    pub returned: Vec<Cell>,
    pub undone: Vec<Undone>,
    /// Lines that touch a returned piece and were perhaps taken for Rams, with why they are none.
    pub near_rams: Vec<(Aim, Violation)>,
    /// Every move as it was made, where together they take more steps than the roll gave.
    pub overspent: Vec<Vec<Walk>>,
    /// The legal turn that is left. None if no part can be told to stand.
    pub rest: Option<TurnRecord>,
    /// A search gave up, so more may stand, or be wrong, than is told.
    pub is_cut: bool,
}

impl Redress {
    /// The removals that stand, in cell order.
    pub fn lawful(&self) -> Vec<Cell> {
        self.rest.as_ref().map(|rest| rest.strike.removed()).unwrap_or_default()
    }

    /// In cell order, each once.
    pub fn broken_rules(&self) -> Vec<(Cell, Rule)> {
        let mut broken: Vec<_> = self.faults.iter().map(|fault| (fault.cell, fault.violation.rule())).collect();
        broken.sort();
        broken.dedup();
        broken
    }

    /// The same pieces are at fault, for the same rules, and the same removals stand.
    pub fn is_same(&self, other: &Redress) -> bool {
        self.broken_rules() == other.broken_rules() && self.lawful() == other.lawful()
    }

    pub(super) fn blame(&mut self, cell: Cell, violation: Violation) {
        self.faults.push(Fault { cell, violation });
    }
}
