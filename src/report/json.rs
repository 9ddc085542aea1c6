//! The JSON of `check` and `dispute`, and the parts that other commands share.

use serde_json::{Map, Value, json};

use crate::analysis::dispute::{Dispute, Outcome};
use crate::replay::{Failure, Fate, PlayedTurn, place_of};
use crate::rules::ram::Ram;
use crate::rules::turn::Foul;
use crate::rules::victory::Victory;
use crate::rules::{Cell, Colour, Position, Readings, Side, contour};
use crate::scenario::Script;
use crate::words::{Lang, phrases};
use crate::{Error, Replay, Scenario};

pub const FORMAT: usize = 1;

pub fn cells(cells: &[Cell]) -> Value {
    cells.iter().map(Cell::to_string).collect()
}

pub fn position(position: &Position) -> Value {
    let of_colour = |colour: Colour| {
        position.pieces().filter(|&(_, other)| other == colour).map(|(cell, _)| cell.to_string()).collect::<Value>()
    };
    Colour::ALL.into_iter().map(|colour| (colour.id(), of_colour(colour))).collect()
}

pub fn contours(position: &Position) -> Value {
    Side::ALL
        .into_iter()
        .map(|side| (side.id(), if contour::is_closed(position, side) { "closed" } else { "open" }))
        .collect()
}

fn winner(victory: Option<&Victory>) -> Value {
    victory.map(|victory| json!({"side": victory.side.id(), "by": victory.way_id()})).into()
}

fn violation(script: &Script, turn: usize, foul: &Foul, lang: Lang) -> Value {
    json!({
        "turn": turn,
        "move": foul.move_number(),
        "rule": foul.violation.rule().id(),
        "cell": foul.violation.cell().map(|cell| cell.to_string()),
        "line": place_of(script, turn, foul).line,
        "message": lang.say(&phrases::violation(&foul.violation)),
    })
}

fn turn(played: &PlayedTurn) -> Value {
    let (record, strike) = (&played.record, &played.record.strike);
    let fired = |ram: &Ram| {
        json!({
            "head": ram.aim.head.to_string(),
            "direction": ram.aim.direction.id(),
            "length": ram.body.len(),
            "pierced": cells(&{
                let mut pierced = ram.pierced.clone();
                pierced.sort();
                pierced
            }),
            "advance": ram.entered.len(),
        })
    };
    let declined = |ram: &Ram| json!({"head": ram.aim.head.to_string(), "direction": ram.aim.direction.id()});
    json!({
        "turn": played.number,
        "side": record.side.id(),
        "budget": record.budget,
        "steps": record.steps(),
        "rams": strike.rams.iter().map(fired).collect::<Value>(),
        "declined": strike.declined.iter().map(declined).collect::<Value>(),
        "kills": strike.kills.iter().map(|kill| json!({"victim": kill.victim.to_string(), "by": cells(&kill.by)})).collect::<Value>(),
        "removed": cells(&strike.removed()),
        "spared": cells(&strike.spared),
    })
}

pub fn check(replay: &Replay, lang: Lang) -> Value {
    let (script, history) = (&replay.scenario.script, &replay.history);
    let failed = |failure: &Failure| json!({"turn": failure.turn, "key": failure.key, "line": failure.span.line, "message": lang.say(&failure.message)});
    json!({
        "format": FORMAT,
        "file": replay.scenario.name,
        "verdict": if replay.is_legal() { "legal" } else { "illegal" },
        "violation": history.stop().map(|(played, foul)| violation(script, played.number, foul, lang)),
        "turns": history.turns.iter().filter(|played| played.fate == Fate::Stood).map(turn).collect::<Value>(),
        "winner": winner(history.end.victory.as_ref()),
        "failed": history.failures.iter().map(failed).collect::<Value>(),
        "position": position(&history.end.position),
        "contours": contours(&history.end.position),
    })
}

pub fn unreadable(file: &str, error: &Error, asked: Option<Lang>) -> Value {
    let message = error.message(asked.or(error.0.lang).unwrap_or_default());
    json!({"format": FORMAT, "file": file, "verdict": "unreadable", "error": {"line": error.line(), "column": error.column(), "message": message}})
}

pub fn dispute(scenario: &Scenario, dispute: &Dispute, lang: Lang) -> Value {
    let answers = |readings: Readings| {
        dispute
            .matters
            .iter()
            .map(|&reading| (reading.id().to_owned(), readings.value(reading).into()))
            .collect::<Map<String, Value>>()
    };
    let outcome = |outcome: &Outcome| {
        let verdict = match (outcome.undecided, outcome.foul()) {
            (Some(_), _) => "undecided",
            (_, Some(_)) => "illegal",
            _ => "legal",
        };
        json!({
            "readings": dispute.relevant_combinations(outcome).into_iter().map(answers).collect::<Value>(),
            "verdict": verdict,
            "violation": outcome.foul().map(|(turn, foul)| violation(&scenario.script, turn, foul, lang)),
            "removed": outcome.removed().iter().map(|removed| cells(removed)).collect::<Value>(),
            "winner": winner(outcome.victory()),
            "position": outcome.undecided.is_none().then(|| position(&outcome.end.position)),
        })
    };
    json!({
        "format": FORMAT,
        "file": scenario.name,
        "matters": dispute.matters.iter().map(|reading| reading.id()).collect::<Value>(),
        "outcomes": dispute.outcomes.iter().map(outcome).collect::<Value>(),
        "rests_on": dispute.rests_on.iter().map(|rule| rule.id()).collect::<Value>(),
    })
}
