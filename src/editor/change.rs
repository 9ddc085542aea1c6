//! Makes one change, replays the new text, and keeps it only if the rules allow it.

use std::path::Path;

use serde::Serialize;
use serde_yaml::Value as Data;

use super::orders::{self, Rehearsal};
use super::request::{Amendment, Proposed, SettingKey};
use super::sheet::{Sheet, key_of};
use super::view::{self, TurnView};
use super::{notes, setup};
use crate::error::Error;
use crate::files::Files;
use crate::replay::{History, PlayedTurn, Replay, course};
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Aim, Cell, Direction, Range, Side};
use crate::scenario::write::edit::Key;
use crate::scenario::write::print;
use crate::scenario::{Scenario, Script, notation, spelling};
use crate::words::{Lang, Message, msg, phrases};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Amended {
    Made { text: String, view: Box<TurnView> },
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
    let mut sheet = Sheet::new(script.source.clone());
    let shown = write(&mut sheet, old, turn, amendment)?;
    let (is_deletion, is_play) = (matches!(amendment, Amendment::DeleteTurn), changes_play(amendment));
    let earlier = |number: usize| old.history.turns.get(number - 1 + usize::from(is_deletion && number >= turn));
    // Each round either ends or makes a repair that is not needed again.
    loop {
        // A place in a text that the user never sees would only mislead.
        let unplaced = |error: Error| Error::from(error.0.message);
        let scenario = Scenario::from_bytes(path, sheet.text().as_bytes()).map_err(unplaced)?;
        let new = scenario.replay().map_err(unplaced)?;
        if let Some((played, rams)) = unasked_wall(&new, script.turns.len(), amendment, earlier) {
            orders::write_rams(&mut sheet, played.number, played.record.side, Some(Choice::Listed(rams)))?;
            continue;
        }
        if let Some(played) = shown.checked_sub(1).and_then(|index| new.history.turns.get(index)).filter(|_| is_play) {
            let written = &scenario.script.turns[shown - 1];
            if let Some(foul) = &played.record.foul {
                let (rule, was_foul) =
                    (foul.violation.rule(), earlier(shown).is_some_and(|old| old.record.foul.is_some()));
                // A turn that is already illegal may be mended step by step, but not added to.
                let is_mending = was_foul && !matches!(amendment, Amendment::Move { .. } | Amendment::MoveLine { .. });
                if !what_if && !is_mending {
                    return Ok(Amended::Refused { refused: lang.sentence(&phrases::violation(&foul.violation)) });
                }
                let is_expected = written.expected_violation() == Some(rule);
                if (*what_if || written.is_what_if) && !(is_expected && written.is_what_if) && !is_undo(amendment) {
                    sheet.set(&key_of(shown, &["undo"]), true.into())?;
                    sheet.set(&key_of(shown, &["expect", "illegal"]), rule.id().into())?;
                    continue;
                }
            }
            let failed = failed_claims(&old.history, shown);
            if let Some(key) = failed_claims(&new.history, shown).into_iter().find(|key| !failed.contains(key)) {
                let claim = key_of(shown, &["expect", key]);
                sheet.node(&claim).ok_or_else(|| msg!("cannot-edit"))?;
                sheet.delete(&claim)?;
                continue;
            }
        }
        return Ok(Amended::Made {
            text: sheet.text().to_owned(),
            view: Box::new(view::of(&new, shown, files, lang)?),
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

fn failed_claims(history: &History, turn: usize) -> Vec<&'static str> {
    history.failures.iter().filter(|failure| failure.turn == turn).map(|failure| failure.key).collect()
}

/// The first turn in which the change makes a wall fire by default, and the Rams that should fire there.
fn unasked_wall<'a, 'b>(
    new: &'a Replay,
    old_count: usize,
    amendment: &Amendment,
    earlier: impl Fn(usize) -> Option<&'b PlayedTurn>,
) -> Option<(&'a PlayedTurn, Vec<Aim>)> {
    if matches!(amendment, Amendment::ToggleRam { .. } | Amendment::Play { .. }) {
        return None;
    }
    let script = &new.scenario.script;
    new.history.turns.iter().zip(&script.turns).find_map(|(played, turn)| {
        let (fired, before) = (&played.record.strike.rams, earlier(played.number));
        // Of a turn that was not reached, there is no telling what it used to do.
        let is_known = before.is_some() || played.number > old_count;
        if fired.is_empty() || turn.orders.rams.is_some() || !is_known {
            return None;
        }
        let start = new.history.before(script, played.number).position;
        let had_fired = |aim: Aim| before.is_some_and(|old| old.record.strike.rams.iter().any(|ram| ram.aim == aim));
        let asked = fired.iter().filter(|ram| had_fired(ram.aim) || !orders::is_wall(ram, &start, played.record.side));
        let asked: Vec<Aim> = asked.map(|ram| ram.aim).collect();
        (asked.len() < fired.len()).then_some((played, asked))
    })
}

/// Gives the turn to show next.
fn write(sheet: &mut Sheet, replay: &Replay, turn: usize, amendment: &Amendment) -> Result<usize, Message> {
    let script = &replay.scenario.script;
    let (board, rehearsal) = (script.position.board(), || Rehearsal::of(replay, turn));
    match amendment {
        Amendment::Paint { cells, with } => {
            let cells = cells.iter().map(|cell| cell.on(board)).collect::<Result<Vec<Cell>, Message>>()?;
            return setup::paint(sheet, script, &cells, *with).map(|()| 0);
        }
        Amendment::Size { cols, rows } => {
            return setup::resize(sheet, script, notation::size(&format!("{cols}x{rows}"))?).map(|()| 0);
        }
        Amendment::AddTurn => {
            let side = replay.history.end.last_side.map_or(Side::RedBlack, Side::enemy);
            return append(sheet, replay, print::turn(side, &Orders::default()));
        }
        Amendment::Play { turn } => return append(sheet, replay, turn.clone()),
        Amendment::DeleteTurn => return delete_turn(sheet, script, turn),
        Amendment::Set { key: SettingKey::Pass, value: Some(Data::Bool(true)) } => rehearsal()?.pass(sheet)?,
        Amendment::Set { key, .. } if turn == 0 && *key != SettingKey::Hold => return Err(msg!("editor-needs-turn")),
        Amendment::Set { key, value } => {
            sheet.put(&key_of(turn, &[key.id()]), value.clone().filter(|value| *value != Data::Bool(false)))?;
        }
        Amendment::Text { key, lang, value } => {
            notes::write_text(sheet, script, turn, *key, spelling::lang(lang)?, value)?
        }
        Amendment::Move { from, to } => {
            let (rehearsal, from, to) = (rehearsal()?, from.on(board)?, to.on(board)?);
            if from != to {
                rehearsal.add_move(sheet, rehearsal.way(from, to))?;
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
            rehearsal()?.add_move(sheet, Move::March { range, direction, distance: distance.unsigned_abs().into() })?;
        }
        Amendment::DeleteMove { index } => rehearsal()?.delete_move(sheet, *index)?,
        Amendment::ToggleVictim { cell } => rehearsal()?.toggle_victim(sheet, cell.on(board)?)?,
        Amendment::ToggleRam { head, direction } => {
            rehearsal()?
                .toggle_ram(sheet, Aim { head: head.on(board)?, direction: spelling::direction(direction)? })?;
        }
        Amendment::AddMark { mark } => sheet.push(&key_of(turn, &["marks"]), mark.clone())?,
        Amendment::DeleteMark { index } => {
            notes::note_of(script, turn).marks.get(*index).ok_or_else(|| msg!("editor-no-such-item"))?;
            sheet.delete(&[&key_of(turn, &["marks"])[..], &[Key::Item(*index)]].concat())?;
        }
    }
    Ok(turn)
}

fn append(sheet: &mut Sheet, replay: &Replay, turn: Data) -> Result<usize, Message> {
    if !replay.is_legal() {
        return Err(msg!("append-after-foul"));
    }
    sheet.push(&key_of(0, &["turns"]), turn)?;
    Ok(replay.scenario.script.turns.len() + 1)
}

fn delete_turn(sheet: &mut Sheet, script: &Script, turn: usize) -> Result<usize, Message> {
    let previous = turn.checked_sub(1).ok_or_else(|| msg!("editor-needs-turn"))?;
    // The next turn may owe its side to this one.
    if let Some(next) = course::slots(script).nth(turn).filter(|next| next.turn.side.is_none()) {
        sheet.set(&key_of(next.number, &["side"]), next.side.id().into())?;
    }
    sheet.delete(&key_of(turn, &[]))?;
    if let Some(told) = script.view.turn.filter(|&told| told >= turn) {
        sheet.set(&key_of(0, &["view", "turn"]), (told - 1).into())?;
    }
    Ok(previous)
}
