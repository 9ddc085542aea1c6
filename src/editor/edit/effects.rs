//! What an edit has done besides what was asked, so that none of it happens in silence.

use std::collections::BTreeSet;

use super::shift::Shift;
use crate::editor::protocol::{Brush, Change, PlayChange, SetupChange, TreeChange};
use crate::editor::view::turn::{move_name, name};
use crate::replay::{PlayedTurn, Replay};
use crate::rules::{Board, Cell, Colour, Position, Side, Terrain};
use crate::scenario::Address;
use crate::scenario::write::print;
use crate::wording::remarks;
use crate::words::{Message, msg, phrases};

pub struct Effects<'a> {
    pub old: &'a Replay<'a>,
    pub new: &'a Replay<'a>,
    /// The turn on the board before the edit.
    pub turn: Address,
    /// The turn on the board after it.
    pub shown: Address,
    pub shift: Shift,
}

impl Effects<'_> {
    pub fn of(&self, change: &Change) -> Vec<Message> {
        let mut effects = match change {
            Change::Setup(change) => self.of_setup(change),
            Change::Play(change) => Vec::from_iter(self.of_play(change)),
            Change::Tree(change) => Vec::from_iter(self.of_tree(change)),
            Change::Note(_) => Vec::new(),
        };
        // After these two, the turn on the board is not the one that was edited.
        let shows_other_turn = matches!(change, Change::Tree(TreeChange::DeleteTurn | TreeChange::PromoteVariation));
        effects.extend(self.on_other_turns((!shows_other_turn).then_some(self.shown)));
        effects.extend(self.on_turns_cut_off());
        effects
    }

    fn of_setup(&self, change: &SetupChange) -> Vec<Message> {
        match change {
            SetupChange::Size { .. } | SetupChange::Paint { with: Brush::Castle(_), .. } => {
                let before = &self.old.script().position;
                let after = &self.new.script().position;
                lost_places(before.board(), after.board()).into_iter().chain(lost_pieces(before, after)).collect()
            }
            SetupChange::Paint { .. }
            | SetupChange::Camp { .. }
            | SetupChange::PaintAfter { .. }
            | SetupChange::Table { .. } => self.on_later_tables(),
            SetupChange::Fragment { .. } | SetupChange::BeginAfter => Vec::new(),
        }
    }

    /// A correction reaches the copies of a table, and casts doubt on its photos.
    fn on_later_tables(&self) -> Vec<Message> {
        let mut corrected = BTreeSet::new();
        let mut doubted = BTreeSet::new();
        let mut count = 0;
        for (was, now) in self.old.slots.iter().zip(&self.new.slots).filter(|(was, _)| was.address > self.shown) {
            let tables = [(&was.turn.reset, &now.turn.reset), (&was.turn.reach, &now.turn.reach)];
            for (old, new) in tables.into_iter().filter_map(|(old, new)| old.as_ref().zip(new.as_ref())) {
                let [old, new] = [old, new].map(|table| BTreeSet::from_iter(&table.pieces));
                corrected.extend(old.symmetric_difference(&new).map(|piece| piece.0));
                count += usize::from(old != new);
            }
            let is_new = |cell: &&Cell| was.turn.unsure.iter().flatten().all(|old| old != *cell);
            doubted.extend(now.turn.unsure.iter().flatten().filter(is_new).copied());
        }
        let copies =
            (count > 0).then(|| msg!("editor-copy-corrected", cells = Vec::from_iter(corrected), count = count));
        let photos = (!doubted.is_empty()).then(|| msg!("editor-photo-doubted", cells = Vec::from_iter(doubted)));
        copies.into_iter().chain(photos).collect()
    }

    fn of_play(&self, change: &PlayChange) -> Option<Message> {
        match change {
            PlayChange::Pass { on } => {
                let had_moves = !self.old.slot(self.turn)?.turn.orders.moves.is_empty();
                (*on && had_moves).then(|| msg!("editor-moves-lost"))
            }
            PlayChange::DeleteMove { index } => {
                let had_note = self.old.slot(self.turn)?.turn.move_notes.get(*index)?.is_some();
                had_note.then(|| msg!("editor-move-note-lost"))
            }
            PlayChange::Roll { .. } => {
                let unpaid = self.new.find(self.shown)?.record()?.foul.as_ref()?.move_number()?;
                Some(msg!("editor-roll-too-low", number = unpaid))
            }
            PlayChange::Side { .. }
            | PlayChange::WhatIf { .. }
            | PlayChange::Drag(_)
            | PlayChange::ToggleVictim { .. }
            | PlayChange::ToggleRam { .. }
            | PlayChange::WriteMoves => None,
        }
    }

    fn of_tree(&self, change: &TreeChange) -> Option<Message> {
        match change {
            TreeChange::DeleteTurn => {
                let deleted = self.old.slot(self.turn)?;
                if !deleted.turn.variations.is_empty() {
                    return Some(msg!("editor-variations-lost"));
                }
                let was_whole_variation = deleted.opens.is_some() && deleted.later.is_empty();
                was_whole_variation.then(|| msg!("editor-variation-lost"))
            }
            TreeChange::PromoteVariation => {
                let variation = self.old.slot(self.turn.parent().child(1))?.opens?;
                (!variation.caption.is_empty()).then(|| msg!("editor-caption-stays"))
            }
            TreeChange::AddPlan { .. } => remarks::higher_roll(self.new.find(self.shown)?),
            TreeChange::AddTurn | TreeChange::InsertTurn | TreeChange::AddVariation | TreeChange::DeleteVariation => {
                None
            }
        }
    }

    /// The turn on the board may have come to stop its line, as an illegal what-if does once it is made a real turn.
    fn on_turns_cut_off(&self) -> Option<Message> {
        let stopper = self.new.find(self.shown).filter(|node| node.stop().is_some())?.played?;
        let now_at = self.old.turns.iter().filter_map(|was| self.shift.of(was.slot.address));
        let count = now_at.filter(|&address| self.shown.leads_to(address) && self.new.find(address).is_none()).count();
        (count > 0).then(|| msg!("editor-later-unplayed", turn = name(&stopper.slot), count = count))
    }

    /// The first turn that has changed is the cause of the rest, so only it is named. The main line and the variations
    /// have one each, so that a variation cannot hide what became of the game.
    fn on_other_turns(&self, edited: Option<Address>) -> Vec<Message> {
        let mut in_main_line = None;
        let mut in_variations = None;
        for was in &self.old.turns {
            let address = self.shift.of(was.slot.address).filter(|&address| Some(address) != edited);
            let Some(now) = address.and_then(|address| self.new.find(address)?.played) else { continue };
            let first = if now.slot.address.depth() == 0 { &mut in_main_line } else { &mut in_variations };
            if first.is_none() {
                *first = difference(was, now);
            }
        }
        in_main_line.into_iter().chain(in_variations).collect()
    }
}

