//! Makes one change and no other. It is kept only if the rules allow it, and whatever else it affects is told.

use std::path::Path;

use serde::Serialize;

use super::host::{self, Host};
use super::notes::TextKey;
use super::orders::OrdersEditor;
use super::request::{Apart, CellName, Change};
use super::tree::{self, Shift, Written};
use super::view::{self, TurnView};
use super::{after, claims, effects, marks, notes, photo, reach, setup, walls};
use crate::error::Error;
use crate::replay::{Node, Place, Replay, course};
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::Orders;
use crate::rules::{Aim, Cell, Direction, Range, Side, Violation};
use crate::scenario::write::draft::{Draft, below, key_of};
use crate::scenario::write::edit::Key;
use crate::scenario::{Address, Grade, notation, spelling};
use crate::words::{Lang, Message, msg, phrases};

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Edited {
    /// `held` is the same text with the walls held that the change has set off, if there are any.
    Made { text: String, view: Box<TurnView>, notices: Vec<String>, held: Option<String> },
    /// It may be asked for again, `apart`.
    Refused { reason: String, apart: Option<Apart> },
}

pub fn make(
    old: &Replay,
    turn: Address,
    change: &Change,
    apart: Option<Apart>,
    host: &dyn Host,
    lang: Lang,
) -> Result<Edited, Error> {
    let (script, refused) =
        (old.script(), |reason: &Message, apart| Ok(Edited::Refused { reason: lang.sentence(reason), apart }));
    script.turn(turn)?;
    if is_play(change) && turn == Address::MAIN && !script.turns.is_empty() && apart.is_none() {
        return refused(&msg!("editor-not-shown"), Some(Apart::Variation));
    }
    // A place in a text that the user never sees would only mislead.
    let unplaced = |error: Error| Error::from(error.0.message);
    let read =
        |draft: &Draft| host::scenario(host, Path::new(&old.scenario.name), draft.source().text()).map_err(unplaced);
    let mut draft = Draft::new(script.source.clone())?;
    let room = make_room(&mut draft, old, turn, change, apart)?;
    let (shown, shift) = match room {
        Some((new_turn, shift)) => {
            let roomy = read(&draft)?;
            (write(&mut draft, &roomy.replay().map_err(unplaced)?, new_turn, change)?.0, shift)
        }
        None => write(&mut draft, old, turn, change)?,
    };
    if let Some(told) = script.view.turn.filter(|&told| shift.of(told) != Some(told)) {
        draft.set(
            &key_of(Address::MAIN, &["view", "turn"]),
            serde_yaml::to_value(shift.of(told).unwrap_or(shown)).unwrap_or_default(),
        )?;
    }
    let misfit = |error: Error| {
        if is_setup(change) { msg!("editor-setup-refused", reason = error.0.message).into() } else { error }
    };
    let mut scenario = read(&draft).map_err(misfit)?;
    let mut new = scenario.replay().map_err(unplaced)?;
    let is_move = matches!(change, Change::Move { .. } | Change::MoveLine { .. });
    let foul = new.find(shown).and_then(Node::record).and_then(|record| record.foul.as_ref());
    match foul.filter(|_| is_play(change) || matches!(change, Change::Play { .. })).map(|foul| foul.violation.clone()) {
        Some(violation) if apart == Some(Apart::WhatIf) => {
            draft.set(&key_of(shown, &["expect", "illegal"]), violation.rule().id().into())?;
            scenario = read(&draft)?;
            new = scenario.replay().map_err(unplaced)?;
        }
        // The dice have fallen, so it is the moves that have to give way.
        Some(Violation::Budget { .. }) if matches!(change, Change::Roll { .. }) => {}
        // A turn that is already illegal may be mended step by step, but not added to.
        Some(violation) => {
            let was_legal = room.is_some()
                || shown != turn
                || old.find(turn).and_then(Node::record).is_some_and(|it| it.foul.is_none());
            if was_legal || is_move {
                return refused(
                    &phrases::violation(&violation),
                    (was_legal && is_move && apart.is_none()).then_some(Apart::WhatIf),
                );
            }
        }
        None => {}
    }
    let (text, mut notices) = (draft.source().text().to_owned(), effects::of(old, &new, (turn, shown), shift, change));
    let is_choice = matches!(change, Change::ToggleRam { .. } | Change::Play { .. });
    let holds = walls::holds(old, &new, shift, is_choice.then_some(shown)).map_err(|problem| problem.message)?;
    notices.extend((!holds.is_empty()).then(|| msg!("editor-walls-fire", count = holds.len())));
    let held = (!holds.is_empty() && draft.apply(&holds).is_ok()).then(|| draft.source().text().to_owned());
    let notices = notices.iter().map(|notice| lang.sentence(notice)).collect();
    Ok(Edited::Made { text, view: view::of(&new, shown, host, lang)?, notices, held })
}

