//! Threats, plans and reviews in words, for reports and pictures alike.

use super::advice::{Advice, Proposal, Purpose, RollFit};
use super::occupy::NoPlan;
use super::sight;
use super::win::Win;
use crate::analysis::review::{ReviewFinding, TurnReview};
use crate::analysis::threat::{Prospect, Threats};
use crate::analysis::unseen::Doubt;
use crate::rules::turn::contour;
use crate::rules::turn::dice::{self, LARGEST_BUDGET};
use crate::rules::{Position, Side, Violation};
use crate::words::{Message, msg, phrases};

fn steps(count: usize) -> Message {
    msg!("steps", steps = count)
}

/// The steps of a turn, and the roll that they need.
pub fn cost(proposal: &Proposal) -> Message {
    let count = proposal.record.steps();
    msg!("turn-no-roll", steps = steps(count), sum = dice::lowest_sum(count).unwrap_or_default())
}

/// How a side wins, and in how many steps.
fn deed(win: &Win) -> Message {
    let has_rams = !win.turn.record.strike.rams.is_empty();
    let way = if win.way_id() == "castle" && has_rams { "ram" } else { win.way_id() };
    msg!(format!("win-by-{way}"), side = win.turn.record.side, steps = steps(win.steps()))
}

/// A win that leaves the window is only a guess.
fn odds(id: &'static str, win: &Win) -> Message {
    let said = msg!(id, deed = deed(win), roll = win.roll(), chance = msg!("chances", chance = win.chance()));
    if sight::leaves_window(&win.turn) { msg!("unseen-if-empty", what = said) } else { said }
}

fn with_odds(win: &Win) -> Message {
    odds("win-odds", win)
}

/// What the search for wins did not look at.
pub fn scope(position: &Position, is_cut: bool) -> Vec<Message> {
    let kinds = msg!(if position.is_whole_game() { "wins-searched" } else { "wins-searched-in-fragment" });
    [kinds].into_iter().chain(is_cut.then(|| msg!("wins-cut"))).collect()
}

pub fn threat(position: &Position, side: Side, Prospect { walk, win, .. }: &Prospect) -> Message {
    match (win, walk) {
        (Some(win), _) if win.steps() == 0 && win.turn.record.strike.removed().is_empty() => {
            msg!("threat-already", side = side)
        }
        (Some(win), _) => odds("threat", win),
        _ if position.board().castle(side.enemy()).is_none() => msg!("threat-no-castle", side = side),
        (None, Some(walk)) => msg!("threat-too-far", side = side, steps = steps(walk.steps)),
        (None, None) => msg!("threat-none", side = side),
    }
}

/// What follows the two sides' threats.
pub fn after_threats(threats: &Threats) -> impl Iterator<Item = Message> {
    let game = &threats.to_move.game;
    let over = game.victory.as_ref().map(|victory| msg!("threat-game-over", side = victory.side));
    over.into_iter().chain(scope(&game.position, threats.sides.iter().any(|(_, prospect)| prospect.is_cut)))
}

/// What is doubtful about playing the turn. A defence tells the enemy's chance as its answer.
pub fn dangers(advice: &Advice) -> impl Iterator<Item = Message> {
    let reply =
        advice.reply.win.as_ref().filter(|_| !matches!(advice.purpose, Purpose::Defend) && advice.playable().is_some());
    let opened = advice.opens_contour().then(|| msg!("opens-contour", side = advice.side));
    reply.map(|win| msg!("plan-hands-over", win = with_odds(win))).into_iter().chain(opened)
}

pub fn warnings(advice: &Advice) -> impl Iterator<Item = Message> {
    advice
        .hindrance
        .as_ref()
        .filter(|_| advice.found.is_ok())
        .map(phrases::violation)
        .into_iter()
        .chain(dangers(advice))
}

pub fn in_full(advice: &Advice) -> impl Iterator<Item = Message> {
    let cost = advice.found.iter().map(|found| msg!("plan-cost", side = advice.side, cost = cost(found)));
    cost.chain(conclusions(advice)).chain(warnings(advice)).chain(caveats(advice))
}