fn difference(was: &PlayedTurn, now: &PlayedTurn) -> Option<Message> {
    let turn = || name(&now.slot);
    let winner = |turn: &PlayedTurn| turn.record.victory.as_ref().map(|victory| victory.side);
    let removed = now.record.strike.removed();
    match (was.foul(), now.foul()) {
        // Whether that is a foul is for a ruling to say.
        _ if now.ends_in_a_leap() => was.is_traced().then(|| msg!("editor-later-open", turn = turn())),
        (before, Some(foul)) if before.is_none() || was.fate != now.fate => {
            let mut reason = phrases::violation(&foul.violation);
            if let Some(number) = foul.move_number() {
                let offender = move_name(&now.slot.turn.orders.moves[number - 1]);
                reason = msg!("editor-foul-of-move", reason = reason, number = number, move = offender);
            }
            Some(msg!("editor-later-foul", turn = turn(), reason = reason))
        }
        (None, None) if winner(was) != winner(now) => match winner(now) {
            Some(_) => Some(msg!("editor-later-wins", turn = turn())),
            None => Some(msg!("editor-later-no-win", turn = turn())),
        },
        (None, None) if was.record.strike.removed() != removed => {
            Some(msg!("editor-later-differs", turn = turn(), count = removed.len()))
        }
        _ => (now.failures.len() > was.failures.len()).then(|| msg!("editor-later-claim", turn = turn())),
    }
}

fn lost_places(old: &Board, new: &Board) -> Option<Message> {
    let mut places = Vec::new();
    for side in Side::ALL {
        if old.castle(side).is_some() && new.castle(side).is_none() {
            places.push(msg!(format!("editor-castle-{}", side.id())));
        }
    }
    for colour in Colour::ALL {
        if old.camp(colour).is_some() && new.camp(colour).is_none() {
            places.push(msg!(format!("editor-camp-{}", colour.id())));
        }
    }
    let mut villages = print::villages(old);
    villages.retain(|&cell| !new.contains(cell) || new.terrain(cell) != Some(Terrain::Village));
    if !villages.is_empty() {
        places.push(msg!("editor-villages", cells = villages));
    }
    (!places.is_empty()).then(|| msg!("editor-places-lost", places = places))
}

fn lost_pieces(before: &Position, after: &Position) -> Option<Message> {
    let is_gone = |&cell: &Cell| !after.board().contains(cell) || after.at(cell).is_none();
    let cells: Vec<Cell> = before.pieces().map(|(cell, _)| cell).filter(is_gone).collect();
    (!cells.is_empty()).then(|| msg!("editor-pieces-lost", count = cells.len(), cells = cells))
}
