//! Threats and plans.

use super::unseen;
use super::voice::Audience;
use crate::analysis::advice::answer::{Advice, Forgone, Purpose};
use crate::analysis::plan::proposal::{NoPlan, Proposal, Win};
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::player::reasons::{Reasons, SpareSteps};
use crate::analysis::threat::Threats;
use crate::analysis::unseen::Doubt;
use crate::rules::turn::contour;
use crate::rules::turn::dice::{self, LARGEST_BUDGET};
use crate::rules::{Position, Side, Violation};
use crate::words::{Arg, Message, msg, phrases};

pub(super) fn steps(count: usize) -> Message {
    msg!("steps", steps = count)
}

/// The steps of a turn, and the roll that they need.
pub fn cost(proposal: &Proposal) -> Message {
    let count = proposal.steps();
    msg!("turn-no-roll", steps = steps(count), sum = dice::lowest_sum(count).unwrap_or_default())
}

/// How a side wins, and in how many steps.
pub(super) fn deed(win: &Win) -> Message {
    let has_rams = !win.turn.record.strike.rams.is_empty();
    let way = if win.way_id() == "castle" && has_rams { "ram" } else { win.way_id() };
    msg!(format!("win-by-{way}"), side = win.turn.record.side, steps = steps(win.steps()))
}

/// The message `id` about a win and its chance. A win that leaves the window is only a guess.
fn odds(id: &'static str, win: &Win) -> Message {
    let said = msg!(id, deed = deed(win), roll = win.roll(), chance = msg!("chances", chance = win.chance()));
    if win.turn.leaves_window() { msg!("unseen-if-empty", what = said) } else { said }
}

pub(super) fn with_odds(win: &Win) -> Message {
    odds("win-odds", win)
}

/// Which kinds of win are searched for in this position.
pub fn scope(position: &Position) -> Message {
    msg!(if position.is_whole_game() { "wins-searched" } else { "wins-searched-in-fragment" })
}

pub fn threat(position: &Position, side: Side, prospect: &Prospect) -> Message {
    match (&prospect.win, &prospect.walk) {
        (Some(win), _) if win.steps() == 0 && win.turn.kills() == 0 => msg!("threat-already", side = side),
        (Some(win), _) => odds("threat", win),
        _ if position.board().castle(side.enemy()).is_none() => msg!("threat-no-castle", side = side),
        (None, Some(walk)) => msg!("threat-too-far", side = side, steps = steps(walk.steps)),
        (None, None) => msg!("threat-none", side = side),
    }
}

/// What follows the two sides' threats.
pub fn after_threats(threats: &Threats) -> Vec<Message> {
    let game = &threats.to_move.game;
    let mut lines = Vec::new();
    if let Some(victory) = &game.victory {
        lines.push(msg!("threat-game-over", side = victory.side));
    }
    lines.push(scope(&game.position));
    if threats.is_cut() {
        lines.push(msg!("wins-cut"));
    }
    lines
}

/// What is doubtful about playing the turn.
pub fn dangers(advice: &Advice) -> Vec<Message> {
    let mut lines = Vec::new();
    // A defence tells the enemy's chance as its answer.
    if let Some(win) = &advice.reply.win
        && advice.playable().is_some()
        && !matches!(advice.purpose, Purpose::Defend)
    {
        lines.push(msg!("plan-hands-over", win = with_odds(win)));
    }
    if advice.opens_contour() {
        lines.push(msg!("opens-contour", side = advice.side));
    }
    lines
}

/// Why the turn cannot be played now, and its dangers.
pub fn warnings(advice: &Advice) -> Vec<Message> {
    let mut lines = Vec::new();
    if advice.found.is_ok() {
        lines.extend(advice.hindrance.as_ref().map(phrases::violation));
    }
    lines.extend(dangers(advice));
    lines
}

pub fn in_full(advice: &Advice, audience: Audience) -> Vec<Message> {
    let mut lines = Vec::new();
    if let Ok(found) = &advice.found {
        lines.push(msg!("plan-cost", side = advice.side, cost = cost(found)));
    }
    lines.extend(conclusions(advice));
    lines.extend(warnings(advice));
    lines.extend(caveats(advice, audience));
    lines
}

/// What a plan could not see, or did not search.
pub fn caveats(advice: &Advice, audience: Audience) -> Vec<Message> {
    let mut lines = unseen::in_full(&advice.unseen, &[], audience);
    match &advice.purpose {
        Purpose::Reach(photo) => {
            if photo.window() != advice.start.window() {
                lines.push(msg!("unseen-windows-differ"));
            }
        }
        Purpose::Defend => {
            lines.push(scope(&advice.start));
            if advice.reply.is_cut {
                lines.push(msg!("wins-cut"));
            }
        }
        Purpose::Occupy(_) | Purpose::Kill { .. } | Purpose::Most | Purpose::Best { .. } => {
            if advice.start.is_fragment() && lines.is_empty() {
                lines.push(msg!("unseen-fragment"));
            }
        }
    }
    lines
}

