//! `check --json`, and a file that cannot be read.

use std::collections::BTreeSet;

use serde::Serialize;

use super::parts::{self, Armies, Contours, ViolationJson, WinnerJson};
use crate::error::Error;
use crate::replay::{Failure, Fate, Line, PlayedTurn, Replay};
use crate::rules::kills::pairs::Kill;
use crate::rules::turn::ram::Ram;
use crate::rules::{Aim, Cell, Side};
use crate::scenario::Address;
use crate::words::Lang;

/// The main line, or a variation.
#[derive(Serialize)]
struct LineJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    variation: Option<Address>,
    verdict: &'static str,
    violation: Option<ViolationJson>,
    /// The fouls after which the game went on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    played_on: Vec<ViolationJson>,
    turns: Vec<TurnJson<'a>>,
    winner: Option<WinnerJson>,
    failed: Vec<FailureJson>,
    position: Armies,
    contours: Contours,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    variations: Vec<LineJson<'a>>,
}

#[derive(Serialize)]
struct TurnJson<'a> {
    turn: Address,
    side: Side,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    reset: bool,
    budget: usize,
    steps: usize,
    rams: Vec<RamJson>,
    declined: Vec<Aim>,
    kills: &'a [Kill],
    removed: Vec<Cell>,
    spared: &'a [Cell],
}

#[derive(Serialize)]
struct RamJson {
    #[serde(flatten)]
    aim: Aim,
    length: usize,
    pierced: BTreeSet<Cell>,
    advance: usize,
}

#[derive(Serialize)]
struct FailureJson {
    turn: Address,
    key: &'static str,
    line: usize,
    message: String,
}

fn turn<'a>(PlayedTurn { slot, record, .. }: &'a PlayedTurn) -> TurnJson<'a> {
    let fired = |ram: &Ram| RamJson {
        aim: ram.aim,
        length: ram.body.len(),
        pierced: ram.pierced.iter().copied().collect(),
        advance: ram.entered.len(),
    };
    TurnJson {
        turn: slot.address,
        side: record.side,
        reset: slot.reset.is_some(),
        budget: record.budget,
        steps: record.steps(),
        rams: record.strike.rams.iter().map(fired).collect(),
        declined: record.strike.declined.iter().map(|ram| ram.aim).collect(),
        kills: &record.strike.kills,
        removed: record.strike.removed(),
        spared: &record.strike.spared,
    }
}

fn line<'a>(replay: &Replay, line: &Line<'a>, lang: Lang) -> LineJson<'a> {
    let failures = line.turns.iter().flat_map(|played| played.failures.iter().map(|it| (played.slot.address, it)));
    let failed = |(turn, Failure { key, span, message }): (Address, &Failure)| FailureJson {
        turn,
        key,
        line: span.line,
        message: lang.say(message),
    };
    let violation = |(played, foul): (&PlayedTurn, _)| parts::violation(replay.script(), &played.slot, foul, lang);
    let end = line.last().left();
    LineJson {
        variation: Some(line.address).filter(|&address| address != Address::MAIN),
        verdict: if line.fouls().next().is_none() { "legal" } else { "illegal" },
        violation: line.chief_foul().map(violation),
        played_on: line.fouls().filter(|(played, _)| played.fate == Fate::PlayedOn).map(violation).collect(),
        turns: line.turns.iter().copied().filter(|played| played.fate == Fate::Stood).map(turn).collect(),
        winner: end.victory.as_ref().map(parts::winner),
        failed: failures.map(failed).collect(),
        position: parts::armies(&end.position),
        contours: parts::contours(&end.position),
        variations: Vec::new(),
    }
}

pub fn check(replay: &Replay, lang: Lang) -> String {
    let variations = replay.variations().map(|variation| line(replay, &variation, lang)).collect();
    parts::line(Some(&replay.scenario.name), LineJson { variations, ..line(replay, &replay.main_line(), lang) })
}

#[derive(Serialize)]
struct UnreadableJson {
    verdict: &'static str,
    error: ErrorJson,
}

#[derive(Serialize)]
struct ErrorJson {
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

pub fn unreadable(file: &str, error: &Error, asked: Option<Lang>) -> String {
    let message = error.message(asked.or(error.0.lang).unwrap_or_default());
    let error = ErrorJson { line: error.line(), column: error.column(), message };
    parts::line(Some(file), UnreadableJson { verdict: "unreadable", error })
}
