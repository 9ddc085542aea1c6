//! What a learner is told: the aim, what a turn has missed, and why.

use crate::analysis::exercise::aim::Goal;
use crate::analysis::exercise::answer::Role;
use crate::analysis::exercise::slips::{LineFault, Slip};
use crate::analysis::exercise::tree::Flaw;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::victory::Siege;
use crate::rules::{Cell, Position};
use crate::words::{Message, msg, phrases};

/// None for cells to fill, which only the question can name without giving them away.
pub fn goal(goal: &Goal) -> Option<Message> {
    Some(match goal {
        Goal::Win => msg!("learn-goal-win"),
        &Goal::ContourClosed(side) => msg!("learn-goal-closed", side = side),
        &Goal::ContourOpen(side) => msg!("learn-goal-open", side = side),
        Goal::Kill(cells) => msg!("learn-goal-kill", cells = &cells[..]),
        &Goal::KillAtLeast(count) => msg!("learn-goal-count", count = count),
        Goal::Defend => msg!("learn-goal-defend"),
        Goal::Occupy(_) => return None,
    })
}

/// Of a turn that has ended in `end`.
pub fn miss(goal: &Goal, end: &Position, record: &TurnRecord) -> Message {
    let removed = record.strike.removed();
    match goal {
        Goal::Win => msg!("learn-miss-win"),
        &Goal::ContourClosed(side) => msg!("learn-miss-closed", side = side),
        &Goal::ContourOpen(side) => msg!("learn-miss-open", side = side),
        Goal::Kill(cells) => {
            let standing: Vec<Cell> = cells.iter().copied().filter(|cell| !removed.contains(cell)).collect();
            msg!("learn-miss-kill", cells = standing)
        }
        &Goal::KillAtLeast(count) => msg!("learn-miss-count", count = count, removed = removed.len()),
        Goal::Defend => msg!("learn-miss-defend"),
        Goal::Occupy(cells) => {
            let held = cells.iter().filter(|&&cell| end.holds(cell, record.side)).count();
            msg!("learn-miss-occupy", count = cells.len(), held = held)
        }
    }
}

/// One or more sentences.
pub fn slip(slip: &Slip) -> Vec<Message> {
    match *slip {
        Slip::Line { line, ref faults } => {
            let is_a_ram = matches!(faults[..], [LineFault::Held | LineFault::Overlaps]);
            let lead = (!is_a_ram).then(|| msg!("learn-no-ram", line = line));
            let fault = |fault: &LineFault| match *fault {
                LineFault::Broken(ref gaps) => msg!("learn-line-broken", cells = &gaps[..], count = gaps.len()),
                LineFault::Short { length, needed, depth } => {
                    msg!("learn-line-short", length = length, needed = needed, depth = depth)
                }
                LineFault::Apart { head, target, .. } => msg!("learn-line-apart", head = head, target = target),
                LineFault::Aimless => msg!("learn-line-aimless"),
                LineFault::Held => msg!("learn-ram-held", line = line),
                LineFault::Overlaps => msg!("learn-ram-overlaps", line = line),
                LineFault::Other(ref violation) => phrases::violation(violation),
            };
            lead.into_iter().chain(faults.iter().map(fault)).collect()
        }
        Slip::Busy { cell, attacker, kill } => {
            vec![msg!("learn-busy", cell = cell, attacker = attacker, victim = kill.victim)]
        }
        Slip::Spared(cell) => vec![msg!("learn-spared", cell = cell)],
        Slip::HeldAtEnds(ref held) => vec![phrases::held_at_ends(held.line, held.ends)],
        Slip::NoPair(cell, ref why) => vec![phrases::no_pair(cell, why)],
    }
}

pub fn short_siege(siege: &Siege) -> Message {
    msg!("learn-short-siege", besiegers = siege.besiegers.len(), struck = siege.struck.len())
}

/// What the enemy has done, in our own words.
pub fn reply(record: &TurnRecord) -> Message {
    let removed = record.strike.removed();
    match removed.len() {
        _ if record.is_pass => msg!("learn-reply-pass"),
        0 => msg!("learn-reply"),
        _ => msg!("learn-reply-kills", cells = removed),
    }
}

/// How a turn of the answer is named.
pub fn role(role: Role) -> Message {
    msg!(match role {
        Role::Solution => "learn-role-solution",
        Role::Reply => "learn-role-reply",
        Role::Sequel => "learn-role-sequel",
        Role::Alternative => "learn-role-alternative",
        Role::Mistake => "learn-role-mistake",
        Role::Refutation => "learn-role-refutation",
        Role::Aside => "learn-role-aside",
    })
}

pub fn flaw(flaw: Flaw) -> Message {
    match flaw {
        Flaw::NoMoves => msg!("learn-flaw-no-moves"),
        Flaw::Illegal => msg!("learn-flaw-illegal"),
        Flaw::OnlyMistakes => msg!("learn-flaw-only-mistakes"),
        Flaw::BeyondRoll { steps, budget } => {
            msg!("learn-flaw-beyond-roll", steps = msg!("steps", steps = steps), budget = budget)
        }
    }
}
