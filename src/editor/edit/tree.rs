//! Adds, moves and deletes turns and variations.

use serde_yaml::Value as Data;

use super::shift::{Shift, Written};
use crate::replay::course::{self, Slot};
use crate::replay::{Node, Place, Replay};
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Game, Judge, Position, Side};
use crate::scenario::write::clip::Clip;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print::{self, mapping};
use crate::scenario::{Address, Script};
use crate::words::{Message, msg, phrases};

pub fn slot(script: &Script, turn: Address) -> Result<Slot<'_>, Message> {
    course::slots(script).into_iter().find(|slot| slot.address == turn).ok_or_else(|| msg!("editor-needs-turn"))
}

/// A turn with no moves yet. By default any line of nine strikes, so a wall that merely stands there is held. A Ram that
/// was set up to strike does so, until it has been held once.
pub fn blank(replay: &Replay, game: &Game, side: Side, orders: Orders) -> Result<Data, Message> {
    game.victory.as_ref().map_or(Ok(()), |_| game.may_move(side)).map_err(|over| phrases::violation(&over))?;
    let ready = |position: &Position| {
        let record =
            Game::new(position.clone()).play(side, &orders, &Judge::new(replay.readings), &mut Work::default());
        record.map(|record| record.strike.rams).unwrap_or_default()
    };
    let was_held =
        |ram: &Ram| replay.turns.iter().any(|turn| turn.record.strike.declined.iter().any(|it| it.aim == ram.aim));
    let is_wall = |ram: &Ram| was_held(ram) || !ready(&replay.script().position).contains(ram);
    let rams = ready(&game.position).iter().any(is_wall).then(|| Choice::Listed(Vec::new()));
    Ok(print::turn(side, &Orders { rams, ..orders }))
}

/// Adds a turn that stands after another, or after the opening position.
pub fn insert_after(draft: &mut Draft, node: Node, side: Option<Side>) -> Result<Written, Message> {
    node.stop().map_or(Ok(()), |_| Err(msg!("append-after-foul")))?;
    // Before the game's first turn, only its enemy can move without breaking it.
    let first = || node.replay.turns.first().map_or(Side::RedBlack, |first| first.slot.side.enemy());
    let side = side.or(node.played.map(|played| played.slot.next_side)).unwrap_or_else(first);
    let at = node.address().next();
    keep_side(draft, node.replay.script(), at)?;
    draft.insert(&key_of(at, &[]), blank(node.replay, &node.left(), side, Orders::default())?)?;
    Ok((at, Shift::Added(at)))
}

/// The next turn that stands, from `first` on, may owe its side to what goes before it.
fn keep_side(draft: &mut Draft, script: &Script, first: Address) -> Result<(), Message> {
    let is_next = |slot: &Slot| slot.stands && slot.address.parent() == first.parent() && slot.address >= first;
    let next = course::slots(script).into_iter().find(is_next).filter(|next| next.turn.side.is_none());
    next.map_or(Ok(()), |next| draft.set(&key_of(next.address, &["side"]), next.side.id().into()))
}

fn add_variation(draft: &mut Draft, slot: &Slot, turns: Vec<Data>) -> Result<Written, Message> {
    let line = slot.address.child(slot.turn.variations.len() + 1);
    let last = line.child(turns.len());
    draft.insert(&key_of(line, &[]), mapping([("turns", turns.into())])).map(|()| (last, Shift::None))
}

/// A variation of one blank turn, with the dice of the turn that it replaces.
pub fn start_variation(draft: &mut Draft, node: Node, side: Option<Side>) -> Result<Written, Message> {
    let replaced = slot(node.replay.script(), node.address())?;
    let start = node.to_move(Place::Instead);
    let orders = Orders { roll: start.roll, ..Orders::default() };
    let turn = blank(node.replay, &start.game, side.unwrap_or(start.side), orders)?;
    add_variation(draft, &replaced, vec![turn])
}

/// Puts a copy of a turn's play just before it, as a what-if.
pub fn add_what_if(draft: &mut Draft, slot: &Slot) -> Result<Written, Message> {
    let (at, mut copy) = (slot.address, print::turn(slot.side, &slot.turn.orders));
    copy["undo"] = true.into();
    draft.data(&key_of(at, &["position"])).into_iter().for_each(|position| copy["position"] = position);
    draft.insert(&key_of(at, &[]), copy).map(|()| (at, Shift::Added(at)))
}

