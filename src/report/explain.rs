//! One piece's fate, with the reasons.

use serde::Serialize;

use super::json;
use super::terminal::{bold, paragraph};
use crate::analysis::explain::{Explanation, Finding};
use crate::rules::kills::pairs::Kill;
use crate::rules::turn::violation::NoPair;
use crate::rules::{Cell, Colour, Rule, Violation};
use crate::words::{Lang, Message, msg, phrases};

/// A finding under its permanent id.
#[derive(Serialize)]
struct Reason<Words = Message> {
    #[serde(rename = "reason")]
    id: &'static str,
    rule: Option<Rule>,
    cells: Vec<Cell>,
    message: Words,
}

fn reason(cell: Cell, finding: &Finding) -> Reason {
    let (id, rule, cells, message) = match finding {
        &Finding::Moved { from, to } => ("moved", None, vec![from, to], msg!("why-moved", from = from, to = to)),
        Finding::Pierced(ram) => {
            let message = msg!("why-pierced", aim = ram.aim, length = ram.body.len(), depth = ram.pierced.len());
            ("pierced", Some(Rule::RamLength), vec![ram.aim.head], message)
        }
        &Finding::Killed { kill: Kill { by: [a, b], .. }, beside_ram } => match beside_ram {
            true => {
                ("killed", Some(Rule::RamFlank), vec![a, b], msg!("why-killed-after-ram", cell = cell, a = a, b = b))
            }
            false => ("killed", Some(Rule::PairKill), vec![a, b], msg!("why-killed", cell = cell, a = a, b = b)),
        },
        Finding::NoPair(why) => {
            let (id, cells) = match why {
                NoPair::CornerOnly(pair) => ("corner-only", pair.to_vec()),
                NoPair::TooFew { attacker: Some(attacker), .. } => ("one-attacker", vec![*attacker]),
                NoPair::TooFew { diagonal, .. } if !diagonal.is_empty() => ("diagonal-only", diagonal.clone()),
                _ => ("no-attackers", Vec::new()),
            };
            (id, Some(Rule::PairKill), cells, phrases::no_pair(cell, why))
        }
        Finding::AttackersBusy { attackers, kills } => {
            let message = msg!(
                "why-busy",
                cell = cell,
                attackers = &attackers[..],
                kills = kills.iter().map(phrases::kill).collect::<Vec<Message>>()
            );
            ("attacker-busy", Some(Rule::OneKillEach), kills.iter().map(|kill| kill.victim).collect(), message)
        }
        Finding::SparedByChoice { attackers } => (
            "spared",
            Some(Rule::Removal),
            attackers.clone(),
            msg!("why-spared", cell = cell, attackers = &attackers[..]),
        ),
        Finding::RamDeclined { ram, overlaps: None } => (
            "ram-declined",
            Some(Rule::RamChoice),
            vec![ram.aim.head],
            msg!("why-declined", aim = ram.aim, length = ram.body.len()),
        ),
        &Finding::RamDeclined { ref ram, overlaps: Some(other) } => (
            "ram-overlap",
            Some(Rule::RamOverlap),
            vec![ram.aim.head],
            msg!("why-overlap", aim = ram.aim, other = other),
        ),
        Finding::NoRam { aim, violation } => {
            let why = match *violation {
                Violation::RamLength { length, needed, depth, .. } => {
                    msg!("why-ram-short", length = length, needed = needed, depth = depth, short = needed - length)
                }
                _ => phrases::violation(violation),
            };
            ("no-ram", Some(violation.rule()), vec![aim.head], msg!("why-no-ram", aim = *aim, reason = why))
        }
        Finding::BehindRam(ram) => (
            "behind-ram",
            Some(Rule::RamLength),
            vec![ram.aim.head],
            msg!("why-behind-ram", aim = ram.aim, length = ram.body.len()),
        ),
        Finding::InRam(ram) => {
            let message = msg!(
                "why-in-ram",
                aim = ram.aim,
                length = ram.body.len(),
                pierced = &ram.pierced[..],
                advance = ram.entered.len()
            );
            ("in-ram", Some(Rule::RamAdvance), ram.pierced.clone(), message)
        }
        &Finding::Kills(Kill { victim, by: [a, b] }) => {
            ("kills", Some(Rule::PairKill), vec![victim], msg!("why-kills", victim = victim, a = a, b = b))
        }
        &Finding::Neighbour { cell, ref why } => {
            let inner = reason(cell, why);
            ("neighbour", inner.rule, vec![cell], msg!("why-neighbour", reason = inner.message))
        }
        Finding::SafeUntilTheirTurn(enemies) => {
            ("safe-this-turn", Some(Rule::PairKill), enemies.clone(), msg!("why-safe", enemies = &enemies[..]))
        }
        Finding::Besieges { siege, wins } => {
            let id = if *wins { "why-takes-castle" } else { "why-besieges" };
            (
                "besieges",
                Some(Rule::Castle),
                siege.struck.clone(),
                msg!(id, besiegers = siege.besiegers.len(), struck = siege.struck.len()),
            )
        }
        Finding::NoContact => ("no-contact", None, Vec::new(), msg!("why-no-contact")),
        Finding::Pass => ("pass", Some(Rule::Pass), Vec::new(), msg!("why-pass")),
        Finding::Stopped(violation) => (
            "illegal",
            Some(violation.rule()),
            Vec::from_iter(violation.cell()),
            msg!("why-stopped", reason = phrases::violation(violation)),
        ),
        &Finding::Otherwise { reading, value, falls } => {
            let id = if falls { "why-otherwise-falls" } else { "why-otherwise-stands" };
            ("other-reading", None, Vec::new(), msg!(id, reading = reading.id(), value = value))
        }
    };
    Reason { id, rule, cells, message }
}

fn reasons(explanation: &Explanation) -> impl Iterator<Item = Reason> {
    explanation.findings.iter().map(|finding| reason(explanation.cell, finding))
}

/// Turn 0 is the one imagined for a file that has none.
pub fn text(explanation: &Explanation, turn: usize, lang: Lang) -> String {
    let side = explanation.colour.side();
    let when = msg!("why-when", turn = turn, side = if explanation.is_movers { side } else { side.enemy() });
    let id = match (explanation.is_movers, explanation.falls) {
        (true, _) => "why-movers",
        (_, true) => "why-falls",
        _ => "why-stands",
    };
    let lead = msg!(id, when = when, piece = explanation.colour, cell = explanation.cell);
    let line = |Reason { rule, message, .. }: Reason| {
        paragraph(
            "  - ",
            &(lang.sentence(&message) + &rule.map(|rule| format!(" [{}]", rule.id())).unwrap_or_default()),
        )
    };
    bold(&lang.sentence(&lead)) + "\n" + &reasons(explanation).map(line).collect::<String>()
}

#[derive(Serialize)]
struct ExplanationJson {
    turn: usize,
    cell: Cell,
    colour: Colour,
    mover: bool,
    removed: bool,
    reasons: Vec<Reason<String>>,
}

pub fn json(file: &str, explanation: &Explanation, turn: usize, lang: Lang) -> String {
    let said = |Reason { id, rule, mut cells, message }: Reason| {
        cells.sort();
        Reason { id, rule, cells, message: lang.sentence(&message) }
    };
    let &Explanation { cell, colour, is_movers: mover, falls: removed, .. } = explanation;
    json::line(
        Some(file),
        ExplanationJson { turn, cell, colour, mover, removed, reasons: reasons(explanation).map(said).collect() },
    )
}
