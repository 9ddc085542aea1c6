//! Adds and deletes turns and variations.

use serde_yaml::Value as Data;

use super::shift::{Shift, Written};
use crate::replay::course::Slot;
use crate::replay::{Node, Place, PlayedTurn, Replay};
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Game, Judge, Position, Side, Violation};
use crate::scenario::Address;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print::{self, mapping};
use crate::words::{Message, msg, phrases};

pub fn slot<'a>(replay: &Replay<'a>, turn: Address) -> Result<Slot<'a>, Message> {
    replay.slot(turn).ok_or_else(|| msg!("editor-needs-turn"))
}

/// Makes a turn say whose it is, before an edit takes away what told that.
pub fn name_side(draft: &mut Draft, slot: &Slot) -> Result<(), Message> {
    if slot.turn.side.is_some() || !slot.is_side_known {
        return Ok(());
    }
    draft.set(&key_of(slot.address, &["side"]), slot.side.id().into())
}

/// A turn with no moves yet. By default any line of nine strikes, so a wall that merely stands there is held. A Ram that
/// was set up to strike does so, until it has been held once.
pub fn blank(replay: &Replay, game: &Game, side: Side, mut orders: Orders) -> Result<Data, Message> {
    if game.victory.is_some() {
        game.may_move(side).map_err(|over| phrases::violation(&over))?;
    }
    let ready_in = |position: &Position| {
        let judge = Judge::new(replay.readings);
        let record = Game::new(position.clone()).play(side, &orders, &judge, &mut Work::default());
        record.map(|record| record.strike.rams).unwrap_or_default()
    };
    let was_held =
        |ram: &Ram| replay.turns.iter().any(|turn| turn.record.strike.declined.iter().any(|held| held.aim == ram.aim));
    let is_wall = |ram: &Ram| was_held(ram) || !ready_in(&replay.script().position).contains(ram);
    let has_wall = ready_in(&game.position).iter().any(is_wall);
    orders.rams = has_wall.then(|| Choice::Listed(Vec::new()));
    Ok(print::turn(side, &orders))
}

/// Fails if no turn can follow this one.
pub fn require_sequel(node: Node) -> Result<(), Message> {
    let Some(played) = node.played else { return Ok(()) };
    if !played.slot.is_side_known {
        return Err(msg!("side-not-shown"));
    }
    if node.stop().is_some() && !played.has_known_end() {
        return Err(msg!("append-after-foul"));
    }
    match node.left().victory {
        Some(victory) => Err(phrases::violation(&Violation::GameOver { winner: victory.side })),
        None => Ok(()),
    }
}

/// Adds a turn that stands after another, or after the opening position.
pub fn insert_after(draft: &mut Draft, node: Node, side: Option<Side>) -> Result<Written, Message> {
    require_sequel(node)?;
    let due = match (node.played, node.replay.turns.first()) {
        (Some(played), _) => played.slot.next_side,
        // Before the game's first turn, only its enemy can move without breaking it.
        (None, Some(first)) => first.slot.side.enemy(),
        (None, None) => Side::RedBlack,
    };
    let at = node.address().next();
    keep_next_side(draft, node.replay, at)?;
    draft.insert(&key_of(at, &[]), blank(node.replay, &node.left(), side.unwrap_or(due), Orders::default())?)?;
    Ok((at, Shift::Added(at)))
}

/// The next turn that stands, from `first` on, may owe its side to what goes before it.
fn keep_next_side(draft: &mut Draft, replay: &Replay, first: Address) -> Result<(), Message> {
    next_standing(replay, first).map_or(Ok(()), |next| name_side(draft, &next))
}

fn next_standing<'a>(replay: &Replay<'a>, first: Address) -> Option<Slot<'a>> {
    let line = first.parent();
    (first.number()..).map_while(|number| replay.slot(line.child(number))).find(|slot| slot.stands)
}

fn add_variation(draft: &mut Draft, replaced: &Slot, turns: Vec<Data>) -> Result<Written, Message> {
    let line = replaced.address.child(replaced.turn.variations.len() + 1);
    let last = line.child(turns.len());
    draft.insert(&key_of(line, &[]), mapping([("turns", turns.into())]))?;
    Ok((last, Shift::None))
}

/// A variation of one blank turn, with the dice of the turn that it replaces.
pub fn start_variation(draft: &mut Draft, node: Node, side: Option<Side>) -> Result<Written, Message> {
    let replaced = slot(node.replay, node.address())?;
    let start = node.to_move(Place::Instead);
    let orders = Orders { roll: start.roll, ..Orders::default() };
    let turn = blank(node.replay, &start.game, side.unwrap_or(start.side), orders)?;
    add_variation(draft, &replaced, vec![turn])
}