/// What a plan could not see, or did not search.
pub fn caveats(advice: &Advice) -> Vec<Message> {
    let mut lines = advice.unseen.in_full(&[]);
    match &advice.purpose {
        Purpose::Reach(photo) => {
            lines.extend((photo.window() != advice.start.window()).then(|| msg!("unseen-windows-differ")))
        }
        Purpose::Defend => lines.extend(scope(&advice.start, advice.reply.is_cut)),
        _ => lines.extend((advice.start.is_fragment() && lines.is_empty()).then(|| msg!("unseen-fragment"))),
    }
    lines
}

/// What there is to say beside the turn and its cost.
pub fn conclusions(advice: &Advice) -> Vec<Message> {
    let mut lines = Vec::new();
    let won = advice.found.clone().ok().and_then(Win::of).map(|win| msg!("plan-wins", deed = deed(&win)));
    match (&advice.found, &advice.purpose) {
        (Err(why), _) => lines.push(advice.unseen.supposing(no_plan(advice.side, why))),
        (Ok(_), Purpose::Occupy(_)) => {}
        (Ok(_), Purpose::Most | Purpose::Defend) if won.is_some() => {
            let forgone = advice.forgone.as_ref().map(|(count, reply)| match reply {
                Some(reply) => msg!("plan-most-loses", count = *count, win = with_odds(reply)),
                None => msg!("plan-most-forgone", count = *count),
            });
            return won.into_iter().chain(forgone).collect();
        }
        (Ok(proposal), Purpose::Most) => {
            return vec![match proposal.record.strike.removed().len() {
                0 => msg!("plan-most-none"),
                count => msg!("plan-most", count = count),
            }];
        }
        (Ok(proposal), Purpose::Defend) => {
            let is_closed = contour::is_closed(&proposal.end, advice.side);
            let contour = msg!(if is_closed { "defence-closed" } else { "defence-open" }, side = advice.side);
            let is_seen = advice.unseen.doubts().all(|(doubt, _)| doubt != Doubt::Contour(advice.side));
            let left = left_by_defence(advice.side, advice.reply.win.as_ref());
            return [left].into_iter().chain(is_seen.then_some(contour)).collect();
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
    // The roll is to blame only if a larger one would help.
    let is_about_roll =
        advice.found.as_ref().err().is_none_or(|why| why.at_least().is_some_and(|it| it <= LARGEST_BUDGET));
    let verdict = |(fit, budget): (RollFit, usize)| {
        advice.unseen.supposing(msg!(format!("plan-{}", fit.id()), steps = steps(budget)))
    };
    lines.extend(advice.fit().zip(advice.budget()).filter(|_| is_about_roll).map(verdict));
    lines.extend(won);
    lines
}

fn left_by_defence(side: Side, reply: Option<&Win>) -> Message {
    reply.map_or(msg!("defence-safe", side = side.enemy()), |win| msg!("defence-leaves", win = with_odds(win)))
}

/// What could have been played in a turn that handed over a win.
pub fn defence(turn: &TurnReview) -> Option<Message> {
    turn.enemy.win.as_ref()?;
    Some(match &turn.defence {
        None => msg!("review-no-defence"),
        Some((own, _)) if own.record.victory.is_some() => msg!("review-win-instead"),
        Some((own, reply)) => {
            msg!(
                "review-defence",
                steps = steps(own.record.steps()),
                left = left_by_defence(own.record.side, reply.as_ref())
            )
        }
    })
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
        NoPlan::Impossible(ref broken @ Violation::FreeCell { .. }) => {
            msg!("plan-no-way", reason = phrases::violation(broken))
        }
        NoPlan::Impossible(ref broken) => msg!("plan-impossible", reason = phrases::violation(broken)),
        NoPlan::Unexplained(ref broken, _) => msg!("plan-unexplained", reason = phrases::violation(broken)),
        NoPlan::Jammed => msg!("plan-jammed"),
    }
}

pub fn finding(turn: &TurnReview, finding: ReviewFinding) -> Message {
    let record = &turn.played.record;
    match finding {
        ReviewFinding::MissedWin(win) => msg!("review-missed-win", deed = deed(win), budget = turn.budget),
        ReviewFinding::HandedOver(win) => msg!("review-handed-over", win = with_odds(win)),
        ReviewFinding::ContourOpened => msg!("opens-contour", side = record.side),
        ReviewFinding::KillsLeft(fuller) => msg!(
            "review-kills-left",
            cells = turn.left_alive(),
            possible = fuller.strike.removed().len(),
            removed = record.strike.removed().len(),
        ),
    }
}
