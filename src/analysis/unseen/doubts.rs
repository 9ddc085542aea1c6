//! Unseen cells, each with the reason why it matters.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::table::board::PastEdge;
use crate::rules::turn::ram::DEEPEST_WALL;
use crate::rules::{Aim, Board, Cell, Position, Range, Side, Violation};

/// Why some unseen cells matter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// A move crosses them.
    Route,
    /// The turn moves or removes a piece there.
    Named,
    /// A line with so many pieces in sight runs off the edge.
    Line {
        aim: Aim,
        seen: usize,
        side: Side,
    },
    /// The wall ahead of a Ram may go on there.
    Wall(Aim),
    /// A piece in sight may have an attacker there.
    Attackers,
    Contour(Side),
    /// Besiegers there would take the castle.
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

impl Doubt {
    /// It holds even if the cells are known to be empty, since it is about walking over them.
    fn is_about_ways(self) -> bool {
        matches!(self, Self::WayPastEdge | Self::Shortcut | Self::Crossing | Self::Friends | Self::Contour(_))
    }

    /// Whether the unseen cells could make legal what broke this rule.
    fn may_undo(self, violation: &Violation) -> bool {
        match (self, violation) {
            (Self::Crossing | Self::RamFromOutside | Self::RamOutside | Self::WayPastEdge, _)
            | (Self::Contour(_), Violation::RamTarget { .. })
            | (Self::Attackers, Violation::PairKill { .. } | Violation::OneKillEach { .. })
            | (Self::Named, Violation::PairKill { .. })
            | (Self::Named, Violation::OwnPiece { .. } | Violation::NoOwnPieceIn { .. }) => true,
            (Self::Line { aim: own, .. }, Violation::RamLength { aim, .. } | Violation::RamContact { aim, .. })
            | (Self::Wall(own), Violation::RamContact { aim, .. } | Violation::RamAdvance { aim, .. }) => own == *aim,
            // A Ram that the turn leaves to the default may have pierced a piece that no pair kills.
            (Self::Line { aim, .. } | Self::Wall(aim), _) => violation.refused_victims().iter().any(|&victim| {
                aim.head.direction_to(victim) == Some(aim.direction) && aim.head.distance(victim) <= DEEPEST_WALL
            }),
            _ => false,
        }
    }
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
        for (&doubt, cells) in &other.cells {
            self.cells.entry(doubt).or_default().extend(cells);
        }
        self.diagram = self.diagram.or(other.diagram);
    }

    pub fn dismiss(&mut self, doubt: Doubt) {
        self.cells.remove(&doubt);
    }

    /// For doubts that were found on the whole table: keeps those that hold for the board that was `drawn`, and notes
    /// whether any lies past its edge.
    pub fn seen_from(mut self, drawn: &Board) -> Self {
        if drawn.past_edge() == PastEdge::EmptyCells {
            self.cells.retain(|doubt, _| doubt.is_about_ways());
        }
        let is_past_edge = self.cells.values().flatten().any(|&cell| !drawn.contains(cell));
        self.diagram = is_past_edge.then(|| drawn.range());
        self
    }

    pub fn is_empty(&self) -> bool {
        self.cells.is_empty()
    }

    /// The diagram that gave the board its size, if some of the cells lie past its edge.
    pub fn diagram(&self) -> Option<Range> {
        self.diagram
    }

    pub fn doubts(&self) -> impl Iterator<Item = Doubt> {
        self.cells.keys().copied()
    }

    /// In cell order.
    pub fn cells(&self) -> Vec<Cell> {
        BTreeSet::from_iter(self.cells.values().flatten().copied()).into_iter().collect()
    }

    /// In cell order.
    pub fn cells_of(&self, doubt: Doubt) -> Vec<Cell> {
        self.cells.get(&doubt).into_iter().flatten().copied().collect()
    }

    /// The doubt that may undo a broken rule.
    pub fn behind(&self, violation: &Violation) -> Option<Doubt> {
        self.doubts().find(|doubt| doubt.may_undo(violation))
    }
}
