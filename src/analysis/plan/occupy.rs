//! The fewest steps that put a side's pieces on given cells.
//!
//! Friends in the way cost nothing extra, so this is an assignment over walking distances.

use super::walking::{assignment, relay, transport};
use crate::rules::table::route::{self, Distances, NO_WAY};
use crate::rules::turn::moves::Move;
use crate::rules::{Cell, Position, Side, Violation};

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
        if let Self::TooFar(steps) | Self::Unfound(steps) = *self { Some(steps) } else { None }
    }
}

/// `targets` are distinct and in cell order. A plan of more than `budget` steps is only counted.
pub fn occupy(position: &Position, side: Side, targets: &[Cell], budget: usize) -> Result<Plan, NoPlan> {
    if let Some(&cell) = targets.iter().find(|&&cell| !position.is_passable(cell, side)) {
        return Err(NoPlan::Taken(cell));
    }
    let vacant: Vec<Cell> = targets.iter().copied().filter(|&cell| position.at(cell).is_none()).collect();
    let spare: Vec<Cell> = position.pieces_of(side).filter(|cell| targets.binary_search(cell).is_err()).collect();
    if vacant.len() > spare.len() {
        return Err(NoPlan::TooFewPieces { pieces: position.pieces_of(side).count(), targets: targets.len() });
    }
    if vacant.is_empty() {
        return Ok(Plan::of(Vec::new()));
    }
    let open = |cell| position.is_passable(cell, side);
    if vacant.len() > budget {
        let steps = transport::fewest_steps(position.board(), open, &vacant, &spare);
        return Err(steps.map_or_else(NoPlan::WalledOff, NoPlan::TooFar));
    }
    let distances: Vec<Distances> =
        vacant.iter().map(|&target| Distances::everywhere(position.board(), [target], open)).collect();
    let (steps, assigned) = assignment::cheapest(vacant.len(), spare.len(), |target, piece| {
        distances[target].to(spare[piece]).map_or(NO_WAY, |steps| steps as i64)
    });

    if steps < NO_WAY && steps as usize > budget {
        return Err(NoPlan::TooFar(steps as usize));
    }
    let stays = |cell: Cell| position.at(cell).is_some() && !assigned.iter().any(|&piece| spare[piece] == cell);
    let way = |(target, &piece): (usize, &usize)| {
        let way = distances[target].way_from(spare[piece]).ok_or(NoPlan::WalledOff(vacant[target]))?;
        // Going round a friend, if that is no longer, saves it a move.
        let round =
            || route::shortest(position.board(), spare[piece], vacant[target], |cell| open(cell) && !stays(cell));
        let round = way.iter().any(|&cell| stays(cell)).then(round).flatten();
        Ok(round.filter(|round| round.len() == way.len()).unwrap_or(way))
    };
    let ways = assigned.iter().enumerate().map(way).collect::<Result<Vec<Vec<Cell>>, NoPlan>>()?;
    Ok(Plan::of(relay::play(&ways, &mut position.clone())))
}
