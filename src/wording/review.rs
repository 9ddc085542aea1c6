//! What a review says of a turn, and of a whole game.

use super::plans::{self, deed, steps, with_odds};
use crate::analysis::player::outlook::Outlook;
use crate::analysis::review::judgement::{Cost, Fault, Judgement};
use crate::analysis::review::missed::MissedChance;
use crate::analysis::review::point::Point;
use crate::analysis::review::turn::{Best, Defence, ReviewFinding, TurnReview};
use crate::rules::{BySide, Readings, Side};
use crate::words::{Message, joined, msg};

pub fn judgement(judgement: Judgement) -> Message {
    msg!(format!("judgement-{}", judgement.id()))
}

/// The mark, and what the turn costs.
pub fn fault(fault: Fault) -> Message {
    let mark = judgement(fault.judgement);
    match fault.cost {
        Cost::Win => msg!("fault-win", mark = mark),
        Cost::Chances(count) => msg!("fault-chances", mark = mark, count = count),
        Cost::Pieces(count) => msg!("fault-pieces", mark = mark, count = count),
    }
}

/// What a turn kills and stands to lose, to follow "it".
fn balance(outlook: &Outlook) -> Message {
    msg!("outlook", kills = outlook.kills, losses = outlook.mean_losses())
}

pub fn as_played(turn: &TurnReview) -> Message {
    match turn.played.record.victory {
        Some(_) => msg!("review-wins"),
        None => msg!("review-as-played", outlook = balance(&turn.outlook)),
    }
}

/// For a turn that has no mark.
pub fn no_better(best: &Best) -> Message {
    msg!("review-no-better", outlook = balance(&best.outlook))
}

fn better(turn: &TurnReview, best: &Best) -> Message {
    let better = msg!("review-better", steps = steps(best.turn.steps()), outlook = balance(&best.outlook));
    match &best.outlook.reply.win {
        Some(win) => msg!("review-better-leaves", better = better, chance = msg!("chances", chance = win.chance())),
        None if turn.outlook.reply.win.is_some() => msg!("review-better-safe", better = better),
        None => better,
    }
}

pub fn finding(turn: &TurnReview, finding: ReviewFinding) -> Message {
    let record = &turn.played.record;
    match finding {
        ReviewFinding::MissedWin(win) => msg!("review-missed-win", deed = deed(win), budget = turn.budget),
        ReviewFinding::Better(best) => better(turn, best),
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

/// What could have been played in place of a turn that handed over a win.
pub fn defence(defence: Option<&Defence>) -> Message {
    let Some(Defence { turn, reply }) = defence else { return msg!("review-no-defence") };
    if turn.wins() {
        return msg!("review-win-instead");
    }
    let left = plans::left_by_defence(turn.record.side, reply.as_ref());
    msg!("review-defence", steps = steps(turn.steps()), left = left)
}

pub fn armies(sizes: BySide<usize>) -> Vec<Message> {
    sizes.iter().map(|(side, &count)| msg!("review-army", side = side, count = count)).collect()
}

/// The sizes of the armies before the first of these turns and after the last.
pub fn course_of_armies(points: &[Point]) -> Option<Message> {
    let first = points.first()?;
    let last = points.last()?;
    let before = msg!("review-armies-before", turn = first.turn, armies = armies(first.before));
    let after = msg!("review-armies-after", turn = last.turn, armies = armies(last.after));
    Some(msg!("review-armies", before = before, after = after))
}

/// How many marks of each kind a side has.
pub fn tally(points: &[Point], side: Side) -> Message {
    let faults = Vec::from_iter(points.iter().filter(|point| point.side == side).filter_map(|point| point.fault));
    let counted = |judgement: Judgement| {
        let count = faults.iter().filter(|fault| fault.judgement == judgement).count();
        (count > 0).then(|| msg!(format!("count-{}", judgement.id()), count = count))
    };
    let counts: Vec<Message> = Judgement::ALL.into_iter().rev().filter_map(counted).collect();
    if counts.is_empty() {
        msg!("review-no-marks", side = side)
    } else {
        msg!("review-marks", side = side, counts = counts)
    }
}

/// The question of an exercise. It asks for all that the aim will, and for no more.
pub fn task(chance: &MissedChance) -> Message {
    let count = chance.answer.kills();
    match chance.defends {
        _ if chance.answer.wins() => msg!("missed-ask-win"),
        true if count == 0 => msg!("missed-ask-defend"),
        true => msg!("missed-ask-both", count = count),
        false => msg!("missed-ask-kill", count = count),
    }
}

/// A learner has to be told of readings that are not the usual ones.
pub fn house_rule(readings: Readings) -> Option<Message> {
    let unusual = readings.differences(Readings::default());
    let answers = Vec::from_iter(unusual.into_iter().map(|it| super::readings::answer(it, readings.choice(it))));
    (!answers.is_empty()).then(|| msg!("missed-house-rule", answers = joined("as-well", answers)))
}
