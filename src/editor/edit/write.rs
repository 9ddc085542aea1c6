//! Gives each change to the function that writes it. Whether the rules allow the result is judged afterwards.

use std::sync::Arc;

use super::orders::OrdersEditor;
use super::shift::{Shift, Written};
use super::{after, claims, notes, promote, setup, tree};
use crate::editor::protocol::{CellName, Change, NoteChange, PlayChange, SetupChange, TextKey, TreeChange};
use crate::editor::view::drag;
use crate::replay::Replay;
use crate::rules::{Aim, Board, Cell, Colour, Position};
use crate::scenario::write::draft::{Draft, below, key_of};
use crate::scenario::write::edit::Key;
use crate::scenario::{Address, Grade, notation, spelling};
use crate::words::{Message, msg};

/// `replay` is what `draft` holds so far, and `turn` the one on the board.
pub fn write(draft: &mut Draft, replay: &Replay, turn: Address, change: &Change) -> Result<Written, Message> {
    match change {
        Change::Setup(change) => write_setup(draft, replay, turn, change),
        Change::Tree(change) => write_tree(draft, replay, turn, change),
        Change::Play(change) => write_play(draft, replay, turn, change).map(|()| (turn, Shift::None)),
        Change::Note(change) => write_note(draft, replay, turn, change),
    }
}

fn write_setup(draft: &mut Draft, replay: &Replay, turn: Address, change: &SetupChange) -> Result<Written, Message> {
    let script = replay.script();
    let board = script.position.board();
    let shown = match change {
        SetupChange::Paint { cells, with } => {
            setup::paint(draft, replay, &cells_on(board, cells)?, *with)?;
            Address::MAIN
        }
        SetupChange::Camp { from, to, colour } => {
            setup::camp(draft, replay, *colour, from.range_to(to, board)?)?;
            Address::MAIN
        }
        SetupChange::Size { cols, rows } => {
            setup::resize(draft, replay, notation::size(&format!("{cols}x{rows}"))?)?;
            Address::MAIN
        }
        SetupChange::Table { is_after: false, window, pieces, unsure } => {
            setup::replace(draft, replay, &photographed(board, window, pieces)?, &cells_on(board, unsure)?)?;
            Address::MAIN
        }
        SetupChange::Fragment { on } => {
            let is_default = *on == script.window.is_some();
            draft.put(&key_of(Address::MAIN, &["fragment"]), (!is_default).then(|| (*on).into()))?;
            turn
        }
        SetupChange::PaintAfter { cells, with } => {
            after::paint(draft, replay.at(turn)?, &cells_on(board, cells)?, *with)?;
            turn
        }
        SetupChange::BeginAfter => return after::begin(draft, replay),
        SetupChange::Table { is_after: true, window, pieces, unsure } => {
            return after::replace(
                draft,
                replay,
                turn,
                &photographed(board, window, pieces)?,
                &cells_on(board, unsure)?,
            );
        }
    };
    Ok((shown, Shift::None))
}

fn write_play(draft: &mut Draft, replay: &Replay, turn: Address, change: &PlayChange) -> Result<(), Message> {
    let board = replay.script().position.board();
    let slot = tree::slot(replay, turn)?;
    let key = |name| key_of(turn, &[name]);
    // It fails in a turn that is never played, since a foul has stopped the game before it.
    let orders = || OrdersEditor::of(replay.at(turn)?);
    match change {
        PlayChange::Side { side } => draft.set(&key("side"), side.id().into()),
        PlayChange::Roll { dice } => draft.put(&key("roll"), dice.map(|dice| dice.to_vec().into())),
        PlayChange::Pass { on: true } => orders()?.pass(draft),
        PlayChange::Pass { on: false } => draft.delete(&key("pass")),
        PlayChange::WhatIf { on } => draft.put(&key("undo"), on.then_some(true.into())),
        PlayChange::WriteMoves => tree::write_found_moves(draft, replay.at(turn)?),
        PlayChange::Drag(dragged) => match drag::move_of(replay.at(turn)?, dragged)? {
            Some(wanted) => orders()?.add_move(draft, wanted),
            None => Ok(()),
        },
        PlayChange::DeleteMove { index } => {
            if *index >= slot.turn.orders.moves.len() {
                return Err(msg!("editor-no-such-item"));
            }
            draft.delete(&below(&key("moves"), Key::Item(*index)))?;
            match orders() {
                Ok(orders) => orders.follow_deletion(draft, *index),
                Err(_never_played) => Ok(()),
            }
        }
        PlayChange::ToggleVictim { cell } => orders()?.toggle_victim(draft, cell.on(board)?),
        PlayChange::ToggleRam { head, direction } => {
            orders()?.toggle_ram(draft, Aim { head: head.on(board)?, direction: *direction })
        }
    }
}

