//! Plans and reviews in words, for reports and pictures alike.

use super::advice::{Advice, Proposal, Purpose, RollFit};
use super::occupy::NoPlan;
use crate::analysis::review::{ReviewFinding, TurnReview};
use crate::rules::Side;
use crate::rules::turn::dice;
use crate::words::{Message, msg, phrases};

fn steps(count: usize) -> Message {
    msg!("steps", steps = count)
}

/// The steps of a turn, and the roll that they need.
pub fn cost(proposal: &Proposal) -> Message {
    let count = proposal.record.steps();
    msg!("turn-no-roll", steps = steps(count), sum = dice::lowest_sum(count).unwrap_or_default())
}

/// What is doubtful about playing the turn.
pub fn warnings(advice: &Advice) -> impl Iterator<Item = Message> {
    let hindrance = advice.hindrance.as_ref().filter(|_| advice.found.is_ok()).map(phrases::violation);
    hindrance.into_iter().chain(advice.opens_contour().then(|| msg!("opens-contour", side = advice.side)))
}

pub fn in_full(advice: &Advice) -> impl Iterator<Item = Message> {
    let cost = advice.found.iter().map(|found| msg!("plan-cost", side = advice.side, cost = cost(found)));
    cost.chain(conclusions(advice)).chain(warnings(advice))
}

/// What there is to say beside the turn and its cost.
pub fn conclusions(advice: &Advice) -> Vec<Message> {
    let mut lines = Vec::new();
    match (&advice.found, &advice.purpose) {
        (Err(why), _) => lines.push(no_plan(advice.side, why)),
        (Ok(_), Purpose::Occupy(_)) => {}
        (Ok(proposal), Purpose::Most) => {
            return vec![match proposal.record.strike.removed().len() {
                0 => msg!("plan-most-none"),
                count => msg!("plan-most", count = count),
            }];
        }
        (Ok(proposal), purpose) => {
            if let Purpose::Kill(victims) = purpose {
                let chance = dice::lowest_sum(proposal.record.steps()).map_or(0, dice::chances);
                lines.push(msg!("plan-kills", cells = &victims[..], chance = msg!("chances", chance = chance)));
            }
            lines.push(match proposal.at_least {
                least if least == proposal.record.steps() => msg!("plan-shortest"),
                least => msg!("plan-at-least", steps = steps(least)),
            });
        }
    }
    let verdict = |(fit, budget): (RollFit, usize)| msg!(format!("plan-{}", fit.id()), steps = steps(budget));
    lines.extend(advice.fit().zip(advice.budget).map(verdict));
    lines
}

pub fn no_plan(side: Side, why: &NoPlan) -> Message {
    match *why {
        NoPlan::Taken(cell) => msg!("plan-taken", cell = cell),
        NoPlan::TooFewPieces { pieces, targets } => {
            msg!("plan-too-few", side = side, pieces = pieces, targets = targets)
        }
        NoPlan::WalledOff(cell) => msg!("plan-walled-off", cell = cell),
        NoPlan::TooFar(count) => msg!("plan-too-far", steps = steps(count)),
        NoPlan::Unfound(count) if count > dice::LARGEST_BUDGET => msg!("plan-beyond-a-turn", steps = steps(count)),
        NoPlan::Unfound(count) => msg!("plan-unfound", steps = steps(count)),
        NoPlan::Unkillable(ref cells) => msg!("plan-unkillable", cells = &cells[..]),
        NoPlan::EnemyAppeared(cell) => msg!("plan-enemy-appeared", cell = cell, side = side.enemy()),
        NoPlan::ArmyChanged { colour, before, after } => {
            msg!("plan-army-changed", colour = msg!(format!("colour-{}", colour.id())), before = before, after = after)
        }
        NoPlan::Unexplained(ref cells) => msg!("plan-unexplained", cells = &cells[..]),
        NoPlan::Jammed => msg!("plan-jammed"),
    }
}

pub fn finding(turn: &TurnReview, finding: ReviewFinding) -> Message {
    let record = &turn.played.record;
    match finding {
        ReviewFinding::MissedWin(win) => msg!("review-missed-win", steps = steps(win.plan.steps), budget = turn.budget),
        ReviewFinding::HandedOver(threat) => msg!(
            "review-handed-over",
            side = record.side.enemy(),
            steps = steps(threat.plan.steps),
            roll = threat.roll.unwrap_or_default(),
            chance = msg!("chances", chance = threat.chance),
        ),
        ReviewFinding::ContourOpened => msg!("opens-contour", side = record.side),
        ReviewFinding::KillsLeft(fuller) => msg!(
            "review-kills-left",
            cells = turn.left_alive(),
            possible = fuller.strike.removed().len(),
            removed = record.strike.removed().len(),
        ),
    }
}
