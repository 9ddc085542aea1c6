//! The fate of one piece or a castle, and its reasons, as messages.

use super::readings;
use super::voice::Audience;
use crate::analysis::castle::{CastleAccount, Reprieve};
use crate::analysis::explain::{Explanation, Finding};
use crate::rules::kills::pairs::Kill;
use crate::rules::turn::violation::NoPair;
use crate::rules::{Cell, Reading, Rule, Violation};
use crate::scenario::Address;
use crate::words::{Message, msg, phrases};

/// A finding under its permanent id.
pub struct Reason {
    pub id: &'static str,
    pub rule: Option<Rule>,
    pub cells: Vec<Cell>,
    pub message: Message,
}

/// Turn 0 is the one imagined for a file that has none.
pub fn of_piece(explanation: &Explanation, turn: Address) -> Message {
    let side = explanation.colour.side();
    let when = msg!("why-when", turn = turn, side = if explanation.is_movers { side } else { side.enemy() });
    let id = match (explanation.is_movers, explanation.falls) {
        (true, _) => "why-movers",
        (_, true) if explanation.findings.contains(&Finding::Unsettled) => "why-gone",
        (_, true) => "why-falls",
        _ if explanation.findings.contains(&Finding::RemovalStands) => "why-falls",
        _ => "why-stands",
    };
    msg!(id, when = when, piece = explanation.colour, cell = explanation.cell)
}

pub fn of_castle(account: &CastleAccount, turn: Address) -> Message {
    let id = if account.is_taken { "why-castle-taken" } else { "why-castle-holds" };
    msg!(id, side = account.owner, turn = turn)
}

fn reason(cell: Cell, finding: &Finding, audience: Audience) -> Reason {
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
            ("no-ram", Some(violation.rule()), vec![aim.head], phrases::no_ram(*aim, violation))
        }
        Finding::HeldAtEnds(held) => {
            ("held-at-ends", Some(Rule::PairKill), held.ends.to_vec(), phrases::held_at_ends(held.line, held.ends))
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
            let inner = reason(cell, why, audience);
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
        Finding::RemovalStands => ("removal-stands", None, Vec::new(), msg!("why-removal-stands")),
        Finding::Unsettled => ("unsettled", None, Vec::new(), msg!("turn-is-open")),
        Finding::Pass => ("pass", Some(Rule::Pass), Vec::new(), msg!("why-pass")),
        Finding::Stopped(violation) => (
            "illegal",
            Some(violation.rule()),
            Vec::from_iter(violation.cell()),
            msg!("why-stopped", reason = phrases::violation(violation)),
        ),
        &Finding::Otherwise { reading, choice, falls } => {
            let id = if falls { "why-otherwise-falls" } else { "why-otherwise-stands" };
            ("other-reading", None, Vec::new(), otherwise(id, reading, choice, audience))
        }
    };
    Reason { id, rule, cells, message }
}

/// The message `id` about what another reading would do. The page's form of it tells the reading in words.
fn otherwise(id: &str, reading: Reading, choice: usize, audience: Audience) -> Message {
    match audience {
        Audience::Terminal => msg!(id.to_owned(), reading = reading.id(), value = reading.values()[choice]),
        Audience::Page => msg!(format!("{id}-on-page"), answer = readings::answer(reading, choice)),
    }
}

pub fn reasons(explanation: &Explanation, audience: Audience) -> impl Iterator<Item = Reason> {
    explanation.findings.iter().map(move |finding| {
        let mut told = reason(explanation.cell, finding, audience);
        if let Finding::Stopped(violation) = finding
            && explanation.findings.iter().any(|other| is_reason_for(violation, other, explanation.cell))
        {
            told.message = msg!("why-stopped-for-this");
        }
        told
    })
}

/// Whether a finding about the piece on `cell` says just what the broken rule does.
fn is_reason_for(broken: &Violation, finding: &Finding, cell: Cell) -> bool {
    match (finding, broken) {
        (Finding::NoPair(_), Violation::PairKill { cell: refused, .. }) => *refused == cell,
        (Finding::NoRam { violation, .. }, _) => violation == broken,
        (Finding::Neighbour { cell, why }, _) => is_reason_for(broken, why, *cell),
        _ => false,
    }
}

pub fn castle_reasons(account: &CastleAccount, audience: Audience) -> impl Iterator<Item = Reason> {
    let reason = |id, rule, cells: &[Cell], message| Reason { id, rule, cells: cells.to_vec(), message };
    let siege = &account.siege;
    let count = msg!("why-castle-count", besiegers = siege.besiegers.len(), struck = siege.struck.len());
    let mut reasons = vec![reason("siege", Some(Rule::Castle), &siege.besiegers, count)];
    for &(cell, ref enemies) in account.cells.iter().filter(|_| !siege.besiegers.is_empty()) {
        let (id, message) = match enemies[..] {
            [] => ("no-attackers", msg!("why-castle-cell-free", cell = cell)),
            [enemy] => ("one-attacker", msg!("why-castle-cell-one", cell = cell, attacker = enemy)),
            [a, b, ..] => ("struck", msg!("why-castle-cell-struck", cell = cell, a = a, b = b)),
        };
        reasons.push(reason(id, None, &[&[cell], &enemies[..]].concat(), message));
    }
    if let cells @ [_, ..] = &account.completing[..] {
        reasons.push(reason("one-short", None, cells, msg!("miss-one-short", cells = cells)));
    }
    reasons.extend(account.reprieve.as_ref().map(|reprieve| match reprieve {
        Reprieve::NoTurn | Reprieve::OwnTurn => {
            reason("safe-this-turn", Some(Rule::Castle), &[], msg!("why-castle-waits", side = account.owner.enemy()))
        }
        Reprieve::Pass => reason("pass", Some(Rule::Pass), &[], msg!("why-castle-pass")),
        Reprieve::Foul(violation) => reason("illegal", Some(violation.rule()), &[], phrases::plain_foul(violation)),
    }));
    if let Some(choice) = account.otherwise {
        let id = if account.is_taken { "why-castle-would-hold" } else { "why-castle-would-fall" };
        reasons.push(reason("other-reading", None, &[], otherwise(id, Reading::Castle, choice, audience)));
    }
    reasons.into_iter()
}
