//! `dispute --json`.

use std::collections::BTreeSet;

use serde::Serialize;

use super::parts::{self, Armies, ViolationJson, WinnerJson};
use crate::analysis::dispute::{Dispute, Outcome};
use crate::analysis::redress::Redress;
use crate::replay::course::Slot;
use crate::rules::turn::record::Foul;
use crate::rules::{Cell, Reading, Readings, Rule};
use crate::scenario::{Address, Scenario};
use crate::wording::{unseen, unsure};
use crate::words::Lang;

#[derive(Serialize)]
struct DisputeJson<'a> {
    matters: &'a [Reading],
    first_difference: Option<Address>,
    outcomes: Vec<OutcomeJson>,
    rests_on: &'a BTreeSet<Rule>,
    unseen: Vec<Cell>,
    unsure: BTreeSet<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    played_on: Vec<ViolationJson>,
}

#[derive(Serialize)]
struct OutcomeJson {
    /// Each in the order of `matters`.
    readings: Vec<serde_json::Map<String, serde_json::Value>>,
    verdict: &'static str,
    violation: Option<ViolationJson>,
    faults: Vec<FaultJson>,
    lawful: Vec<Cell>,
    removed: Vec<Vec<Cell>>,
    winner: Option<WinnerJson>,
    position: Option<Armies>,
    unseen: Vec<Cell>,
    unsure: BTreeSet<Cell>,
}

#[derive(Serialize)]
struct FaultJson {
    cell: Cell,
    rule: Rule,
}

fn faults(dispute: &Dispute, outcome: &Outcome) -> Vec<FaultJson> {
    let redress = judged_foul(dispute, outcome).and_then(|(slot, _)| outcome.redress(slot));
    redress.iter().flat_map(|redress| redress.broken_rules()).map(|(cell, rule)| FaultJson { cell, rule }).collect()
}

/// The removals that stand: of the turn with the foul, or else of the last.
fn lawful(dispute: &Dispute, outcome: &Outcome) -> Vec<Cell> {
    let standing = match judged_foul(dispute, outcome) {
        Some((slot, _)) => outcome.redress(slot).map(Redress::lawful),
        None => outcome.turns.last().filter(|_| outcome.undecided.is_none()).map(|(_, record)| record.strike.removed()),
    };
    standing.unwrap_or_default()
}

fn judged_foul<'a>(dispute: &Dispute, outcome: &'a Outcome) -> Option<(&'a Slot<'a>, &'a Foul)> {
    outcome.fouls().find(|(slot, _)| dispute.turn.is_none_or(|asked| asked.address == slot.address))
}

fn verdict(dispute: &Dispute, outcome: &Outcome) -> &'static str {
    match judged_foul(dispute, outcome) {
        _ if outcome.undecided.is_some() => "undecided",
        Some((slot, foul)) if outcome.is_in_doubt(slot, foul) => "unknown",
        Some(_) => "illegal",
        None if !dispute.has_turn() => "unknown",
        None => "legal",
    }
}

pub fn dispute(scenario: &Scenario, dispute: &Dispute, lang: Lang) -> String {
    let answers = |readings: Readings| {
        dispute.matters.iter().map(|&reading| (reading.id().to_owned(), readings.value(reading).into())).collect()
    };
    let violation = |outcome: &Outcome| {
        judged_foul(dispute, outcome).map(|(slot, foul)| {
            let mut facts = parts::violation(&scenario.script, slot, foul, lang);
            if let Some(doubt) = outcome.unseen_behind(slot, foul) {
                facts.message = lang.say(&unseen::doubt(&outcome.unseen, doubt));
            } else if outcome.is_in_doubt(slot, foul) {
                facts.message = lang.say(&unsure::seeming(&foul.violation));
            }
            facts
        })
    };
    let outcome = |outcome: &Outcome| OutcomeJson {
        readings: dispute.relevant_combinations(&outcome.combinations).into_iter().map(answers).collect(),
        verdict: verdict(dispute, outcome),
        violation: violation(outcome),
        faults: faults(dispute, outcome),
        lawful: lawful(dispute, outcome),
        removed: outcome.removed(),
        winner: outcome.victory().map(parts::winner),
        position: outcome.undecided.is_none().then(|| parts::armies(&outcome.end.position)),
        unseen: outcome.unseen.cells(),
        unsure: outcome.unsure.cells.iter().map(|&(_, cell)| cell).collect(),
    };
    let outcomes = dispute.outcomes.iter().map(outcome).collect();
    parts::line(
        Some(&scenario.name),
        DisputeJson {
            matters: &dispute.matters,
            first_difference: dispute.first_difference(),
            outcomes,
            rests_on: &dispute.rests_on,
            unseen: dispute.unseen().cells(),
            unsure: dispute.unsure().into_iter().map(|(_, cell)| cell).collect(),
            played_on: dispute
                .played_on()
                .map(|(slot, foul)| parts::violation(&scenario.script, slot, foul, lang))
                .collect(),
        },
    )
}
