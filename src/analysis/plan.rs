//! The fewest steps that put a side's pieces on given cells.
//!
//! Friends in the way cost nothing extra, so this is an assignment over walking distances.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::transport;
use crate::rules::table::route::Distances;
use crate::rules::turn::dice;
use crate::rules::{Cell, Position, Side};

/// Longer than all true distances together.
const NO_WAY: i64 = 1 << 32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub steps: usize,
    /// Each move as the cells that it passes.
    pub ways: Vec<Vec<Cell>>,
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
}

pub fn in_one_turn(position: &Position, side: Side, targets: &[Cell]) -> Result<Plan, NoPlan> {
    occupy(position, side, targets, dice::LARGEST_BUDGET)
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
    let mut plan = Plan { steps: 0, ways: Vec::new() };
    if vacant.is_empty() {
        return Ok(plan);
    }
    let open = |cell| position.is_passable(cell, side);
    if vacant.len() > budget {
        let steps = transport::fewest_steps(position.board(), open, &vacant, &spare);
        return Err(steps.map_or_else(NoPlan::WalledOff, NoPlan::TooFar));
    }
    let distances: Vec<Distances> =
        vacant.iter().map(|&target| Distances::everywhere(position.board(), [target], open)).collect();
    let costs = Matrix::from_fn(vacant.len(), spare.len(), |(target, piece)| {
        distances[target].to(spare[piece]).map_or(NO_WAY, |steps| steps as i64)
    });
    let (steps, assigned) = kuhn_munkres_min(&costs);
    if steps < NO_WAY && steps as usize > budget {
        return Err(NoPlan::TooFar(steps as usize));
    }
    let way = |(target, &piece): (usize, &usize)| {
        distances[target].way_from(spare[piece]).ok_or(NoPlan::WalledOff(vacant[target]))
    };
    let mut ways = assigned.iter().enumerate().map(way).collect::<Result<Vec<Vec<Cell>>, NoPlan>>()?;

    let mut position = position.clone();
    while !ways.is_empty() {
        // A way that is clear now, and whose end blocks no other, makes one plain move instead of a relay.
        let friends = |way: &[Cell]| way[1..].iter().filter(|&&cell| position.at(cell).is_some()).count();
        let blocked =
            |way: &[Cell]| ways.iter().filter(|other| way.last().is_some_and(|end| other.contains(end))).count();
        let next = (0..ways.len()).min_by_key(|&index| friends(&ways[index]) + blocked(&ways[index])).unwrap_or(0);
        relay(&ways.remove(next), &mut position, &mut plan);
    }
    Ok(plan)
}

/// Moves the foremost piece on a way to its end, and each piece behind to the cell just vacated.
fn relay(way: &[Cell], position: &mut Position, plan: &mut Plan) {
    let mut goal = way.len() - 1;
    for start in (0..goal).rev() {
        if position.at(way[start]).is_some() {
            position.shift(way[start], way[goal]);
            plan.steps += goal - start;
            plan.ways.push(way[start..=goal].to_vec());
            goal = start;
        }
    }
}
