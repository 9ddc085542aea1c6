//! Finds the turn and the piece that a question is about.

use super::explain::{Explanation, explain};
use crate::replay::History;
use crate::rules::kills::work::Work;
use crate::rules::turn::record::Orders;
use crate::rules::{Cell, Judge, Position};
use crate::scenario::Script;
use crate::words::{Message, msg, phrases};

/// Explains `cell` in the turn asked for. With none, that is the last turn; or, if the cell is empty by then,
/// the turn in which a piece fell there.
pub fn about(
    script: &Script,
    history: &History,
    asked: Option<usize>,
    cell: Cell,
) -> Result<(usize, Explanation), Message> {
    let in_turn = |turn: usize| {
        let (orders, record) = (&script.turns[turn - 1].orders, &history.turns[turn - 1].record);
        explain(&history.before(script, turn), orders, record, history.readings, cell)
            .map(|explanation| (turn, explanation))
    };
    let turn = history.turn_or_last(script, asked)?;
    if turn == 0 {
        return in_opening(script, history, cell).map(|explanation| (0, explanation));
    }
    let fall = history
        .turns
        .iter()
        .rev()
        .filter(|_| asked.is_none())
        .find(|played| played.record.strike.removed().contains(&cell));
    in_turn(turn)
        .or_else(|empty| fall.map_or(Err(empty), |played| in_turn(played.number)))
        .map_err(|position| no_piece(&position, cell))
}

/// As if the piece's enemy had just ended its moves in the opening position.
fn in_opening(script: &Script, history: &History, cell: Cell) -> Result<Explanation, Message> {
    let game = history.before(script, 0);
    let colour = game.position.at(cell).ok_or_else(|| no_piece(&game.position, cell))?;
    let orders = Orders::default();
    let record = game
        .clone()
        .play(colour.side().enemy(), &orders, &Judge::new(history.readings), &mut Work::default())
        .map_err(|_| msg!("limit-search"))?;
    explain(&game, &orders, &record, history.readings, cell).map_err(|position| no_piece(&position, cell))
}

fn no_piece(position: &Position, cell: Cell) -> Message {
    msg!("no-piece-there", cell = cell, pieces = phrases::armies(position))
}
