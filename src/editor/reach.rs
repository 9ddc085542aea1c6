//! What a move would be, while it is still being made.

use serde::Serialize;

use super::request::{CellName, Change};
use crate::replay::Node;
use crate::replay::course;
use crate::rules::table::route::{self, Distances};
use crate::rules::turn::dice::LARGEST_BUDGET;
use crate::rules::turn::moves::{Move, Mover, Walk};
use crate::rules::{Cell, Direction, Position, Range};
use crate::words::{Message, msg};

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    /// The corners of each piece's way.
    ways: Vec<Vec<Cell>>,
    /// None if no roll would allow it.
    cost: Option<usize>,
    is_paid_for: bool,
}

/// As the turn's moves leave it, with the steps that are left. In the opening position, either side has any roll.
fn so_far(node: Node) -> (Position, usize) {
    let mut position = node.start().position;
    node.record().inspect(|record| record.apply_moves(&mut position));
    let left = node.record().map_or(LARGEST_BUDGET, |record| match record.foul {
        Some(_) => 0,
        None => record.budget.saturating_sub(record.steps()),
    });
    (position, left)
}

/// The move that a drag stands for, if it goes anywhere. A piece takes a shortest way, by its corners; with none, the
/// move stays as asked, for the engine to say what is wrong with it.
pub fn dragged(node: Node, change: &Change) -> Result<Option<Move>, Message> {
    let position = so_far(node).0;
    let board = position.board();
    Ok(match change {
        Change::Move { from, to } => {
            let (from, to) = (from.on(board)?, to.on(board)?);
            let way = || route::shortest(board, from, to, |cell| position.is_free(cell));
            (from != to).then(|| way().map_or(Move::Route { from, to }, |way| Move::Legs(route::corners(&way))))
        }
        Change::MoveLine { from, to, by } if *by != [0, 0] => {
            let (direction, distance) = match *by {
                [0, rows] => (if rows > 0 { Direction::Up } else { Direction::Down }, rows),
                [cols, 0] => (if cols > 0 { Direction::Right } else { Direction::Left }, cols),
                _ => return Err(msg!("editor-one-axis")),
            };
            let range = Range::between(from.on(board)?, to.on(board)?);
            Some(Move::March { range, direction, distance: distance.unsigned_abs().into() })
        }
        _ => None,
    })
}

pub fn preview(node: Node, change: &Change) -> Result<Preview, Message> {
    let (mut position, left) = so_far(node);
    let Some(wanted) = dragged(node, change)? else { return Ok(Preview::default()) };
    let side = node.record().map(|record| record.side).or_else(|| course::first_owner(&wanted, &position));
    let played = side.map(|side| Mover { position: &mut position, side, budget: usize::MAX, spent: 0 }.play(&wanted));
    let Some(Ok(walks)) = played else { return Ok(Preview::default()) };
    let cost = walks.iter().map(Walk::steps).sum();
    let ways = walks.iter().map(|walk| route::corners(&walk.cells)).collect();
    Ok(Preview { ways, cost: Some(cost), is_paid_for: cost <= left })
}

/// Where a piece that is being dragged may be put down.
pub fn cells(node: Node, from: &CellName) -> Result<Vec<Cell>, Message> {
    let (position, left) = so_far(node);
    let (board, from) = (position.board(), from.on(position.board())?);
    let left = if node.record().is_none_or(|record| position.holds(from, record.side)) { left } else { 0 };
    let distances = Distances::everywhere(board, [from], |cell| position.is_free(cell));
    Ok(board
        .range()
        .cells()
        .filter(|&cell| distances.to(cell).is_some_and(|cost| (1..=left).contains(&cost)))
        .collect())
}
