//! What a referee should know besides the verdict.

use super::voice::{Audience, Voice};
use crate::analysis::remarks;
use crate::replay::Node;
use crate::replay::course::Slot;
use crate::rules::Violation;
use crate::rules::turn::record::Foul;
use crate::words::{Message, msg, phrases};

pub fn foul(violation: &Violation, voice: Voice) -> Message {
    if voice.names_ids() { phrases::foul(violation) } else { phrases::plain_foul(violation) }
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
