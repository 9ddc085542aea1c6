//! Pair kills: who has a pair, and why a piece has none.

use rustc_hash::FxHashSet;
use serde::Serialize;

use crate::rules::rulebook::readings::{Attackers, Flank};
use crate::rules::turn::ram::Ram;
use crate::rules::turn::violation::NoPair;
use crate::rules::{Cell, Judge, Position, Side};

pub type Pair = [Cell; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Kill {
    pub victim: Cell,
    /// The two attackers, in cell order.
    pub by: Pair,
}

/// An enemy piece that has at least one pair beside it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Candidate {
    pub victim: Cell,
    /// Opposite pairs first: they read best in a picture.
    pub pairs: Vec<Pair>,
    /// Whether any two of its attackers make a pair.
    pub any_two: bool,
}

impl Candidate {
    pub fn attackers(&self) -> Vec<Cell> {
        let mut cells = self.pairs.concat();
        cells.sort();
        cells.dedup();
        cells
    }
}

/// The kills among candidates that are linked by common attackers.
#[derive(Clone, Debug)]
pub struct Group {
    pub candidates: Vec<Cell>,
    pub kills: Vec<Kill>,
    /// Another set of victims is just as large.
    pub is_tie: bool,
}

/// Judges pairs once the turn's Rams are known.
pub struct Flanks<'a> {
    before: &'a Position,
    advanced: Option<Position>,
    entered: FxHashSet<Cell>,
    side: Side,
    judge: &'a Judge,
}

impl<'a> Flanks<'a> {
    pub fn new(before: &'a Position, rams: &[Ram], side: Side, judge: &'a Judge) -> Self {
        let advanced = (!rams.is_empty()).then(|| {
            let mut position = before.clone();
            rams.iter().for_each(|ram| ram.advance(&mut position));
            position
        });
        let entered = rams.iter().flat_map(|ram| ram.entered.iter().copied()).collect();
        Self { before, advanced, entered, side, judge }
    }

    /// Whether a Ram has just entered a cell beside this one.
    pub fn is_beside_ram(&self, cell: Cell) -> bool {
        self.advanced.is_some() && self.before.board().beside(cell).any(|next| self.entered.contains(&next))
    }

    pub fn attackers_are_shared(&self) -> bool {
        self.judge.attackers() == Attackers::Shared
    }

    /// Whether the candidate could die as well as the victims of `kills`.
    pub fn has_free_pair(&self, candidate: &Candidate, kills: &[Kill]) -> bool {
        let is_busy = |attacker: &Cell| kills.iter().any(|kill| kill.by.contains(attacker));
        self.attackers_are_shared() || candidate.pairs.iter().any(|pair| !pair.iter().any(is_busy))
    }

    pub fn is_pierced(&self, cell: Cell) -> bool {
        self.entered.contains(&cell) && self.before.at(cell).is_some()
    }

    fn position_for(&self, cell: Cell) -> &Position {
        self.advanced.as_ref().filter(|_| self.is_beside_ram(cell)).unwrap_or(self.before)
    }

    fn attackers(&self, victim: Cell) -> impl Iterator<Item = Cell> {
        let position = self.position_for(victim);
        position.board().beside(victim).filter(|&cell| position.holds(cell, self.side))
    }

    pub fn check(&self, victim: Cell) -> Result<Candidate, NoPair> {
        match self.before.at(victim) {
            None => return Err(NoPair::Empty),
            Some(colour) if colour.side() == self.side => return Err(NoPair::OwnPiece),
            Some(_) => {}
        }
        let mut attackers: Vec<Cell> = self.attackers(victim).collect();
        attackers.sort();
        if attackers.len() < 2 {
            let position = self.position_for(victim);
            let diagonal = position.board().diagonals(victim).filter(|&cell| position.holds(cell, self.side)).collect();
            return Err(NoPair::TooFew { attacker: attackers.first().copied(), diagonal });
        }
        let (mut pairs, corners): (Vec<Pair>, Vec<Pair>) = (0..attackers.len())
            .flat_map(|second| (0..second).map(move |first| [first, second]))
            .map(|pair| pair.map(|index| attackers[index]))
            .partition(|[a, b]| a.direction_to(*b).is_some());
        let any_two = corners.is_empty() || self.judge.flank() == Flank::Any;
        if any_two {
            pairs.extend(corners);
        } else if pairs.is_empty() {
            return Err(NoPair::CornerOnly(corners[0]));
        }
        Ok(Candidate { victim, pairs, any_two })
    }

    /// Every piece that has a pair and is not pierced, in cell order.
    pub fn candidates(&self) -> Vec<Candidate> {
        self.before
            .pieces_of(self.side.enemy())
            .filter(|&cell| self.attackers(cell).nth(1).is_some() && !self.is_pierced(cell))
            .filter_map(|cell| self.check(cell).ok())
            .collect()
    }
}