fn is_setup(change: &Change) -> bool {
    matches!(
        change,
        Change::Paint { .. } | Change::Camp { .. } | Change::Size { .. } | Change::Table { is_after: false, .. }
    )
}

/// It changes how one turn is played.
fn is_play(change: &Change) -> bool {
    use Change::{DeleteMove, Move, MoveLine, Pass, Roll, Side, ToggleRam, ToggleVictim, WhatIf};
    matches!(
        change,
        Side { .. }
            | Roll { .. }
            | Pass { .. }
            | WhatIf { .. }
            | Move { .. }
            | MoveLine { .. }
            | DeleteMove { .. }
            | ToggleVictim { .. }
            | ToggleRam { .. }
    )
}

/// Adds the turn in which the change is to be made, if that is not the one shown.
fn make_room(
    draft: &mut Draft,
    old: &Replay,
    turn: Address,
    change: &Change,
    apart: Option<Apart>,
) -> Result<Option<Written>, Message> {
    let Some(node) = old.find(turn).filter(|_| is_play(change)) else { return Ok(None) };
    if let Some(played) = node.played {
        return (apart == Some(Apart::WhatIf) && played.slot.stands)
            .then(|| tree::add_what_if(draft, &played.slot))
            .transpose();
    }
    let position = &old.script().position;
    let side = match change {
        Change::Move { from, .. } => position.at(from.on(position.board())?).map(|colour| colour.side()),
        Change::MoveLine { from, to, .. } => {
            let range = Range::between(from.on(position.board())?, to.on(position.board())?);
            course::first_owner(&Move::March { range, direction: Direction::Up, distance: 1 }, position)
        }
        _ => None,
    };
    if let Some(first) = old.turns.first() {
        return start_variation(draft, old.node(first), side).map(Some);
    }
    let written = tree::insert_after(draft, node, side)?;
    draft
        .put(&key_of(written.0, &["undo"]), (apart == Some(Apart::WhatIf)).then_some(true.into()))
        .map(|()| Some(written))
}

/// With the dice of the turn that it replaces.
fn start_variation(draft: &mut Draft, node: Node, side: Option<Side>) -> Result<Written, Message> {
    let (slot, start) = (tree::slot(node.replay.script(), node.address())?, node.to_move(Place::Instead));
    let turn = tree::blank(
        node.replay,
        &start.game,
        side.unwrap_or(start.side),
        Orders { roll: start.roll, ..Orders::default() },
    )?;
    tree::add_variation(draft, &slot, vec![turn])
}

