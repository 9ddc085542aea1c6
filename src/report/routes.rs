//! Threats and plans, with moves that can be pasted into a scenario.

use std::collections::BTreeMap;

use serde::Serialize;

use super::json;
use super::terminal::bold;
use crate::analysis::plan::advice::{Advice, Purpose, RollFit};
use crate::analysis::plan::occupy::NoPlan;
use crate::analysis::plan::wording;
use crate::analysis::threat::{Threat, Threats};
use crate::analysis::verdicts;
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::Orders;
use crate::rules::{Cell, Side};
use crate::scenario::write::print;
use crate::words::Lang;

/// An item of `turns`, its dash `indent` columns in.
fn turn(side: Side, orders: &Orders, indent: usize) -> String {
    format!("{:indent$}- {}\n", "", print::block(&print::turn(side, orders), indent + 2))
}

pub fn threats(threats: &Threats, indent: usize, lang: Lang) -> String {
    let mut ways = threats.sides.iter().map(|(side, threat)| {
        threat.as_ref().filter(|threat| threat.plan.steps > 0).map(|it| turn(*side, &it.orders(), indent))
    });
    let tell = |verdict| bold(&lang.sentence(&verdict)) + "\n" + &ways.next().flatten().unwrap_or_default();
    verdicts::threats(threats).map(tell).collect()
}

#[derive(Serialize)]
pub struct ThreatJson {
    steps: usize,
    roll: Option<usize>,
    chance: usize,
    moves: Vec<Move>,
}

impl ThreatJson {
    pub fn of(&Threat { ref plan, roll, chance }: &Threat) -> Self {
        Self { steps: plan.steps, roll, chance, moves: plan.moves() }
    }
}

pub fn threats_json(file: &str, threats: &[(Side, Option<Threat>)]) -> String {
    let facts = threats.iter().map(|(side, threat)| (side, threat.as_ref().map(ThreatJson::of)));
    json::line(Some(file), BTreeMap::from_iter(facts))
}

/// All but the turn is comments, so that the whole can be pasted.
pub fn plan(advice: &Advice, indent: usize, lang: Lang) -> String {
    let written = advice.found.as_ref().map(|proposal| {
        let cost = format!("  # {}\n", lang.say(&wording::cost(proposal)));
        turn(advice.side, &proposal.orders, indent).replacen('\n', &cost, 1)
    });
    let indent = if written.is_ok() { indent + 2 } else { 0 };
    let comments =
        wording::conclusions(advice).into_iter().map(|line| format!("{:indent$}# {}\n", "", lang.sentence(&line)));
    written.into_iter().chain(comments).collect()
}

#[derive(Serialize)]
struct PlanJson {
    side: Side,
    steps: Option<usize>,
    moves: Option<Vec<Move>>,
    remove: Vec<Cell>,
    rams: Vec<String>,
    at_least: Option<usize>,
    fit: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

pub fn plan_json(file: &str, advice: &Advice, lang: Lang) -> String {
    let Advice { side, ref found, .. } = *advice;
    let strike = found.as_ref().map(|proposal| proposal.record.strike.clone()).unwrap_or_default();
    let (steps, at_least) = match (found, &advice.purpose) {
        (Ok(proposal), Purpose::Most) => (Some(proposal.record.steps()), Some(strike.removed().len())),
        (Ok(proposal), _) => (Some(proposal.record.steps()), Some(proposal.at_least)),
        (Err(NoPlan::TooFar(steps)), _) => (Some(*steps), Some(*steps)),
        (Err(why), _) => (None, why.at_least()),
    };
    let facts = PlanJson {
        side,
        steps,
        moves: found.as_ref().ok().map(|proposal| proposal.orders.moves.clone()),
        remove: strike.removed(),
        rams: strike.rams.iter().map(|ram| print::aim(ram.aim)).collect(),
        at_least,
        fit: advice.fit().map(RollFit::id),
        message: found.as_ref().err().map(|why| lang.say(&wording::no_plan(side, why))),
    };
    json::line(Some(file), facts)
}
