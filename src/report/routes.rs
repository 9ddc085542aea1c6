//! Threats and plans, with moves that can be pasted into a scenario.

use std::collections::BTreeMap;

use serde::Serialize;

use super::json;
use super::terminal::bold;
use crate::analysis::plan::{NoPlan, Plan};
use crate::analysis::threat::Threat;
use crate::analysis::verdicts;
use crate::rules::table::route;
use crate::rules::turn::dice;
use crate::rules::turn::moves::Move;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Board, Cell, Side};
use crate::scenario::write::print;
use crate::words::{Lang, Message, msg};

fn moves(plan: &Plan) -> Vec<Move> {
    plan.ways.iter().map(|way| Move::Legs(route::corners(way))).collect()
}

/// An item of `turns`, its dash `indent` columns in.
fn turn(side: Side, plan: &Plan, remove: Choice<Cell>, indent: usize) -> String {
    let orders = Orders { moves: moves(plan), remove, ..Orders::default() };
    format!("{:indent$}- {}\n", "", print::block(&print::turn(side, &orders), indent + 2))
}

pub fn threats(board: &Board, threats: &[(Side, Option<Threat>)], indent: usize, lang: Lang) -> String {
    let tell = |(side, threat): &(Side, Option<Threat>)| {
        let way = threat.as_ref().filter(|threat| threat.plan.steps > 0);
        let way = way.map(|threat| turn(*side, &threat.plan, Choice::Listed(Vec::new()), indent));
        bold(&lang.sentence(&verdicts::threat(board, *side, threat.as_ref()))) + "\n" + &way.unwrap_or_default()
    };
    threats.iter().map(tell).collect()
}

#[derive(Serialize)]
struct ThreatJson {
    steps: usize,
    roll: Option<usize>,
    chance: usize,
    moves: Vec<Move>,
}

pub fn threats_json(file: &str, threats: &[(Side, Option<Threat>)]) -> String {
    let facts = |&Threat { ref plan, roll, chance }: &Threat| ThreatJson {
        steps: plan.steps,
        roll,
        chance,
        moves: moves(plan),
    };
    json::line(Some(file), BTreeMap::from_iter(threats.iter().map(|(side, threat)| (side, threat.as_ref().map(facts)))))
}

pub fn plan(side: Side, plan: &Plan, indent: usize, lang: Lang) -> String {
    let cost = msg!(
        "turn-no-roll",
        steps = msg!("steps", steps = plan.steps),
        sum = dice::lowest_sum(plan.steps).unwrap_or_default()
    );
    turn(side, plan, Choice::All, indent).replacen('\n', &format!("  # {}\n", lang.say(&cost)), 1)
}

pub fn no_plan(side: Side, why: &NoPlan) -> Message {
    match *why {
        NoPlan::Taken(cell) => msg!("plan-taken", cell = cell),
        NoPlan::TooFewPieces { pieces, targets } => {
            msg!("plan-too-few", side = side, pieces = pieces, targets = targets)
        }
        NoPlan::WalledOff(cell) => msg!("plan-walled-off", cell = cell),
        NoPlan::TooFar(steps) => msg!("plan-too-far", steps = msg!("steps", steps = steps)),
    }
}

#[derive(Serialize)]
struct PlanJson {
    steps: Option<usize>,
    moves: Option<Vec<Move>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<String>,
}

pub fn plan_json(file: &str, side: Side, plan: &Result<Plan, NoPlan>, lang: Lang) -> String {
    let steps = match plan {
        Ok(Plan { steps, .. }) | Err(NoPlan::TooFar(steps)) => Some(*steps),
        Err(_) => None,
    };
    let message = plan.as_ref().err().map(|why| lang.say(&no_plan(side, why)));
    json::line(Some(file), PlanJson { steps, moves: plan.as_ref().ok().map(moves), message })
}
