//! What an edit has done besides what was asked, so that none of it happens in silence.

use super::notes::turn_of;
use super::request::{Amendment, Brush, SettingKey};
use crate::replay::{PlayedTurn, Replay};
use crate::rules::Cell;
use crate::words::{Message, msg};

/// `turn` is the one that was edited, or 0 for the set-up.
pub fn of(old: &Replay, new: &Replay, turn: usize, amendment: &Amendment) -> Vec<Message> {
    let (before, after) = (&old.scenario.script, &new.scenario.script);
    let mut effects = Vec::new();
    match (amendment, turn_of(before, turn)) {
        (
            Amendment::Size { .. } | Amendment::Paint { with: Brush::CastleRedBlack | Brush::CastleSilverGold, .. },
            _,
        ) => {
            let is_lost = |&cell: &Cell| !after.position.board().contains(cell) || after.position.at(cell).is_none();
            let lost: Vec<Cell> = before.position.pieces().map(|(cell, _)| cell).filter(is_lost).collect();
            effects.extend((!lost.is_empty()).then(|| msg!("editor-pieces-lost", count = lost.len(), cells = lost)));
        }
        (Amendment::Set { key: SettingKey::Pass, .. }, Some(was)) if !was.orders.moves.is_empty() => {
            effects.extend(after.turns[turn - 1].orders.is_pass.then(|| msg!("editor-moves-lost")));
        }
        (Amendment::DeleteMove { index }, Some(was)) if was.move_notes[*index].is_some() => {
            effects.push(msg!("editor-move-note-lost"));
        }
        _ => {}
    }
    let is_deletion = matches!(amendment, Amendment::DeleteTurn);
    let edited = if matches!(amendment, Amendment::Paint { .. } | Amendment::Size { .. }) { 0 } else { turn };
    let outcome = |turn: &PlayedTurn| (turn.record.strike.removed(), turn.foul().is_some());
    let mut later =
        old.history.turns.iter().skip(edited).zip(new.history.turns.iter().skip(edited - usize::from(is_deletion)));
    effects.extend(later.find(|(was, now)| outcome(was) != outcome(now)).map(|(_, now)| match now.foul() {
        Some(_) => msg!("editor-later-foul", turn = now.ordinal),
        None => msg!("editor-later-differs", turn = now.ordinal, count = now.record.strike.removed().len()),
    }));
    effects
}