/// What there is to say beside the turn and its cost.
pub fn conclusions(advice: &Advice) -> Vec<Message> {
    let proposal = match &advice.found {
        Ok(proposal) => proposal,
        Err(why) => {
            let mut lines = vec![failure(advice, why)];
            // The roll is to blame only if a larger one would help.
            if why.at_least().is_some_and(|steps| steps <= LARGEST_BUDGET) {
                lines.extend(fit(advice));
            }
            return lines;
        }
    };
    let wins = Win::of(proposal.clone()).map(|win| msg!("plan-wins", deed = deed(&win)));
    let mut lines = Vec::new();
    match &advice.purpose {
        Purpose::Most | Purpose::Defend | Purpose::Best { .. } if proposal.wins() => {
            return wins.into_iter().chain(advice.forgone.as_ref().map(forgone)).collect();
        }
        Purpose::Most if proposal.kills() == 0 => return vec![msg!("plan-most-none")],
        Purpose::Most => return vec![msg!("plan-most", count = proposal.kills())],
        Purpose::Best { .. } => return Vec::from_iter(advice.reasons.as_ref().map(why_best)),
        Purpose::Defend => return after_defence(advice, proposal),
        Purpose::Occupy(_) => {}
        Purpose::Kill { cells } => {
            let chance = dice::chances_to_pay(proposal.steps());
            lines.push(msg!("plan-kills", cells = &cells[..], chance = msg!("chances", chance = chance)));
            lines.push(shortness(proposal));
        }
        Purpose::Reach(_) => lines.push(shortness(proposal)),
    }
    lines.extend(fit(advice));
    lines.extend(wins);
    lines
}

pub fn why_best(reasons: &Reasons) -> Message {
    let Reasons { ref outlook, most_kills, chance_before, spare_steps } = *reasons;
    let mut deeds = vec![match outlook.kills {
        0 if most_kills == 0 => msg!("best-finds-no-kill"),
        0 => msg!("best-declines-kills", most = most_kills),
        count if count < most_kills => msg!("best-kills-fewer", count = count, most = most_kills),
        count => msg!("best-kills", count = count),
    }];
    match outlook.reply.chance() {
        chance if chance >= chance_before => {}
        0 => deeds.push(msg!("best-stops-win")),
        chance => deeds.push(msg!("best-lowers-chance", before = chance_before, after = chance)),
    }
    deeds.extend(spare_steps.map(|spare| match spare {
        SpareSteps::Advance => msg!("best-advances"),
        SpareSteps::Regroup => msg!("best-regroups"),
    }));
    let deeds = match deeds.split_last() {
        Some((last, earlier @ [_, ..])) => msg!("best-and", earlier = earlier, last = last.clone()).into(),
        _ => Arg::from(deeds),
    };
    msg!("best-why", deeds = deeds, losses = outlook.mean_losses())
}

fn shortness(proposal: &Proposal) -> Message {
    if proposal.at_least == proposal.steps() {
        msg!("plan-shortest")
    } else {
        msg!("plan-at-least", steps = steps(proposal.at_least))
    }
}

/// Whether the roll pays for it, if there is a roll.
fn fit(advice: &Advice) -> Option<Message> {
    let verdict = msg!(format!("plan-{}", advice.fit()?.id()), steps = steps(advice.budget()?));
    Some(unseen::supposing(&advice.unseen, verdict))
}

fn forgone(most: &Forgone) -> Message {
    match &most.reply {
        Some(reply) => msg!("plan-most-loses", count = most.kills, win = with_odds(reply)),
        None => msg!("plan-most-forgone", count = most.kills),
    }
}

fn after_defence(advice: &Advice, defence: &Proposal) -> Vec<Message> {
    let side = advice.side;
    let mut lines = vec![left_by_defence(side, advice.reply.win.as_ref())];
    let is_contour_seen = advice.unseen.doubts().all(|doubt| doubt != Doubt::Contour(side));
    if is_contour_seen {
        let is_closed = contour::is_closed(&defence.end, side);
        lines.push(msg!(if is_closed { "defence-closed" } else { "defence-open" }, side = side));
    }
    lines
}

pub(super) fn left_by_defence(side: Side, reply: Option<&Win>) -> Message {
    match reply {
        Some(win) => msg!("defence-leaves", win = with_odds(win)),
        None => msg!("defence-safe", side = side.enemy()),
    }
}

/// Why there is no plan, as far as can be seen.
pub fn failure(advice: &Advice, why: &NoPlan) -> Message {
    unseen::supposing(&advice.unseen, no_plan(advice.side, why))
}

fn no_plan(side: Side, why: &NoPlan) -> Message {
    match *why {
        NoPlan::Taken(cell) => msg!("plan-taken", cell = cell),
        NoPlan::TooFewPieces { pieces, targets } => {
            msg!("plan-too-few", side = side, pieces = pieces, targets = targets)
        }
        NoPlan::WalledOff(cell) => msg!("plan-walled-off", cell = cell),
        NoPlan::TooFar(count) => msg!("plan-too-far", steps = steps(count)),
        NoPlan::Unfound(count) if count > LARGEST_BUDGET => msg!("plan-beyond-a-turn", steps = steps(count)),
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