fn write_tree(draft: &mut Draft, replay: &Replay, turn: Address, change: &TreeChange) -> Result<Written, Message> {
    let script = replay.script();
    let slot = tree::slot(replay, turn);
    match change {
        TreeChange::AddTurn => {
            let length = slot.map_or(script.turns.len(), |slot| turn.number() + slot.later.len());
            tree::insert_after(draft, replay.nearest(turn.parent().child(length)), None)
        }
        TreeChange::InsertTurn => tree::insert_after(draft, replay.at(turn)?, None),
        TreeChange::DeleteTurn => tree::delete_turn(draft, replay, &slot?),
        TreeChange::AddVariation => {
            // From the opening position, it is a variation of the first turn.
            let replaced = turn.max(Address::MAIN.child(1));
            tree::start_variation(draft, replay.at(replaced)?, None)
        }
        TreeChange::PromoteVariation => promote::promote(draft, replay, &slot?),
        TreeChange::DeleteVariation => tree::delete_variation(draft, &slot?),
        TreeChange::AddPlan { place, turn: plan } => tree::play(draft, replay.at(turn)?, *place, plan.0.clone()),
    }
}

fn write_note(draft: &mut Draft, replay: &Replay, turn: Address, change: &NoteChange) -> Result<Written, Message> {
    let script = replay.script();
    let slot = tree::slot(replay, turn);
    let written = match change {
        NoteChange::MoveQuestionBack => return Ok((notes::move_question_back(draft, replay.at(turn)?)?, Shift::None)),
        NoteChange::Grade { grade } => {
            let word = grade.map(|grade| match grade {
                Grade::Good => "good".into(),
                Grade::Mistake => "mistake".into(),
            });
            draft.put(&key_of(slot?.address, &["grade"]), word)
        }
        NoteChange::Text { key, lang, value } => {
            notes::write_text(draft, script, slot.ok(), *key, spelling::lang(lang)?, value)
        }
        NoteChange::AddMark { mark, moment } => {
            notes::add_mark(draft, slot.ok(), moment.unwrap_or(TextKey::Caption), &mark.0)
        }
        NoteChange::DeleteMark { index } => draft.delete(&notes::mark_path(script, slot.ok(), *index)?),
        NoteChange::NameVictims { on: true } => claims::name_victims(draft, replay.at(turn)?),
        NoteChange::NameVictims { on: false } => claims::count_victims(draft, replay.at(turn)?),
        NoteChange::UpdateClaim { key } => claims::update(draft, replay.at(turn)?, key),
        NoteChange::DropClaim { key } if key == "reach" => {
            let slot = slot?;
            tree::name_side(draft, &slot)?;
            if slot.turn.reset.is_none() {
                draft.put(&key_of(slot.address, &["unsure"]), None)?;
            }
            draft.delete(&key_of(slot.address, &["reach"]))
        }
        NoteChange::DropClaim { key } => draft.delete(&key_of(slot?.address, &["expect", key])),
    };
    written.map(|()| (turn, Shift::None))
}

fn cells_on(board: &Board, names: &[CellName]) -> Result<Vec<Cell>, Message> {
    names.iter().map(|name| name.on(board)).collect()
}

/// The position that a photo of `window` shows.
fn photographed(
    board: &Arc<Board>,
    window: &[CellName; 2],
    pieces: &[(Colour, CellName)],
) -> Result<Position, Message> {
    let window = window[0].range_to(&window[1], board)?;
    let is_fragment = window != board.range();
    let mut position = Position::empty(board.clone()).with_fragment(is_fragment, Some(window));
    for (colour, name) in pieces {
        let cell = name.on(board)?;
        if board.terrain(cell).is_some() {
            return Err(msg!("piece-on-terrain", cell = cell));
        }
        position.put(cell, *colour);
    }
    Ok(position)
}
