//! `check --json`, and a file that cannot be read.

use std::collections::BTreeSet;

use serde::Serialize;

use super::parts::{self, ViolationJson, WinnerJson};
use super::{Armies, Contours};
use crate::error::Error;
use crate::replay::{Failure, Fate, PlayedTurn, Replay};
use crate::rules::kills::pairs::Kill;
use crate::rules::turn::ram::Ram;
use crate::rules::{Aim, Cell, Side};
use crate::words::Lang;

#[derive(Serialize)]
struct CheckJson<'a> {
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
}

#[derive(Serialize)]
struct TurnJson<'a> {
    turn: usize,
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
    turn: usize,
    key: &'static str,
    line: usize,
    message: String,
}

fn turn(PlayedTurn { number, record, reset, .. }: &PlayedTurn) -> TurnJson<'_> {
    let fired = |ram: &Ram| RamJson {
        aim: ram.aim,
        length: ram.body.len(),
        pierced: ram.pierced.iter().copied().collect(),
        advance: ram.entered.len(),
    };
    TurnJson {
        turn: *number,
        side: record.side,
        reset: reset.is_some(),
        budget: record.budget,
        steps: record.steps(),
        rams: record.strike.rams.iter().map(fired).collect(),
        declined: record.strike.declined.iter().map(|ram| ram.aim).collect(),
        kills: &record.strike.kills,
        removed: record.strike.removed(),
        spared: &record.strike.spared,
    }
}

pub fn check(replay: &Replay, lang: Lang) -> String {
    let (script, history) = (&replay.scenario.script, &replay.history);
    let failed = |&Failure { turn, key, span, ref message }| FailureJson {
        turn,
        key,
        line: span.line,
        message: lang.say(message),
    };
    let violation = |(played, foul): (&PlayedTurn, _)| parts::violation(script, played.number, foul, lang);
    let answer = CheckJson {
        verdict: if history.fouls().next().is_none() { "legal" } else { "illegal" },
        violation: history.chief_foul(script).map(violation),
        played_on: history.fouls().filter(|(played, _)| played.fate == Fate::PlayedOn).map(violation).collect(),
        turns: history.turns.iter().filter(|played| played.fate == Fate::Stood).map(turn).collect(),
        winner: history.end.victory.as_ref().map(parts::winner),
        failed: history.failures.iter().map(failed).collect(),
        position: parts::armies(&history.end.position),
        contours: parts::contours(&history.end.position),
    };
    parts::line(Some(&replay.scenario.name), answer)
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
