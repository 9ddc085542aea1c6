//! What a search finds: moves, a whole turn, a win, or the reason why there is none.

use std::collections::BTreeSet;

use crate::rules::table::route;
use crate::rules::turn::dice::{self, LARGEST_BUDGET};
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::{Aim, Cell, Position, Violation};

/// The fewest steps that no roll pays for. It is the figure to beat for a search that has found nothing yet.
pub const BEYOND_ANY_ROLL: usize = LARGEST_BUDGET + 1;

/// Moves that the engine has not played yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub steps: usize,
    /// Each move as the cells that it passes.
    pub ways: Vec<Vec<Cell>>,
}

impl Plan {
    pub fn of(ways: Vec<Vec<Cell>>) -> Self {
        Self { steps: ways.iter().map(|way| way.len() - 1).sum(), ways }
    }

    pub fn moves(&self) -> Vec<Move> {
        self.ways.iter().map(|way| Move::Legs(route::corners(way))).collect()
    }
}

/// A turn that the engine has played, so it is legal and does what its record says.
#[derive(Clone, Debug)]
pub struct Proposal {
    pub orders: Orders,
    pub record: TurnRecord,
    pub end: Position,
    /// No turn that does the job has fewer steps.
    pub at_least: usize,
}

impl Proposal {
    pub fn steps(&self) -> usize {
        self.record.steps()
    }

    pub fn kills(&self) -> usize {
        self.record.strike.removed().len()
    }

    pub fn wins(&self) -> bool {
        self.record.victory.is_some()
    }

    /// The Rams that it fires.
    pub fn aims(&self) -> Vec<Aim> {
        self.record.strike.rams.iter().map(|ram| ram.aim).collect()
    }

    /// The cells that its Rams and pairs need manned when the moves end, in cell order.
    pub fn attackers(&self) -> Vec<Cell> {
        let strike = &self.record.strike;
        let is_entered = |cell: &Cell| strike.rams.iter().any(|ram| ram.entered.contains(cell));
        let in_pairs = strike.kills.iter().flat_map(|kill| kill.by).filter(|cell| !is_entered(cell));
        let in_rams = strike.rams.iter().flat_map(|ram| ram.body.iter().copied());
        in_pairs.chain(in_rams).collect::<BTreeSet<Cell>>().into_iter().collect()
    }

    pub fn leaves_window(&self) -> bool {
        self.record.walks().flat_map(|walk| &walk.cells).any(|&cell| self.end.is_unseen(cell))
    }
}

/// A proposal that wins the game.
#[derive(Clone, Debug)]
pub struct Win {
    pub turn: Proposal,
}

impl Win {
    /// None unless the turn wins.
    pub fn of(turn: Proposal) -> Option<Self> {
        turn.wins().then_some(Self { turn })
    }

    pub fn steps(&self) -> usize {
        self.turn.steps()
    }

    /// The lowest sum of the dice that pays for it.
    pub fn roll(&self) -> usize {
        dice::lowest_sum(self.steps()).unwrap_or_default()
    }

    /// How many of the 36 throws pay for it.
    pub fn chance(&self) -> usize {
        dice::chances_to_pay(self.steps())
    }

    pub fn way_id(&self) -> &'static str {
        self.turn.record.victory.as_ref().map_or("", |victory| victory.way_id())
    }
}

/// The result of a search for the shortest win.
#[derive(Default)]
pub struct ShortestWin {
    pub win: Option<Win>,
    /// The search stopped at its limit, so a win, or a shorter one, may have been missed.
    pub is_cut: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoPlan {
    /// Terrain or an enemy is on a target.
    Taken(Cell),
    TooFewPieces {
        pieces: usize,
        targets: usize,
    },
    /// No piece, or none that is not needed elsewhere, can walk to this target.
    WalledOff(Cell),
    /// It takes this many steps, which no roll pays for.
    TooFar(usize),
    /// The search found no turn. Any would take at least this many steps.
    Unfound(usize),
    /// No pairs and Rams that kill these pieces can be formed.
    Unkillable(Vec<Cell>),
    /// No turn of the side changes the armies so.
    Impossible(Violation),
    /// No legal Rams and pairs remove what is gone and leave that position. The moves lead up to the fault.
    Unexplained(Violation, Option<Plan>),
    /// The pieces cannot get past each other.
    Jammed,
}

impl NoPlan {
    /// A proven lower bound on the steps, unless there is no way at all.
    pub fn at_least(&self) -> Option<usize> {
        match *self {
            Self::TooFar(steps) | Self::Unfound(steps) => Some(steps),
            _ => None,
        }
    }
}
