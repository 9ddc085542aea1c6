//! `dispute --json`.

use std::collections::BTreeSet;

use serde::Serialize;

use super::parts::{self, Armies, ViolationJson, WinnerJson};
use crate::analysis::dispute::{Dispute, Outcome};
use crate::replay::course::Slot;
use crate::rules::turn::record::Foul;
use crate::rules::{Cell, Reading, Readings, Rule};
use crate::scenario::{Address, Scenario};
use crate::wording::unseen;
use crate::words::Lang;

#[derive(Serialize)]
struct DisputeJson<'a> {
    matters: &'a [Reading],
    first_difference: Option<Address>,
    outcomes: Vec<OutcomeJson>,
    rests_on: &'a BTreeSet<Rule>,
    unseen: Vec<Cell>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    played_on: Vec<ViolationJson>,
}

#[derive(Serialize)]
struct OutcomeJson {
    /// Each in the order of `matters`.
    readings: Vec<serde_json::Map<String, serde_json::Value>>,
    verdict: &'static str,
    violation: Option<ViolationJson>,
    removed: Vec<Vec<Cell>>,
    winner: Option<WinnerJson>,
    position: Option<Armies>,
    unseen: Vec<Cell>,
}

fn judged_foul<'a>(dispute: &Dispute, outcome: &'a Outcome) -> Option<(&'a Slot<'a>, &'a Foul)> {
    outcome.fouls().find(|(slot, _)| dispute.turn.is_none_or(|asked| asked.address == slot.address))
}

fn verdict(dispute: &Dispute, outcome: &Outcome) -> &'static str {
    match judged_foul(dispute, outcome) {
        _ if outcome.undecided.is_some() => "undecided",
        Some((_, foul)) if outcome.unseen.behind(&foul.violation).is_some() => "unknown",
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
            if let Some(doubt) = outcome.unseen.behind(&foul.violation) {
                facts.message = lang.say(&unseen::doubt(&outcome.unseen, doubt));
            }
            facts
        })
    };
    let outcome = |outcome: &Outcome| OutcomeJson {
        readings: dispute.relevant_combinations(&outcome.combinations).into_iter().map(answers).collect(),
        verdict: verdict(dispute, outcome),
        violation: violation(outcome),
        removed: outcome.removed(),
        winner: outcome.victory().map(parts::winner),
        position: outcome.undecided.is_none().then(|| parts::armies(&outcome.end.position)),
        unseen: outcome.unseen.cells(),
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
            played_on: dispute
                .played_on()
                .map(|(slot, foul)| parts::violation(&scenario.script, slot, foul, lang))
                .collect(),
        },
    )
}
