//! A replay told to a person.

use anstyle::AnsiColor;

use super::diagnostic::{Diagnostic, Kind};
use super::terminal::{bold, paragraph, styled};
use crate::analysis::remarks;
use crate::replay::{Fate, PlayedTurn, Replay, place_of};
use crate::rules::turn::dice::{self, Roll};
use crate::scenario::Script;
use crate::words::{Lang, Message, msg, phrases, printable};

/// One wrong move can fail every later expectation; the first few tell the cause.
const MOST_FAILURES: usize = 20;

/// Each turn, then what is wrong, then the verdict.
pub fn full(replay: &Replay, lang: Lang) -> String {
    let script = &replay.scenario.script;
    let title = script.title.get(lang).map(|title| bold(&printable(title)) + "\n");
    let turns = replay.history.turns.iter().map(|played| turn(script, played, lang));
    title.into_iter().chain(turns).collect::<String>() + &verdict(replay, lang)
}

fn turn(script: &Script, played: &PlayedTurn, lang: Lang) -> String {
    let (record, orders) = (&played.record, &script.turns[played.number - 1].orders);
    let steps = record.steps();
    let play = match orders.roll {
        _ if record.is_pass => msg!("turn-pass"),
        _ if played.fate == Fate::Stopped && record.budget == 0 => msg!("turn-no-budget"),
        Some(Roll::Dice(a, b)) => {
            msg!("turn-dice", a = a.to_string(), b = b.to_string(), steps = steps, budget = record.budget)
        }
        Some(Roll::Number(_)) => {
            msg!("turn-sum", sum = record.budget / dice::STEPS_A_PIP, steps = steps, budget = record.budget)
        }
        None => msg!(
            "turn-no-roll",
            steps = msg!("steps", steps = steps),
            sum = dice::lowest_sum(steps).unwrap_or_default()
        ),
    };
    let heading = msg!("turn-line", turn = played.number, side = record.side, play = play);
    let is_taken_back = played.fate == Fate::TakenBack;
    let events = phrases::strike(record)
        .into_iter()
        .chain(record.victory.as_ref().map(phrases::victory))
        .chain(record.foul.as_ref().filter(|_| is_taken_back).map(|foul| phrases::foul(&foul.violation)))
        .chain(is_taken_back.then(|| msg!("turn-taken-back")));
    let events: Vec<String> = events.map(|event| lang.sentence(&event)).collect();

    let standing = remarks::standing_rams(script, played).into_iter().map(|aim| msg!("note-standing-ram", aim = aim));
    let ties = &record.strike.tie_break;
    let tie = (!ties.is_empty()).then(|| msg!("note-tie", cells = &ties[..]));
    let note = |note: Message| paragraph(&format!("  {}: ", lang.say(&msg!("level-note"))), &lang.say(&note));
    let events = (!events.is_empty()).then(|| format!("  {}\n", events.join(" ")));
    [lang.sentence(&heading) + "\n"].into_iter().chain(events).chain(standing.chain(tie).map(note)).collect()
}

/// The broken rule and the failed expectations, each at its place, and a line that sums them up.
pub fn verdict(replay: &Replay, lang: Lang) -> String {
    let (scenario, history) = (replay.scenario, &replay.history);
    let failures = history.failures.iter().take(MOST_FAILURES).map(|failure| {
        let label = msg!("turn-label", turn = failure.turn, side = history.turns[failure.turn - 1].record.side);
        Diagnostic::new(Kind::Failed, &failure.message)
            .at(scenario, failure.span)
            .of_turn(failure.key, label)
            .render(lang)
    });
    let file = scenario.name.as_str();
    let has_claims = scenario.script.turns.iter().any(|turn| !turn.claims.is_empty());
    let summary = match (history.stop(), history.failures.len()) {
        (Some((played, _)), _) if replay.passes() => {
            msg!("verdict-illegal-as-expected", file = file, turn = played.number)
        }
        (Some((played, _)), _) => msg!("verdict-illegal", file = file, turn = played.number),
        (None, 0) if has_claims => msg!("verdict-as-expected", file = file),
        (None, 0) => msg!("verdict-legal", file = file),
        (None, count) => msg!("verdict-failed", file = file, count = count),
    };
    let colour = if replay.passes() { AnsiColor::Green } else { AnsiColor::Red };
    failures.chain(violation(replay, lang)).collect::<String>()
        + &styled(colour.on_default().bold(), &lang.say(&summary))
        + "\n"
}

pub fn violation(replay: &Replay, lang: Lang) -> Option<String> {
    let (scenario, history) = (replay.scenario, &replay.history);
    let (script, (played, foul)) = (&scenario.script, history.stop()?);
    let allowing = remarks::allowing_readings(script, history, played.number).into_iter().map(|(reading, readings)| {
        let (id, value) = (reading.id(), readings.value(reading));
        match script.readings.is_open(reading) {
            true => msg!("note-other-reading", reading = id, value = value, file = scenario.name.as_str()),
            false => msg!("note-fixed-reading", reading = id, value = value),
        }
    });
    let rule = foul.violation.rule();
    let source =
        rule.rests_on_our_word().then(|| msg!("note-rule-source", rule = rule.id(), tag = phrases::tags(rule)));
    let unplayed = script.turns.len() - played.number;
    let unplayed = (unplayed > 0).then(|| msg!("note-unplayed", count = unplayed));
    let message = phrases::violation(&foul.violation);
    let diagnostic = Diagnostic::new(Kind::Illegal, &message)
        .at(scenario, place_of(script, played.number, foul))
        .of_turn(rule.id(), msg!("turn-label", turn = played.number, side = played.record.side))
        .with_notes(allowing.chain(source).chain(unplayed).collect());
    Some(diagnostic.render(lang))
}
