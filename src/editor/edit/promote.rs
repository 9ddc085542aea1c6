//! Makes a variation change places with the turn that it replaces and all that follows that.

use super::shift::{Shift, Written};
use super::tree::{self, name_side};
use crate::replay::Replay;
use crate::replay::course::Slot;
use crate::scenario::Address;
use crate::scenario::write::clip::Clip;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print::{self, mapping};
use crate::words::{Message, msg};

pub fn promote(draft: &mut Draft, replay: &Replay, shown: &Slot) -> Result<Written, Message> {
    let line = tree::variation_of(shown)?;
    let replaced = tree::slot(replay, line.parent())?;
    let first = tree::slot(replay, line.child(1))?;
    if first.turn.reset.is_some() {
        return Err(msg!("editor-cannot-promote"));
    }
    unfold_the_way(draft, line)?;
    keep_positions(draft, replay, &replaced, &first)?;
    keep_sides(draft, replay, &replaced, &first)?;
    exchange(draft, &replaced, &first)?;
    let shift = Shift::Promoted { line, rivals: replaced.turn.variations.len() };
    Ok((shift.of(shown.address).unwrap_or(replaced.address), shift))
}

/// Indented turns that were moved into braces would have to be folded, and their comments would lose their places.
fn unfold_the_way(draft: &mut Draft, line: Address) -> Result<(), Message> {
    let fork = line.parent();
    draft.unfold(&key_of(fork, &[]));
    draft.unfold_list(&key_of(fork, &["variations"]))?;
    draft.unfold(&key_of(line, &[]));
    draft.unfold_list(&key_of(line, &["turns"]))?;
    draft.unfold(&key_of(line.child(1), &[]));
    draft.unfold_list(&key_of(line.child(1), &["variations"]))
}

/// A line from `first` up to its first turn that stands. Those turns of a variation take their position, and perhaps
/// their side, from the turn that it replaces.
fn leading_turns<'a>(replay: &Replay<'a>, first: Address) -> Vec<Slot<'a>> {
    let mut turns = Vec::new();
    let mut address = first;
    while let Some(slot) = replay.slot(address) {
        turns.push(slot);
        if slot.stands {
            break;
        }
        address = address.next();
    }
    turns
}

/// If the replaced turn has a `position`, the promoted turns lose it and the demoted ones would gain it.
fn keep_positions(draft: &mut Draft, replay: &Replay, replaced: &Slot, first: &Slot) -> Result<(), Message> {
    let Some(position) = draft.data(&key_of(replaced.address, &["position"])) else { return Ok(()) };
    for promoted in leading_turns(replay, first.address).iter().filter(|slot| slot.turn.reset.is_none()) {
        draft.set(&key_of(promoted.address, &["position"]), position.clone())?;
    }
    for demoted in leading_turns(replay, replaced.address).iter().filter(|slot| slot.turn.reset.is_none()) {
        let mut game = replay.nearest(replaced.previous).left();
        demoted.begin(&mut game);
        draft.set(&key_of(demoted.address, &["position"]), print::armies(&game.position))?;
    }
    Ok(())
}

/// Writes the side of each turn that may have had it from the replaced turn, or would get another from the promoted one.
fn keep_sides(draft: &mut Draft, replay: &Replay, replaced: &Slot, first: &Slot) -> Result<(), Message> {
    let mut starts = vec![replaced.address];
    starts.extend((1..=replaced.turn.variations.len()).map(|letter| replaced.address.child(letter).child(1)));
    for start in starts {
        for slot in leading_turns(replay, start) {
            let loses_its_rival = start == first.address && slot.turn.orders.moves.is_empty();
            if loses_its_rival || slot.side != first.side {
                name_side(draft, &slot)?;
            }
        }
    }
    Ok(())
}

/// A list cannot be left empty, so a stub holds the place of each part while that is on the move.
fn exchange(draft: &mut Draft, replaced: &Slot, first: &Slot) -> Result<(), Message> {
    let stub = || mapping([("pass", true.into())]);
    let fork = replaced.address;
    let outer_turns = key_of(fork.parent(), &["turns"]);
    let variations = key_of(fork, &["variations"]);
    let inner_turns = key_of(first.address.parent(), &["turns"]);

    let promoted = draft.exchange(&inner_turns, 0..first.later.len() + 1, &Clip::of(stub()))?;
    let rivals = draft.exchange(&variations, 0..replaced.turn.variations.len(), &Clip::of(stub()))?;
    draft.delete(&variations)?;
    let demoted = draft.exchange(&outer_turns, fork.number() - 1..fork.number() + replaced.later.len(), &promoted)?;
    draft.insert(&key_of(fork.child(1), &[]), stub())?;
    draft.exchange(&variations, 0..1, &rivals)?;
    draft.exchange(&inner_turns, 0..1, &demoted)?;
    Ok(())
}