/// Adds a turn so that it begins in the game that `node.to_move(place)` gives, and changes no recorded turn: at the end
/// of its line, in a last turn that is still blank, or else as a variation.
pub fn play(draft: &mut Draft, node: Node, place: Place, turn: Data) -> Result<Written, Message> {
    let (script, at) = (node.replay.script(), node.address());
    let own = node.played.map(|played| played.slot);
    if let (Some(own), Place::Instead) = (own, place) {
        if !own.later.is_empty() || !node.played.is_some_and(|played| played.is_blank()) {
            return add_variation(draft, &own, vec![turn]);
        }
        for key in ["side", "roll", "moves", "rams", "remove"] {
            let is_kept = (key == "side" && own.turn.side.is_some() && turn[key] == own.side.id())
                || (key == "roll" && turn[key].is_null());
            if !is_kept {
                draft.put(&key_of(at, &[key]), turn.get(key).cloned())?;
            }
        }
        return Ok((at, Shift::None));
    }
    if node.record().is_some_and(|record| record.foul.is_some()) {
        return Err(msg!("append-after-foul"));
    }
    let later = own.map_or(&script.turns[..], |own| own.later);
    let next = later.iter().zip(at.number() + 1..).find(|(turn, _)| !turn.is_what_if);
    match (own, next) {
        // The next turn does not go on from this position, so the variation leads to it by itself.
        (Some(own), _) if !own.stands || next.is_some_and(|(next, _)| next.reset.is_some()) => {
            add_variation(draft, &own, vec![print::turn(own.side, &own.turn.orders), turn])
        }
        (_, Some((_, number))) => add_variation(draft, &slot(script, at.parent().child(number))?, vec![turn]),
        (_, None) => {
            let end = at.parent().child(at.number() + later.len() + 1);
            draft.insert(&key_of(end, &[]), turn).map(|()| (end, Shift::None))
        }
    }
}

pub fn delete_turn(draft: &mut Draft, script: &Script, slot: &Slot) -> Result<Written, Message> {
    if slot.opens.is_some() && slot.later.is_empty() {
        return delete_variation(draft, slot);
    } else if slot.stands {
        keep_side(draft, script, slot.address.next())?;
    }
    draft.delete(&key_of(slot.address, &[]))?;
    Ok((if slot.opens.is_some() { slot.address } else { slot.previous }, Shift::Deleted(slot.address)))
}

fn variation_of(slot: &Slot) -> Result<Address, Message> {
    Some(slot.address.parent()).filter(|&line| line != Address::MAIN).ok_or_else(|| msg!("editor-needs-variation"))
}

pub fn delete_variation(draft: &mut Draft, slot: &Slot) -> Result<Written, Message> {
    let line = variation_of(slot)?;
    draft.delete(&key_of(line, &[])).map(|()| (line.parent(), Shift::Deleted(line)))
}

/// The variation changes places with the turn that it replaces and all that follows that.
pub fn promote(draft: &mut Draft, script: &Script, shown: &Slot) -> Result<Written, Message> {
    let line = variation_of(shown)?;
    let (fork, first) = (line.parent(), slot(script, line.child(1))?);
    let replaced = slot(script, fork)?;
    if first.turn.reset.is_some() {
        return Err(msg!("editor-cannot-promote"));
    }
    // What the variation's first turns took from their place, they now have to say.
    let position = draft.data(&key_of(fork, &["position"]));
    for heir in course::slots(script).iter().filter(|slot| slot.address.parent() == line && slot.turn.reset.is_none()) {
        if let Some(position) = position.clone().filter(|_| heir.reset.is_some()) {
            draft.set(&key_of(heir.address, &["position"]), position)?;
        }
    }
    if first.turn.side.is_none() && first.turn.orders.moves.is_empty() {
        draft.set(&key_of(first.address, &["side"]), first.side.id().into())?;
    }
    let (count, stub) = (replaced.turn.variations.len(), || mapping([("pass", true.into())]));
    let [turns, variations, own_turns] =
        [key_of(fork.parent(), &["turns"]), key_of(fork, &["variations"]), key_of(line, &["turns"])];
    let promoted = draft.exchange(&own_turns, 0..first.later.len() + 1, &Clip::of(stub()))?;
    let others = draft.exchange(&variations, 0..count, &Clip::of(stub()))?;
    draft.delete(&variations)?;
    let demoted = draft.exchange(&turns, fork.number() - 1..fork.number() + replaced.later.len(), &promoted)?;
    draft.insert(&key_of(fork.child(1), &[]), stub())?;
    draft.exchange(&variations, 0..1, &others)?;
    draft.exchange(&own_turns, 0..1, &demoted)?;
    let shift = Shift::Promoted { line, rivals: count };
    Ok((shift.of(shown.address).unwrap_or(fork), shift))
}
