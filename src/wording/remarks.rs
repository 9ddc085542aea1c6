//! What a referee should know besides the verdict.

use super::voice::{Audience, Voice};
use crate::analysis::remarks;
use crate::replay::course::Slot;
use crate::replay::{Node, PlayedTurn};
use crate::rules::Violation;
use crate::rules::turn::record::Foul;
use crate::words::{Message, msg, phrases};

pub fn foul(violation: &Violation, voice: Voice) -> Message {
    if voice.names_ids() { phrases::foul(violation) } else { phrases::plain_foul(violation) }
}

/// One more in the same turn.
pub fn further_foul(violation: &Violation, voice: Voice) -> Message {
    msg!("foul-too", foul = foul(violation, voice))
}

/// The broken rule or the victory that ends a turn, or that its tables leave open whether it is legal.
pub fn ending(node: Node) -> Option<Message> {
    if remarks::is_open(node) {
        return Some(msg!("turn-is-open"));
    }
    let record = node.record()?;
    let foul = record.foul.as_ref().map(|foul| phrases::plain_foul(&foul.violation));
    foul.or_else(|| record.victory.as_ref().map(phrases::victory))
}

/// That the moves of a turn were not recorded, if they were not.
pub fn found_moves(played: &PlayedTurn) -> Option<Message> {
    (played.is_traced() && !played.record.moves.is_empty()).then(|| msg!("note-found-moves"))
}

/// A foul after which the game went on.
pub fn played_on(slot: &Slot, broken: &Foul, voice: Voice) -> Message {
    msg!("played-on", turn = slot.address, foul = foul(&broken.violation, voice))
}

/// That the first turn of a variation needs a higher roll than the turn that it replaces, if it does.
pub fn higher_roll(node: Node) -> Option<Message> {
    let roll = remarks::higher_roll(node)?;
    Some(msg!("note-other-roll", steps = msg!("steps", steps = roll.steps), budget = roll.replaced_budget))
}

/// That an annihilated army of only `count` pieces may be a part of one.
pub fn handful(count: usize, audience: Audience) -> Message {
    match audience {
        Audience::Terminal => msg!("note-handful", count = count),
        Audience::Page => msg!("note-handful-on-page", pieces = msg!("pieces", count = count)),
    }
}

/// That an army of only `count` pieces, whose number has changed, may be a part of one.
pub fn miscounted_handful(count: usize, audience: Audience) -> Message {
    let pieces = msg!("pieces", count = count);
    match audience {
        Audience::Terminal => msg!("note-miscounted", pieces = pieces),
        Audience::Page => msg!("note-miscounted-on-page", pieces = pieces),
    }
}
