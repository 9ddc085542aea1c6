//! The cells outside a window on which an answer rests. The engine counts them as empty, but nobody saw them.

mod crossing;
mod turn;

use std::collections::{BTreeMap, BTreeSet};

pub use crossing::rim;
pub use turn::of_turn;

use crate::rules::table::cell;
use crate::rules::{Aim, Cell, Position, Side, Violation};
use crate::words::{Message, msg};

/// Why some unseen cells matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    Route,
    /// The turn moves or removes a piece there.
    Named,
    /// A line with so many pieces in sight runs off the edge.
    Line(Aim, usize, Side),
    Wall(Aim),
    Attackers,
    Contour(Side),
    Castle,
    /// Pieces may have left the window or entered it.
    Crossing,
    RamFromOutside,
    /// A plan could use pieces that stand there.
    Friends,
    /// Nothing in sight points to it, but the turn leaves Rams or removals to the default.
    Edge,
}

#[derive(Clone, Debug, Default)]
pub struct Unseen(BTreeMap<Doubt, BTreeSet<Cell>>);

impl Unseen {
    /// Notes those of `cells` that are unseen in `position`.
    pub fn add(&mut self, doubt: Doubt, position: &Position, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells.into_iter().filter(|&cell| position.is_unseen(cell)) {
            self.0.entry(doubt).or_default().insert(cell);
        }
    }

    pub fn merge(&mut self, other: &Unseen) {
        other.0.iter().for_each(|(&doubt, cells)| self.0.entry(doubt).or_default().extend(cells));
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn doubts(&self) -> impl Iterator<Item = (Doubt, &BTreeSet<Cell>)> {
        self.0.iter().map(|(&doubt, cells)| (doubt, cells))
    }

    /// In cell order.
    pub fn cells(&self) -> Vec<Cell> {
        BTreeSet::from_iter(self.0.values().flatten().copied()).into_iter().collect()
    }

    /// The doubt that may undo a broken rule.
    pub fn behind(&self, violation: &Violation) -> Option<Doubt> {
        self.0.keys().copied().find(|&doubt| match (doubt, violation) {
            (Doubt::Contour(_), Violation::RamTarget { .. })
            | (Doubt::Attackers, Violation::PairKill { .. } | Violation::OneKillEach { .. })
            | (
                Doubt::Named,
                Violation::OwnPiece { .. } | Violation::NoOwnPieceIn { .. } | Violation::PairKill { .. },
            ) => true,
            (Doubt::Crossing | Doubt::RamFromOutside, _) => true,
            (Doubt::Line(own, ..), Violation::RamLength { aim, .. } | Violation::RamContact { aim, .. })
            | (Doubt::Wall(own), Violation::RamContact { aim, .. }) => own == *aim,
            _ => false,
        })
    }

    pub fn words(&self, doubt: Doubt) -> Message {
        let cells = cell::ranges(&Vec::from_iter(self.0.get(&doubt).into_iter().flatten().copied()));
        match doubt {
            Doubt::Route => msg!("unseen-route", cells = cells),
            Doubt::Named => msg!("unseen-named", cells = cells),
            Doubt::Line(aim, length, side) => {
                msg!("unseen-line", aim = aim, pieces = msg!("pieces", count = length), cells = cells, side = side)
            }
            Doubt::Wall(aim) => msg!("unseen-wall", aim = aim, cells = cells),
            Doubt::Attackers => msg!("unseen-attackers", cells = cells),
            Doubt::Contour(side) => msg!("unseen-contour", side = side, cells = cells),
            Doubt::Castle => msg!("unseen-castle", cells = cells),
            Doubt::Crossing => msg!("unseen-crossing", cells = cells),
            Doubt::RamFromOutside => msg!("unseen-ram", cells = cells),
            Doubt::Friends => msg!("unseen-friends", cells = cells),
            Doubt::Edge => msg!("unseen-edge", cells = cells),
        }
    }

    /// Each doubt but those `told` already, and what to do about them.
    pub fn in_full(&self, told: &[Doubt]) -> Vec<Message> {
        const MOST_DOUBTS: usize = 5;
        let doubts: Vec<Doubt> = self.0.keys().copied().filter(|doubt| !told.contains(doubt)).collect();
        let more = (doubts.len() > MOST_DOUBTS).then(|| msg!("unseen-more", count = doubts.len() - MOST_DOUBTS));
        let advice = (!self.is_empty()).then(|| msg!("unseen-widen"));
        doubts.into_iter().take(MOST_DOUBTS).map(|doubt| self.words(doubt)).chain(more).chain(advice).collect()
    }
}
