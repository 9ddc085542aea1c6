//! What a learner is told: the aim, what a turn has missed, and why.

use crate::analysis::exercise::aim::Goal;
use crate::analysis::exercise::answer::Role;
use crate::analysis::exercise::slips::{LineFault, Slip};
use crate::analysis::exercise::tree::Flaw;
use crate::analysis::plan::proposal::Win;
use crate::rules::rulebook::readings::Castle;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::victory::Siege;
use crate::rules::{Cell, Judge, Position, Readings, Side};
use crate::words::{Message, msg, phrases};

/// All that `side` is to do in `position`.
pub fn goals(goals: &[Goal], side: Side, position: &Position) -> Option<Message> {
    // In a part of a game nobody is annihilated, so there the words name the castle.
    let is_whole = position.is_whole_game();
    let told = goals.iter().map(|goal| match goal {
        Goal::Win => msg!(if is_whole { "learn-goal-win" } else { "learn-goal-castle" }),
        &Goal::ContourClosed(owner) => msg!("learn-goal-closed", whose = whose(owner, side)),
        &Goal::ContourOpen(owner) => msg!("learn-goal-open", whose = whose(owner, side)),
        Goal::Kill(cells) => msg!("learn-goal-kill", cells = &cells[..]),
        &Goal::KillAtLeast(count) => msg!("learn-goal-count", count = count),
        Goal::Defend => msg!(if is_whole { "learn-goal-defend" } else { "learn-goal-defend-castle" }),
        Goal::Occupy(cells) => msg!("learn-goal-occupy", count = cells.len()),
    });
    told.reduce(|first, second| msg!("learn-goals", first = first, second = second))
}

fn whose(owner: Side, learner: Side) -> &'static str {
    if owner == learner { "own" } else { "enemy" }
}

/// Of a turn that has ended in `end`.
pub fn miss(goal: &Goal, end: &Position, record: &TurnRecord) -> Message {
    let removed = record.strike.removed();
    match goal {
        Goal::Win => msg!("learn-miss-win"),
        &Goal::ContourClosed(owner) => msg!("learn-miss-closed", whose = whose(owner, record.side)),
        &Goal::ContourOpen(owner) => msg!("learn-miss-open", whose = whose(owner, record.side)),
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

pub fn short_siege(siege: &Siege, readings: Readings) -> Message {
    match Judge::new(readings).castle() {
        Castle::ThreeCells => msg!("learn-short-siege", struck = siege.struck.len()),
        Castle::AnySix => msg!("learn-few-besiegers", count = siege.besiegers.len()),
    }
}

/// What the enemy's turn has cost the learner, if anything.
pub fn loss(reply: &TurnRecord) -> Option<Message> {
    let removed = reply.strike.removed();
    match &reply.victory {
        Some(victory) => Some(msg!(format!("learn-lost-{}", victory.way_id()))),
        None => (!removed.is_empty()).then(|| msg!("learn-reply-kills", count = removed.len(), cells = removed)),
    }
}

/// How the enemy would win.
pub fn win_left(win: &Win) -> Vec<Message> {
    let way = msg!(format!("learn-win-left-{}", win.way_id()), steps = msg!("steps", steps = win.steps()));
    let pierced = Vec::from_iter(win.turn.record.strike.pierced());
    [way].into_iter().chain((!pierced.is_empty()).then(|| msg!("learn-win-left-ram", cells = pierced))).collect()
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