fn write(draft: &mut Draft, replay: &Replay, turn: Address, change: &Change) -> Result<Written, Message> {
    let (script, board) = (replay.script(), replay.script().position.board());
    let (slot, orders) = (|| tree::slot(script, turn), || OrdersEditor::of(replay.at(turn)?));
    let key = |name| slot().map(|_| key_of(turn, &[name]));
    let on_board = |cells: &[CellName]| cells.iter().map(|cell| cell.on(board)).collect::<Result<Vec<Cell>, Message>>();
    match change {
        Change::Paint { cells, with } => {
            setup::paint(draft, script, &on_board(cells)?, *with)?;
        }
        Change::BeginAfter => return after::begin(draft, replay),
        Change::PaintAfter { cells, with } => after::paint(draft, replay.at(turn)?, &on_board(cells)?, *with)?,
        Change::Table { is_after: true, window, pieces } => {
            return after::replace(draft, replay, turn, &photo::position(board, window, pieces)?);
        }
        Change::Table { window, pieces, .. } => {
            setup::replace(draft, script, &photo::position(board, window, pieces)?)?
        }
        Change::Camp { from, to, colour } => {
            setup::camp(draft, script, *colour, Range::between(from.on(board)?, to.on(board)?))?
        }
        Change::Size { cols, rows } => setup::resize(draft, script, notation::size(&format!("{cols}x{rows}"))?)?,
        Change::Fragment { on } => {
            draft.put(&key_of(Address::MAIN, &["fragment"]), (*on != script.window.is_some()).then(|| (*on).into()))?
        }
        Change::AddTurn => {
            let count = slot().map_or(script.turns.len(), |slot| turn.number() + slot.later.len());
            return after::add_turn(draft, replay.nearest(turn.parent().child(count)));
        }
        Change::InsertTurn => return tree::insert_after(draft, replay.at(turn)?, None),
        Change::DeleteTurn => return tree::delete_turn(draft, script, &slot()?),
        Change::AddVariation => return start_variation(draft, replay.at(turn.max(Address::MAIN.child(1)))?, None),
        Change::PromoteVariation => return tree::promote(draft, script, &slot()?),
        Change::DeleteVariation => return tree::delete_variation(draft, &slot()?),
        Change::Play { place, turn: played } => return tree::play(draft, replay.at(turn)?, *place, played.0.clone()),
        Change::Side { side } => draft.set(&key("side")?, side.id().into())?,
        Change::Roll { dice } => draft.put(&key("roll")?, dice.map(|dice| dice.to_vec().into()))?,
        Change::Pass { on: true } => orders()?.pass(draft)?,
        Change::Pass { on: false } => draft.delete(&key("pass")?)?,
        Change::WhatIf { on } => draft.put(&key("undo")?, on.then_some(true.into()))?,
        Change::Move { .. } | Change::MoveLine { .. } => {
            let orders = orders()?;
            reach::dragged(replay.at(turn)?, change)?.map_or(Ok(()), |wanted| orders.add_move(draft, wanted))?;
        }
        Change::DeleteMove { index } => {
            slot()?.turn.orders.moves.get(*index).ok_or_else(|| msg!("editor-no-such-item"))?;
            draft.delete(&below(&key("moves")?, Key::Item(*index)))?;
            orders().map_or(Ok(()), |orders| orders.follow_deletion(draft, *index))?;
        }
        Change::ToggleVictim { cell } => orders()?.toggle_victim(draft, cell.on(board)?)?,
        Change::ToggleRam { head, direction } => {
            orders()?.toggle_ram(draft, Aim { head: head.on(board)?, direction: *direction })?
        }
        Change::Grade { grade } => {
            draft.put(&key("grade")?, grade.map(|it| if it == Grade::Good { "good" } else { "mistake" }.into()))?
        }
        Change::Text { key, lang, value } => {
            notes::write_text(draft, script, slot().ok(), *key, spelling::lang(lang)?, value)?
        }
        Change::AddMark { mark, moment } => {
            marks::add(draft, slot().ok(), moment.unwrap_or(TextKey::Caption), &mark.0)?
        }
        Change::DeleteMark { index } => draft.delete(&marks::path(script, slot().ok(), *index)?)?,
        Change::NameVictims { on } => claims::name_victims(draft, replay.at(turn)?, *on)?,
        Change::UpdateClaim { key } => claims::update(draft, replay.at(turn)?, key)?,
        Change::DropClaim { key: claim } if claim == "reach" => draft.delete(&key("reach")?)?,
        Change::DropClaim { key: claim } => draft.delete(&below(&key("expect")?, Key::Name(claim)))?,
    }
    Ok((if is_setup(change) { Address::MAIN } else { turn }, Shift::None))
}