/// A turn with the same orders or, if it has no moves, the same table afterwards.
fn copy_of_play(draft: &Draft, slot: &Slot) -> Data {
    let mut copy = print::turn(slot.side, &slot.turn.orders);
    for key in ["reach", "unsure"].into_iter().filter(|_| slot.turn.is_known_by_tables()) {
        if let Some(value) = draft.data(&key_of(slot.address, &[key])) {
            copy[key] = value;
        }
    }
    copy
}

/// Puts a copy of a turn's play just before it, as a what-if.
pub fn add_what_if(draft: &mut Draft, slot: &Slot) -> Result<Written, Message> {
    let at = slot.address;
    let mut copy = copy_of_play(draft, slot);
    copy["undo"] = true.into();
    if let Some(position) = draft.data(&key_of(at, &["position"])) {
        copy["position"] = position;
    }
    draft.insert(&key_of(at, &[]), copy)?;
    Ok((at, Shift::Added(at)))
}

/// Adds a turn so that it begins in the game that `node.to_move(place)` gives, and changes no recorded turn: at the end
/// of its line, in a last turn that is still blank, or else as a variation.
pub fn play(draft: &mut Draft, node: Node, place: Place, turn: Data) -> Result<Written, Message> {
    match (node.played, place) {
        (Some(played), Place::Instead) => play_instead(draft, played, turn),
        _ => play_after(draft, node, turn),
    }
}

fn play_instead(draft: &mut Draft, played: &PlayedTurn, turn: Data) -> Result<Written, Message> {
    let own = played.slot;
    if !own.later.is_empty() || !played.is_blank() {
        return add_variation(draft, &own, vec![turn]);
    }
    fill(draft, &own, &turn)?;
    Ok((own.address, Shift::None))
}

/// The table stays, so that a ruling is still on the two tables.
pub fn write_found_moves(draft: &mut Draft, node: Node) -> Result<(), Message> {
    let played = node.played.filter(|played| played.is_traced()).ok_or_else(|| msg!("editor-no-such-item"))?;
    fill(draft, &played.slot, &print::turn(played.slot.side, &Orders { roll: None, ..played.orders().into_owned() }))
}

/// Gives a turn that has no moves the play of `turn`.
fn fill(draft: &mut Draft, own: &Slot, turn: &Data) -> Result<(), Message> {
    for key in ["side", "roll", "moves", "rams", "remove"] {
        let stays_as_typed = match key {
            "side" => own.turn.side.is_some() && turn[key] == own.side.id(),
            "roll" => turn[key].is_null(),
            _ => false,
        };
        if !stays_as_typed {
            draft.put(&key_of(own.address, &[key]), turn.get(key).cloned())?;
        }
    }
    Ok(())
}

fn play_after(draft: &mut Draft, node: Node, turn: Data) -> Result<Written, Message> {
    if node.played.is_some_and(|played| !played.has_known_end()) {
        return Err(msg!("append-after-foul"));
    }
    let at = node.address();
    let own = node.played.map(|played| played.slot);
    let next = next_standing(node.replay, at.next());
    let next_starts_afresh = next.is_some_and(|next| next.turn.reset.is_some());
    if let Some(own) = own.filter(|own| !own.stands || next_starts_afresh) {
        // The next turn does not go on from this position, so the variation leads to it by itself.
        let turns = vec![copy_of_play(draft, &own), turn];
        return add_variation(draft, &own, turns);
    }
    if let Some(next) = next {
        return add_variation(draft, &next, vec![turn]);
    }
    let later = own.map_or(&node.replay.script().turns[..], |own| own.later);
    let end = at.parent().child(at.number() + later.len() + 1);
    draft.insert(&key_of(end, &[]), turn)?;
    Ok((end, Shift::None))
}

pub fn delete_turn(draft: &mut Draft, replay: &Replay, slot: &Slot) -> Result<Written, Message> {
    if slot.opens.is_some() && slot.later.is_empty() {
        return delete_variation(draft, slot);
    }
    if slot.stands {
        keep_next_side(draft, replay, slot.address.next())?;
    }
    draft.delete(&key_of(slot.address, &[]))?;
    let shown = if slot.opens.is_some() { slot.address } else { slot.previous };
    Ok((shown, Shift::Deleted(slot.address)))
}

pub fn variation_of(slot: &Slot) -> Result<Address, Message> {
    match slot.address.parent() {
        Address::MAIN => Err(msg!("editor-needs-variation")),
        line => Ok(line),
    }
}

pub fn delete_variation(draft: &mut Draft, slot: &Slot) -> Result<Written, Message> {
    let line = variation_of(slot)?;
    draft.delete(&key_of(line, &[]))?;
    Ok((line.parent(), Shift::Deleted(line)))
}
