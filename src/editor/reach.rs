//! Where a piece that is being dragged may be put down.

use std::collections::BTreeMap;

use serde::Serialize;

use super::request::CellName;
use crate::replay::Replay;
use crate::rules::Cell;
use crate::rules::table::route::Distances;
use crate::words::Message;

#[derive(Serialize)]
pub struct Foothold {
    cost: usize,
    previous: Cell,
}

/// Empty for a piece that cannot move in this turn.
pub fn cells(replay: &Replay, turn: usize, from: &CellName) -> Result<BTreeMap<Cell, Foothold>, Message> {
    let (script, history) = (&replay.scenario.script, &replay.history);
    let board = script.position.board();
    let from = from.on(board)?;
    let Some(index) = history.turn_or_last(script, Some(turn))?.checked_sub(1) else { return Ok(BTreeMap::new()) };
    let (record, mut position) = (&history.turns[index].record, history.before(script, turn).position);
    record.apply_moves(&mut position);
    if record.foul.is_some() || !position.holds(from, record.side) {
        return Ok(BTreeMap::new());
    }
    let left = record.budget.saturating_sub(record.steps());
    let distances = Distances::everywhere(board, [from], |cell| position.is_free(cell));
    let foothold = |cell: Cell| {
        let cost = distances.to(cell).filter(|cost| (1..=left).contains(cost))?;
        // Across first, as seen from the end: on open ground that is the way which the move will take.
        let nearer = board.beside(cell).filter(|&next| distances.to(next) == Some(cost - 1));
        Some((cell, Foothold { cost, previous: nearer.min_by_key(|next| next.row != cell.row)? }))
    };
    Ok(board.range().cells().filter_map(foothold).collect())
}
