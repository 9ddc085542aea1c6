//! Makes one change, replays the new text, and keeps it only if the rules allow it.

use std::path::Path;

use serde::Serialize;
use serde_yaml::Value as Data;

use super::orders::Rehearsal;
use super::request::{Amendment, Proposed, SettingKey};
use super::view::{self, TurnView};
use super::{effects, notes, setup, walls};
use crate::error::Error;
use crate::files::Files;
use crate::replay::{Replay, course};
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::Orders;
use crate::rules::{Aim, Cell, Direction, Range, Side};
use crate::scenario::write::draft::{Draft, below, key_of};
use crate::scenario::write::edit::Key;
use crate::scenario::write::print;
use crate::scenario::{Scenario, Script, notation, spelling};
use crate::words::{Lang, Message, msg, phrases};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Amended {
    Made { text: String, view: Box<TurnView>, notices: Vec<String> },
    Refused { refused: String },
}

pub fn make(
    old: &Replay,
    path: &Path,
    turn: usize,
    Proposed { amendment, what_if }: &Proposed,
    files: &dyn Files,
    lang: Lang,
) -> Result<Amended, Error> {
    let script = &old.scenario.script;
    if turn > script.turns.len() {
        return Err(msg!("no-such-turn", turn = turn, last = script.turns.len()).into());
    }
    let mut draft = Draft::new(script.source.clone())?;
    let shown = write(&mut draft, old, turn, amendment)?;
    let (is_deletion, is_play) = (matches!(amendment, Amendment::DeleteTurn), changes_play(amendment));
    let earlier = |number: usize| old.history.turns.get(number - 1 + usize::from(is_deletion && number >= turn));
    // Of a turn that was not reached, there is no telling what it used to do.
    let fired_before = |number| {
        earlier(number).map(|old| &old.record.strike.rams[..]).or((number > script.turns.len()).then_some(&[]))
    };
    let names_rams = matches!(amendment, Amendment::ToggleRam { .. } | Amendment::Play { .. });
    let mut notices = Vec::new();
    // Each round either ends or makes a repair that is not needed again.
    loop {
        // A place in a text that the user never sees would only mislead.
        let unplaced = |error: Error| Error::from(error.0.message);
        let scenario = Scenario::from_bytes(path, draft.source().text().as_bytes()).map_err(unplaced)?;
        let new = scenario.replay().map_err(unplaced)?;
        let held = if names_rams { Vec::new() } else { walls::held(&new, fired_before).map_err(|it| it.message)? };
        if !held.is_empty() {
            draft.apply(&held)?;
            notices.push(msg!("editor-walls-held", count = held.len()));
            continue;
        }
        if let Some(played) = shown.checked_sub(1).and_then(|index| new.history.turns.get(index)).filter(|_| is_play) {
            let written = &scenario.script.turns[shown - 1];
            let was_foul = earlier(shown).is_some_and(|old| old.record.foul.is_some());
            if let Some(foul) = &played.record.foul {
                let rule = foul.violation.rule();
                // A turn that is already illegal may be mended step by step, but not added to.
                let is_mending = was_foul && !matches!(amendment, Amendment::Move { .. } | Amendment::MoveLine { .. });
                if !what_if && !is_mending {
                    return Ok(Amended::Refused { refused: lang.sentence(&phrases::violation(&foul.violation)) });
                }
                let is_expected = written.expected_violation() == Some(rule);
                if (*what_if || written.is_what_if) && !(is_expected && written.is_what_if) && !is_undo(amendment) {
                    draft.set(&key_of(shown, &["undo"]), true.into())?;
                    draft.set(&key_of(shown, &["expect", "illegal"]), rule.id().into())?;
                    continue;
                }
            }
            // Other claims stay, and are shown as failing. This one is written for a foul, and goes with it.
            if was_foul && played.record.foul.is_none() && written.expected_violation().is_some() {
                let claim = key_of(shown, &["expect", "illegal"]);
                draft.node(&claim).ok_or_else(|| msg!("cannot-edit"))?;
                draft.delete(&claim)?;
                notices.push(msg!("editor-foul-mended"));
                continue;
            }
        }
        notices.extend(effects::of(old, &new, turn, amendment));
        return Ok(Amended::Made {
            text: draft.source().text().to_owned(),
            view: Box::new(view::of(&new, shown, files, lang)?),
            notices: notices.iter().map(|notice| lang.sentence(notice)).collect(),
        });
    }
}

fn changes_play(amendment: &Amendment) -> bool {
    match amendment {
        Amendment::Set { key, .. } => !matches!(key, SettingKey::Grade | SettingKey::Hold),
        Amendment::Paint { .. } | Amendment::Size { .. } | Amendment::DeleteTurn => false,
        Amendment::Text { .. } | Amendment::AddMark { .. } | Amendment::DeleteMark { .. } => false,
        _ => true,
    }
}

