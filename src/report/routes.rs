//! Threats and plans, with moves that can be pasted into a scenario.

use serde_json::{Value, json};

use super::{bold, json, wrapped};
use crate::analysis::plan::{NoPlan, Plan};
use crate::analysis::threat::Threat;
use crate::analysis::verdicts;
use crate::rules::{Board, Side, dice};
use crate::scenario::notation::write_way;
use crate::words::{Lang, Message, msg};

fn moves(plan: &Plan) -> Vec<String> {
    plan.ways.iter().map(|way| write_way(way)).collect()
}

/// An item of `turns`, its dash `indent` columns in.
fn turn(side: Side, plan: &Plan, indent: usize) -> String {
    let list = format!("{}]", moves(plan).join(", "));
    format!("{:indent$}- side: {}\n", "", side.id()) + &wrapped(&format!("{:indent$}  moves: [", ""), list.split(' '))
}

pub fn threats(board: &Board, threats: &[(Side, Option<Threat>)], indent: usize, lang: Lang) -> String {
    let tell = |(side, threat): &(Side, Option<Threat>)| {
        let way = threat.as_ref().filter(|threat| threat.plan.steps > 0);
        let way = way.map(|threat| turn(*side, &threat.plan, indent) + &format!("{:indent$}  remove: none\n", ""));
        bold(&lang.sentence(&verdicts::threat(board, *side, threat.as_ref()))) + "\n" + &way.unwrap_or_default()
    };
    threats.iter().map(tell).collect()
}

pub fn threats_json(file: &str, threats: &[(Side, Option<Threat>)]) -> Value {
    let mut answer = json!({"format": json::FORMAT, "file": file});
    for (side, threat) in threats {
        let facts = |threat: &Threat| json!({"steps": threat.plan.steps, "roll": threat.roll, "chance": threat.chance, "moves": moves(&threat.plan)});
        answer[side.id()] = threat.as_ref().map(facts).into();
    }
    answer
}

pub fn plan(side: Side, plan: &Plan, indent: usize, lang: Lang) -> String {
    let cost = msg!(
        "turn-no-roll",
        steps = msg!("steps", steps = plan.steps),
        sum = dice::lowest_sum(plan.steps).unwrap_or_default()
    );
    turn(side, plan, indent).replacen('\n', &format!("  # {}\n", lang.say(&cost)), 1)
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

pub fn plan_json(file: &str, side: Side, plan: &Result<Plan, NoPlan>, lang: Lang) -> Value {
    match plan {
        Ok(plan) => json!({"format": json::FORMAT, "file": file, "steps": plan.steps, "moves": moves(plan)}),
        Err(why) => {
            let steps = if let NoPlan::TooFar(steps) = why { Some(steps) } else { None };
            json!({"format": json::FORMAT, "file": file, "steps": steps, "moves": null, "message": lang.say(&no_plan(side, why))})
        }
    }
}
