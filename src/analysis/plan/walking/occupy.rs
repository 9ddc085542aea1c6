//! The fewest steps that put a side's pieces on given cells.
//!
//! Friends in the way cost nothing extra, so this is an assignment over walking distances.

use super::{assignment, relay, transport};
use crate::analysis::plan::proposal::{NoPlan, Plan};
use crate::rules::table::route::{self, Distances, NO_WAY};
use crate::rules::{Cell, Position, Side};

/// `targets` are distinct and in cell order. A plan of more than `most_steps` is only counted.
pub fn occupy(position: &Position, side: Side, targets: &[Cell], most_steps: usize) -> Result<Plan, NoPlan> {
    let board = position.board();
    let is_open = |cell| position.is_passable(cell, side);
    if let Some(&cell) = targets.iter().find(|&&cell| !is_open(cell)) {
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
    // Each vacant cell takes a step at the least, so this is too far, and a count is all that is needed.
    if vacant.len() > most_steps {
        return Err(match transport::fewest_steps(board, is_open, &vacant, &spare) {
            Ok(steps) => NoPlan::TooFar(steps),
            Err(unreached) => NoPlan::WalledOff(unreached),
        });
    }

    let distances: Vec<Distances> =
        vacant.iter().map(|&target| Distances::everywhere(board, [target], is_open)).collect();
    let cheapest = assignment::cheapest(vacant.len(), spare.len(), |target, piece| {
        distances[target].to(spare[piece]).map_or(NO_WAY, |steps| steps as i64)
    });
    if cheapest.cost < NO_WAY && cheapest.cost as usize > most_steps {
        return Err(NoPlan::TooFar(cheapest.cost as usize));
    }

    let walkers: Vec<Cell> = cheapest.pieces.iter().map(|&piece| spare[piece]).collect();
    let stays = |cell: Cell| position.at(cell).is_some() && !walkers.contains(&cell);
    let mut ways = Vec::new();
    for (index, &walker) in walkers.iter().enumerate() {
        let target = vacant[index];
        let mut way = distances[index].way_from(walker).ok_or(NoPlan::WalledOff(target))?;
        // Going round a friend, if that is no longer, saves the friend a move.
        if way.iter().any(|&cell| stays(cell))
            && let Some(round) = route::shortest(board, walker, target, |cell| is_open(cell) && !stays(cell))
            && round.len() == way.len()
        {
            way = round;
        }
        ways.push(way);
    }
    Ok(Plan::of(relay::play(&ways, &mut position.clone())))
}