fn is_undo(amendment: &Amendment) -> bool {
    matches!(amendment, Amendment::Set { key: SettingKey::Undo, value: None | Some(Data::Bool(false)) })
}

/// Gives the turn to show next.
fn write(draft: &mut Draft, replay: &Replay, turn: usize, amendment: &Amendment) -> Result<usize, Message> {
    let script = &replay.scenario.script;
    let (board, rehearsal) = (script.position.board(), || Rehearsal::of(replay, turn));
    match amendment {
        Amendment::Paint { cells, with } => {
            let cells = cells.iter().map(|cell| cell.on(board)).collect::<Result<Vec<Cell>, Message>>()?;
            return setup::paint(draft, script, &cells, *with).map(|()| 0);
        }
        Amendment::Size { cols, rows } => {
            return setup::resize(draft, script, notation::size(&format!("{cols}x{rows}"))?).map(|()| 0);
        }
        Amendment::AddTurn => {
            let side = replay.history.end.last_side.map_or(Side::RedBlack, Side::enemy);
            return append(draft, replay, print::turn(side, &Orders::default()));
        }
        Amendment::Play { turn } => return append(draft, replay, turn.clone()),
        Amendment::DeleteTurn => return delete_turn(draft, script, turn),
        Amendment::Set { key: SettingKey::Pass, value: Some(Data::Bool(true)) } => rehearsal()?.pass(draft)?,
        Amendment::Set { key, .. } if turn == 0 && *key != SettingKey::Hold => return Err(msg!("editor-needs-turn")),
        Amendment::Set { key, value } => {
            draft.put(&key_of(turn, &[key.id()]), value.clone().filter(|value| *value != Data::Bool(false)))?;
        }
        Amendment::Text { key, lang, value } => {
            notes::write_text(draft, script, turn, *key, spelling::lang(lang)?, value)?
        }
        Amendment::Move { from, to } => {
            let (rehearsal, from, to) = (rehearsal()?, from.on(board)?, to.on(board)?);
            if from != to {
                rehearsal.add_move(draft, rehearsal.way(from, to))?;
            }
        }
        Amendment::MoveLine { from, to, by } => {
            let (direction, distance) = match *by {
                [0, 0] => return Ok(turn),
                [0, rows] => (if rows > 0 { Direction::Up } else { Direction::Down }, rows),
                [cols, 0] => (if cols > 0 { Direction::Right } else { Direction::Left }, cols),
                _ => return Err(msg!("editor-one-axis")),
            };
            let range = Range::between(from.on(board)?, to.on(board)?);
            rehearsal()?.add_move(draft, Move::March { range, direction, distance: distance.unsigned_abs().into() })?;
        }
        Amendment::DeleteMove { index } => rehearsal()?.delete_move(draft, *index)?,
        Amendment::ToggleVictim { cell } => rehearsal()?.toggle_victim(draft, cell.on(board)?)?,
        Amendment::ToggleRam { head, direction } => {
            rehearsal()?
                .toggle_ram(draft, Aim { head: head.on(board)?, direction: spelling::direction(direction)? })?;
        }
        Amendment::AddMark { mark } => draft.push(&key_of(turn, &["marks"]), mark.clone())?,
        Amendment::DeleteMark { index } => {
            notes::note_of(script, turn).marks.get(*index).ok_or_else(|| msg!("editor-no-such-item"))?;
            draft.delete(&below(&key_of(turn, &["marks"]), Key::Item(*index)))?;
        }
    }
    Ok(turn)
}

fn append(draft: &mut Draft, replay: &Replay, turn: Data) -> Result<usize, Message> {
    if !replay.is_legal() {
        return Err(msg!("append-after-foul"));
    }
    draft.push(&key_of(0, &["turns"]), turn)?;
    Ok(replay.scenario.script.turns.len() + 1)
}

fn delete_turn(draft: &mut Draft, script: &Script, turn: usize) -> Result<usize, Message> {
    let previous = turn.checked_sub(1).ok_or_else(|| msg!("editor-needs-turn"))?;
    // The next turn may owe its side to this one.
    if let Some(next) = course::slots(script).nth(turn).filter(|next| next.turn.side.is_none()) {
        draft.set(&key_of(next.number, &["side"]), next.side.id().into())?;
    }
    draft.delete(&key_of(turn, &[]))?;
    if let Some(told) = script.view.turn.filter(|&told| told >= turn) {
        draft.set(&key_of(0, &["view", "turn"]), (told - 1).into())?;
    }
    Ok(previous)
}
