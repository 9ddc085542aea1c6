//! Finds the turn and the piece that a question is about.

use super::explain::{Explanation, explain};
use super::refusal::Refusal;
use crate::replay::{Node, Replay};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::Orders;
use crate::rules::{Cell, Judge};

/// Explains `cell` in a turn, or in the opening position.
pub fn about(node: Node, cell: Cell) -> Result<Explanation, Refusal> {
    let game = node.start();
    let readings = node.replay.readings;
    if let Some(played) = node.played {
        return explain(&game, &played.slot.turn.orders, &played.record, readings, cell);
    }
    // The opening position is judged as if the piece's enemy had just ended its moves there.
    let Some(colour) = game.position.at(cell) else {
        return Err(Refusal::NoPiece { cell, position: Box::new(game.position) });
    };
    let orders = Orders::default();
    let record = game.clone().play(colour.side().enemy(), &orders, &Judge::new(readings), &mut Work::default());
    explain(&game, &orders, &record.map_err(|_| Refusal::SearchLimit)?, readings, cell)
}

/// The main line's last turn in which a piece fell on `cell`.
pub fn last_fall<'a>(replay: &'a Replay, cell: Cell) -> Option<Node<'a>> {
    let played = replay.main_line().turns.into_iter().rfind(|played| played.record.strike.removed().contains(&cell))?;
    Some(replay.node(played))
}
