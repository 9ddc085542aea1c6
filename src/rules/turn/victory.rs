//! The two ways to win.

use crate::rules::rulebook::readings::Castle;
use crate::rules::{Board, Cell, Judge, Position, Side};

pub const BESIEGERS: usize = 6;
const STRUCK_CELLS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Victory {
    pub side: Side,
    /// The siege that took the castle; without one, the win is by annihilation.
    pub siege: Option<Siege>,
}

impl Victory {
    pub fn way_id(&self) -> &'static str {
        if self.siege.is_some() { "castle" } else { "annihilation" }
    }
}

/// A side's pieces at the enemy's castle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Siege {
    pub besiegers: Vec<Cell>,
    /// The castle's cells that have two of them beside.
    pub struck: Vec<Cell>,
}

impl Siege {
    pub fn of(position: &Position, side: Side) -> Option<Self> {
        Self::from_cells(position.board(), side, |cell| position.holds(cell, side))
    }

    fn from_cells(board: &Board, side: Side, is_held: impl Fn(Cell) -> bool) -> Option<Self> {
        let castle = board.castle(side.enemy())?;
        let besiegers = board.around(castle).into_iter().filter(|&cell| is_held(cell)).collect();
        let struck =
            castle.cells().filter(|&cell| board.beside(cell).filter(|&next| is_held(next)).count() >= 2).collect();
        Some(Self { besiegers, struck })
    }

    pub fn wins(&self, judge: &Judge) -> bool {
        self.struck.len() >= STRUCK_CELLS || (self.besiegers.len() >= BESIEGERS && judge.castle() == Castle::AnySix)
    }
}

/// The victory of `side`, if the turn that it has just ended wins.
pub fn judge_victory(position: &Position, side: Side, has_removed: bool, judge: &Judge) -> Option<Victory> {
    let siege = Siege::of(position, side)?;
    if siege.wins(judge) {
        return Some(Victory { side, siege: Some(siege) });
    }
    (position.is_whole_game() && has_removed && position.pieces_of(side.enemy()).next().is_none())
        .then_some(Victory { side, siege: None })
}

/// Every set of six cells from which `side` takes the enemy's castle.
pub fn winning_sets(board: &Board, side: Side, judge: &Judge) -> Vec<Vec<Cell>> {
    let around = board.castle(side.enemy()).map(|castle| board.around(castle)).unwrap_or_default();
    (0..1u32 << around.len())
        .filter(|mask| mask.count_ones() as usize == BESIEGERS)
        .map(|mask| (0..around.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| around[bit]).collect::<Vec<Cell>>())
        .filter(|cells| {
            Siege::from_cells(board, side, |cell| cells.contains(&cell)).is_some_and(|siege| siege.wins(judge))
        })
        .collect()
}
