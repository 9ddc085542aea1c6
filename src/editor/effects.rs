//! What an edit has done besides what was asked, so that none of it happens in silence.

use super::request::{Brush, Change};
use super::tree::{self, Shift};
use crate::analysis::remarks;
use crate::replay::course::Slot;
use crate::replay::{PlayedTurn, Replay};
use crate::rules::{Cell, Colour, Position, Side, Terrain};
use crate::scenario::Address;
use crate::words::{Message, msg, phrases};

/// `turn` was shown before the edit, and `shown` is after it.
pub fn of(
    old: &Replay,
    new: &Replay,
    (turn, shown): (Address, Address),
    shift: Shift,
    change: &Change,
) -> Vec<Message> {
    let mut effects = match (change, tree::slot(old.script(), turn).ok()) {
        (Change::Size { .. } | Change::Paint { with: Brush::Castle(_), .. }, _) => {
            lost(&old.script().position, &new.script().position)
        }
        (Change::Pass { on: true }, Some(was)) if !was.turn.orders.moves.is_empty() => vec![msg!("editor-moves-lost")],
        (Change::DeleteMove { index }, Some(was)) if was.turn.move_notes[*index].is_some() => {
            vec![msg!("editor-move-note-lost")]
        }
        (Change::DeleteTurn, Some(was)) if !was.turn.variations.is_empty() => vec![msg!("editor-variations-lost")],
        (Change::DeleteTurn, Some(was)) if was.opens.is_some() && was.later.is_empty() => {
            vec![msg!("editor-variation-lost")]
        }
        (Change::PromoteVariation, _) => {
            let first = tree::slot(old.script(), turn.parent().child(1));
            let has_caption = first.is_ok_and(|first| first.opens.is_some_and(|line| !line.caption.is_empty()));
            Vec::from_iter(has_caption.then(|| msg!("editor-caption-stays")))
        }
        (Change::Roll { .. }, _) => {
            let foul = new.find(shown).and_then(|node| node.record()?.foul.as_ref()?.move_number());
            Vec::from_iter(foul.map(|number| msg!("editor-roll-too-low", number = number)))
        }
        (Change::Play { .. }, _) => Vec::from_iter(new.find(shown).and_then(remarks::other_roll)),
        _ => Vec::new(),
    };
    let others = old.turns.iter().filter_map(|was| Some((was, new.find(shift.of(was.slot.address)?)?.played?)));
    let is_other =
        |now: &PlayedTurn| now.slot.address != shown || matches!(change, Change::DeleteTurn | Change::PromoteVariation);
    let changed = others
        .filter(|(_, now)| is_other(now))
        .filter_map(|(was, now)| Some((now.slot.address.depth() > 0, difference(was, now)?)));
    // The first tells the cause of the rest; but a variation must not hide what became of the game.
    effects.extend([false, true].into_iter().filter_map(|wanted| Some(changed.clone().find(|it| it.0 == wanted)?.1)));
    effects
}

/// A what-if has no number in the headings, and must not be taken for the turn after it.
pub fn name(slot: &Slot) -> Message {
    if slot.stands { msg!("editor-turn", turn = slot.ordinal) } else { msg!("editor-what-if", turn = slot.address) }
}

fn difference(was: &PlayedTurn, now: &PlayedTurn) -> Option<Message> {
    let (turn, removed) = (name(&now.slot), now.record.strike.removed());
    let winner = |turn: &PlayedTurn| turn.record.victory.as_ref().map(|victory| victory.side);
    match (was.foul(), now.foul()) {
        (before, Some(foul)) if before.is_none() || was.fate != now.fate => {
            Some(msg!("editor-later-foul", turn = turn, reason = phrases::violation(&foul.violation)))
        }
        (None, None) if winner(was) != winner(now) => {
            Some(msg!(if winner(now).is_some() { "editor-later-wins" } else { "editor-later-no-win" }, turn = turn))
        }
        (None, None) if was.record.strike.removed() != removed => {
            Some(msg!("editor-later-differs", turn = turn, count = removed.len()))
        }
        _ => (now.failures.len() > was.failures.len()).then(|| msg!("editor-later-claim", turn = turn)),
    }
}

fn lost(before: &Position, after: &Position) -> Vec<Message> {
    let (old, new) = (before.board(), after.board());
    let pieces: Vec<Cell> =
        before.pieces().map(|(cell, _)| cell).filter(|&cell| !new.contains(cell) || after.at(cell).is_none()).collect();
    let is_gone = |&cell: &Cell| {
        old.terrain(cell) == Some(Terrain::Village) && (!new.contains(cell) || new.terrain(cell) != old.terrain(cell))
    };
    let villages: Vec<Cell> = old.range().cells().filter(is_gone).collect();
    let castles = Side::ALL.into_iter().filter(|&side| old.castle(side).is_some() && new.castle(side).is_none());
    let camps = Colour::ALL.into_iter().filter(|&colour| old.camp(colour).is_some() && new.camp(colour).is_none());
    let places = castles
        .map(|side| msg!(format!("editor-castle-{}", side.id())))
        .chain(camps.map(|it| msg!(format!("editor-camp-{}", it.id()))));
    let places: Vec<Message> =
        places.chain((!villages.is_empty()).then(|| msg!("editor-villages", cells = villages))).collect();
    let places = (!places.is_empty()).then(|| msg!("editor-places-lost", places = places));
    places
        .into_iter()
        .chain((!pieces.is_empty()).then(|| msg!("editor-pieces-lost", count = pieces.len(), cells = pieces)))
        .collect()
}
