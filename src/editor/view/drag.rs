//! What a move would be, while it is still being made.

use crate::editor::protocol::{CellName, Change, Drag, PlayChange, Preview};
use crate::replay::{Node, course};
use crate::rules::table::route::{self, Distances};
use crate::rules::turn::dice::LARGEST_BUDGET;
use crate::rules::turn::moves::{Move, Mover, Walk};
use crate::rules::{Cell, Direction, Position, Side};
use crate::words::{Message, msg};

/// As the turn's moves leave it, before anybody falls.
fn position_so_far(node: Node) -> Position {
    let mut position = node.start().position;
    if let Some(record) = node.record() {
        record.apply_moves(&mut position);
    }
    position
}

/// In the opening position, either side has any roll.
fn steps_left(node: Node) -> usize {
    match node.record() {
        None => LARGEST_BUDGET,
        Some(record) if record.foul.is_some() => 0,
        Some(record) => record.budget.saturating_sub(record.steps()),
    }
}

/// The side whose pieces are dragged, if there is just one.
pub fn owner(drag: &Drag, position: &Position) -> Result<Option<Side>, Message> {
    let range = match drag {
        Drag::Move { from, .. } => from.range_to(from, position.board())?,
        Drag::MoveLine { from, to, .. } => from.range_to(to, position.board())?,
    };
    Ok(course::only_side_in(range, position))
}

/// The move that a drag stands for, if it goes anywhere. A piece takes a shortest way, by its corners; with none, the
/// move stays as asked, for the engine to say what is wrong with it.
pub fn move_of(node: Node, drag: &Drag) -> Result<Option<Move>, Message> {
    let position = position_so_far(node);
    let board = position.board();
    match drag {
        Drag::Move { from, to } => {
            let from = from.on(board)?;
            let to = to.on(board)?;
            if from == to {
                return Ok(None);
            }
            Ok(Some(match route::shortest(board, from, to, |cell| position.is_free(cell)) {
                Some(way) => Move::Legs(route::corners(&way)),
                None => Move::Route { from, to },
            }))
        }
        Drag::MoveLine { from, to, by } => {
            let (direction, distance) = match *by {
                [0, 0] => return Ok(None),
                [0, rows] => (if rows > 0 { Direction::Up } else { Direction::Down }, rows),
                [cols, 0] => (if cols > 0 { Direction::Right } else { Direction::Left }, cols),
                _ => return Err(msg!("editor-one-axis")),
            };
            let range = from.range_to(to, board)?;
            Ok(Some(Move::March { range, direction, distance: distance.unsigned_abs().into() }))
        }
    }
}

/// It is empty unless the change is a drag that some roll would allow.
pub fn preview(node: Node, change: &Change) -> Result<Preview, Message> {
    let Change::Play(PlayChange::Drag(drag)) = change else { return Ok(Preview::default()) };
    let Some(wanted) = move_of(node, drag)? else { return Ok(Preview::default()) };
    let mut position = position_so_far(node);
    let side = node.record().map(|record| record.side).or(owner(drag, &position)?);
    let Some(side) = side else { return Ok(Preview::default()) };
    let mut mover = Mover { position: &mut position, side, budget: usize::MAX, spent: 0 };
    let Ok(walks) = mover.play(&wanted) else { return Ok(Preview::default()) };
    let cost = walks.iter().map(Walk::steps).sum();
    let ways = walks.iter().map(|walk| route::corners(&walk.cells)).collect();
    Ok(Preview { ways, cost: Some(cost), is_paid_for: cost <= steps_left(node) })
}

/// Where a piece that is being dragged may be put down.
pub fn reach(node: Node, from: &CellName) -> Result<Vec<Cell>, Message> {
    let position = position_so_far(node);
    let board = position.board();
    let from = from.on(board)?;
    if node.record().is_some_and(|record| !position.holds(from, record.side)) {
        return Ok(Vec::new());
    }
    let affordable = 1..=steps_left(node);
    let distances = Distances::everywhere(board, [from], |cell| position.is_free(cell));
    Ok(board
        .range()
        .cells()
        .filter(|&cell| distances.to(cell).is_some_and(|cost| affordable.contains(&cost)))
        .collect())
}
