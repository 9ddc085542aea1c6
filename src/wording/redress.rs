//! What else is wrong in an illegal turn, which pieces go back, and what stands.

use super::remarks;
use super::voice::Voice;
use crate::analysis::redress::{Redress, Undone};
use crate::rules::turn::moves::Walk;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Violation};
use crate::words::{Message, joined, msg, phrases};

/// Further broken rules than these are only named by their cells.
const MOST_REASONS: usize = 4;

/// All but the `first` broken rule, which has been told.
pub fn other_faults(redress: &Redress, first: &Violation, voice: Voice) -> Vec<Message> {
    let mut told = vec![first];
    let mut lines = Vec::new();
    let mut untold: Vec<Cell> = Vec::new();
    for fault in &redress.faults {
        let is_overspent = |violation: &Violation| matches!(violation, Violation::Budget { .. });
        if told
            .iter()
            .any(|&known| *known == fault.violation || (is_overspent(known) && is_overspent(&fault.violation)))
        {
            continue;
        }
        if lines.len() < MOST_REASONS {
            told.push(&fault.violation);
            lines.push(remarks::further_foul(&fault.violation, voice));
        } else {
            untold.push(fault.cell);
        }
    }
    if !untold.is_empty() {
        lines.push(msg!("redress-more-faults", cells = untold));
    }
    lines.extend(redress.near_rams.iter().map(|(aim, violation)| phrases::no_ram(*aim, violation)));
    lines
}

/// "6×6 + 7 = 43": a march is its pieces times its distance.
pub fn sum(moves: &[Vec<Walk>]) -> String {
    let term = |walks: &Vec<Walk>| match &walks[..] {
        [only] => only.steps().to_string(),
        walks => format!("{}×{}", walks.len(), walks[0].steps()),
    };
    let terms: Vec<String> = moves.iter().map(term).collect();
    format!("{} = {}", terms.join(" + "), moves.iter().flatten().map(Walk::steps).sum::<usize>())
}

/// How the table is put right. `record` is the illegal turn.
pub fn remedy(redress: &Redress, record: &TurnRecord) -> Vec<Message> {
    let mut lines = Vec::new();
    if !redress.overspent.is_empty() {
        let steps: usize = redress.overspent.iter().flatten().map(Walk::steps).sum();
        let count =
            msg!("redress-count", sum = sum(&redress.overspent), budget = record.budget, over = steps - record.budget);
        lines.push(if redress.rest.is_some() { count } else { msg!("redress-count-of-found", count = count) });
    }
    let Some(rest) = &redress.rest else {
        lines.push(if redress.is_cut { msg!("redress-cut") } else { msg!("redress-nothing-stands") });
        lines.extend(returned(redress));
        return lines;
    };
    if !redress.undone.is_empty() {
        let way = |&Undone { origin, place }: &Undone| msg!("redress-way-back", from = place, to = origin);
        let ways: Vec<Message> = redress.undone.iter().map(way).collect();
        lines.push(msg!("redress-undone", count = ways.len(), ways = ways));
    }
    if !redress.overspent.is_empty() && rest.steps() < rest.budget {
        lines.push(msg!("redress-steps-left", steps = msg!("steps", steps = rest.budget - rest.steps())));
    }
    lines.extend(returned(redress));
    lines.extend(what_stands(redress, rest));
    if !redress.unjudged.is_empty() {
        lines.push(msg!("redress-unjudged", cells = &redress.unjudged[..]));
    }
    lines
}

/// It is too late to put right a turn after which the players went on.
pub fn in_hindsight(redress: &Redress) -> Option<Message> {
    let cells = &redress.returned[..];
    (!cells.is_empty()).then(|| msg!("redress-should-have-stayed", cells = cells))
}

fn returned(redress: &Redress) -> Option<Message> {
    let cells = &redress.returned[..];
    (!cells.is_empty()).then(|| msg!("redress-returned", count = cells.len(), cells = cells))
}

fn what_stands(redress: &Redress, rest: &TurnRecord) -> Vec<Message> {
    let strike = &rest.strike;
    let mut lines = Vec::new();
    let is_refused =
        |violation: &Violation| violation.aim().filter(|&aim| strike.rams.iter().all(|ram| ram.aim != aim));
    let mut refused: Vec<_> = redress.faults.iter().filter_map(|fault| is_refused(&fault.violation)).collect();
    refused.sort();
    refused.dedup();
    lines.extend(refused.into_iter().map(|aim| msg!("redress-line-stays", cell = aim.head)));
    if redress.faults.iter().any(|fault| matches!(fault.violation, Violation::OneKillEach { .. })) {
        lines.push(msg!("redress-mover-chooses"));
    }
    let mut lawful = Vec::new();
    for ram in &strike.rams {
        let head = ram.body_after(ram.entered.len())[0];
        lawful.push(msg!("redress-ram", head = ram.aim.head, pierced = &ram.pierced[..], cell = head));
    }
    let victims: Vec<Cell> = strike.kills.iter().map(|kill| kill.victim).collect();
    if !victims.is_empty() {
        lawful.push(msg!("redress-kills", count = victims.len(), cells = victims));
    }
    if !lawful.is_empty() {
        lines.push(msg!("redress-stands", what = joined("as-well", lawful)));
    } else if rest.moves.is_empty() {
        lines.push(msg!("redress-nobody-falls"));
    } else if redress.undone.is_empty() {
        lines.push(msg!("redress-moves-stand"));
    } else {
        lines.push(msg!("redress-other-moves-stand"));
    }
    lines.extend(rest.victory.as_ref().map(phrases::victory));
    lines
}
