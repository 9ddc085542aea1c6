//! The cells outside a window on which an answer rests. The engine counts them as empty, but nobody saw them.

mod crossing;
mod edge;
mod rams;
mod turn;

use std::collections::{BTreeMap, BTreeSet};

pub use crossing::rim;
pub use edge::{of_ruling, on_table};
pub use turn::of_turn;

use crate::rules::table::cell;
use crate::rules::turn::ram::DEEPEST_WALL;
use crate::rules::{Aim, Cell, Position, Range, Side, Violation};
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
    /// A Ram may have struck out of sight, and carried pieces over the edge for nothing.
    RamOutside,
    /// A move fails only because a diagram ends.
    WayPastEdge,
    /// A plan is the shortest only because a diagram ends.
    Shortcut,
    /// The army that a diagram shows annihilated may have more pieces.
    Survivors,
    /// A plan could use pieces that stand there.
    Friends,
    /// Nothing in sight points to it, but the turn leaves Rams or removals to the default.
    Edge,
}

#[derive(Clone, Debug, Default)]
pub struct Unseen {
    cells: BTreeMap<Doubt, BTreeSet<Cell>>,
    /// The diagram that gave the board its size, if some of the cells lie past its edge.
    diagram: Option<Range>,
}

impl Unseen {
    /// Notes those of `cells` that are unseen in `position`.
    pub fn add(&mut self, doubt: Doubt, position: &Position, cells: impl IntoIterator<Item = Cell>) {
        for cell in cells.into_iter().filter(|&cell| position.is_unseen(cell)) {
            self.cells.entry(doubt).or_default().insert(cell);
        }
    }

    pub fn merge(&mut self, other: &Unseen) {
        other.cells.iter().for_each(|(&doubt, cells)| self.cells.entry(doubt).or_default().extend(cells));
        self.diagram = self.diagram.or(other.diagram);
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// Of a diagram that gave the board its size.
    pub fn is_past_edge(&self) -> bool {
        self.diagram.is_some()
    }

    pub fn doubts(&self) -> impl Iterator<Item = (Doubt, &BTreeSet<Cell>)> {
        self.cells.iter().map(|(&doubt, cells)| (doubt, cells))
    }

    /// In cell order.
    pub fn cells(&self) -> Vec<Cell> {
        BTreeSet::from_iter(self.cells.values().flatten().copied()).into_iter().collect()
    }

    /// The doubt that may undo a broken rule.
    pub fn behind(&self, violation: &Violation) -> Option<Doubt> {
        self.cells.keys().copied().find(|&doubt| match (doubt, violation) {
            (Doubt::Contour(_), Violation::RamTarget { .. })
            | (Doubt::Attackers, Violation::PairKill { .. } | Violation::OneKillEach { .. })
            | (
                Doubt::Named,
                Violation::OwnPiece { .. } | Violation::NoOwnPieceIn { .. } | Violation::PairKill { .. },
            ) => true,
            (Doubt::Crossing | Doubt::RamFromOutside | Doubt::RamOutside | Doubt::WayPastEdge, _) => true,
            (Doubt::Line(own, ..), Violation::RamLength { aim, .. } | Violation::RamContact { aim, .. })
            | (Doubt::Wall(own), Violation::RamContact { aim, .. } | Violation::RamAdvance { aim, .. }) => own == *aim,
            // A Ram that the turn leaves to the default may have pierced it.
            (Doubt::Line(aim, ..) | Doubt::Wall(aim), _) => violation.refused_victims().iter().any(|&victim| {
                aim.head.direction_to(victim) == Some(aim.direction) && aim.head.distance(victim) <= DEEPEST_WALL
            }),
            _ => false,
        })
    }

    pub fn words(&self, doubt: Doubt) -> Message {
        let cells = cell::ranges(&Vec::from_iter(self.cells.get(&doubt).into_iter().flatten().copied()));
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
            Doubt::RamOutside => msg!("unseen-ram-outside", cells = cells),
            Doubt::WayPastEdge => msg!("unseen-past-edge", cells = cells),
            Doubt::Shortcut => msg!("unseen-shortcut", cells = cells),
            Doubt::Survivors => msg!("unseen-survivors", cells = cells),
            Doubt::Friends => msg!("unseen-friends", cells = cells),
            Doubt::Edge => msg!("unseen-edge", cells = cells),
        }
    }

    /// `what`, with the supposition under which it holds.
    pub fn supposing(&self, what: Message) -> Message {
        match self.diagram {
            _ if self.is_empty() => what,
            Some(_) => msg!("unseen-if-small-board", what = what),
            None => msg!("unseen-if-empty", what = what),
        }
    }

    /// Each doubt but those `told` already, and what to do about them.
    pub fn in_full(&self, told: &[Doubt]) -> Vec<Message> {
        const MOST_DOUBTS: usize = 5;
        let doubts: Vec<Doubt> = self.cells.keys().copied().filter(|doubt| !told.contains(doubt)).collect();
        let more = (doubts.len() > MOST_DOUBTS).then(|| msg!("unseen-more", count = doubts.len() - MOST_DOUBTS));
        let size = self.diagram.map(|drawn| format!("{}x{}", drawn.cols(), drawn.rows()));
        let advice = size.map_or_else(|| msg!("unseen-widen"), |size| msg!("unseen-declare-board", size = size));
        let advice = (!self.is_empty()).then_some(advice);
        doubts.into_iter().take(MOST_DOUBTS).map(|doubt| self.words(doubt)).chain(more).chain(advice).collect()
    }
}
