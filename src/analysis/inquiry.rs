//! Finds the turn and the piece that a question is about.

use super::explain::{Explanation, explain};
use crate::replay::{Node, PlayedTurn};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::Orders;
use crate::rules::{Cell, Judge, Position};
use crate::scenario::Address;
use crate::words::{Message, msg, phrases};

/// Explains `cell` in a turn. If it is empty by then, `looks_back` finds the main line's turn in which a piece fell there.
pub fn about(node: Node, looks_back: bool, cell: Cell) -> Result<(Address, Explanation), Message> {
    let Some(played) = node.played else { return Ok((node.address(), in_opening(node, cell)?)) };
    let in_turn = |played: &PlayedTurn| {
        let start = node.replay.node(played).start();
        let explanation = explain(&start, &played.slot.turn.orders, &played.record, node.replay.readings, cell);
        explanation.map(|explanation| (played.slot.address, explanation))
    };
    let has_fall = |played: &&PlayedTurn| looks_back && played.record.strike.removed().contains(&cell);
    in_turn(played)
        .or_else(|empty| node.replay.main_line().turns.into_iter().rfind(has_fall).map_or(Err(empty), in_turn))
        .map_err(|position| no_piece(&position, cell))
}

/// As if the piece's enemy had just ended its moves in the opening position.
fn in_opening(opening: Node, cell: Cell) -> Result<Explanation, Message> {
    let (game, readings) = (opening.start(), opening.replay.readings);
    let colour = game.position.at(cell).ok_or_else(|| no_piece(&game.position, cell))?;
    let orders = Orders::default();
    let record = game
        .clone()
        .play(colour.side().enemy(), &orders, &Judge::new(readings), &mut Work::default())
        .map_err(|_| msg!("limit-search"))?;
    explain(&game, &orders, &record, readings, cell).map_err(|position| no_piece(&position, cell))
}

fn no_piece(position: &Position, cell: Cell) -> Message {
    msg!("no-piece-there", cell = cell, pieces = phrases::armies(position))
}
