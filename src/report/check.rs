//! A replay told to a person.

use anstyle::AnsiColor;

use super::diagnostic::{Diagnostic, Kind};
use super::terminal::{bold, paragraph, styled};
use crate::analysis::near_misses::{self, NearMiss};
use crate::analysis::remarks;
use crate::replay::{Fate, History, PlayedTurn, Replay, place_of};
use crate::rules::turn::dice::{self, Roll};
use crate::rules::turn::record::Foul;
use crate::rules::{Position, Violation};
use crate::scenario::Script;
use crate::words::{Lang, Message, msg, phrases, printable};

/// One wrong move can fail every later expectation; the first few tell the cause.
const MOST_FAILURES: usize = 20;
const MOST_NEAR_MISSES: usize = 3;

/// Each turn, then what is wrong, then the verdict.
pub fn full(replay: &Replay, lang: Lang) -> String {
    let (script, history) = (&replay.scenario.script, &replay.history);
    let title = script.title.get(lang).map(|title| bold(&printable(title)) + "\n");
    let turns = history.with_starts(script).map(|(played, start)| turn(script, history, played, &start, lang));
    // After a foul the position is one that never stood.
    let contours = history.stop().is_none().then(|| lang.sentence(&phrases::contours(&history.end.position)) + "\n");
    title.into_iter().chain(turns).chain(contours).collect::<String>() + &verdict(replay, lang)
}

fn near_miss(miss: &NearMiss) -> Message {
    match miss {
        NearMiss::WrongPlaces(siege) => {
            msg!(
                "miss-wrong-places",
                count = siege.besiegers.len(),
                cells = &siege.besiegers[..],
                struck = &siege.struck[..]
            )
        }
        NearMiss::OneShort(cells) => msg!("miss-one-short", cells = &cells[..]),
        NearMiss::NoRam { aim, violation } => phrases::no_ram(*aim, violation),
        NearMiss::NoPair { cell, why } => phrases::no_pair(*cell, why),
        NearMiss::HeldAtEnds(held) => phrases::held_at_ends(held.line, held.ends),
    }
}

fn turn(script: &Script, history: &History, played: &PlayedTurn, start: &Position, lang: Lang) -> String {
    let (record, orders) = (&played.record, &script.turns[played.number - 1].orders);
    let steps = record.steps();
    let play = match orders.roll {
        _ if record.is_pass => msg!("turn-pass"),
        _ if played.foul().is_some() && record.budget == 0 => msg!("turn-no-budget"),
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
    let is_played_on = played.fate == Fate::PlayedOn;
    let reset = played.reset.is_some().then(|| msg!("position-reset"));
    let events = reset
        .into_iter()
        .chain(phrases::strike(record))
        .chain(record.victory.as_ref().map(phrases::victory))
        .chain(
            record.foul.as_ref().filter(|_| is_taken_back || is_played_on).map(|foul| phrases::foul(&foul.violation)),
        )
        .chain(is_played_on.then(|| msg!("turn-played-on")))
        .chain(is_taken_back.then(|| msg!("turn-taken-back")));
    let events: Vec<String> = events.map(|event| lang.sentence(&event)).collect();

    let standing = remarks::standing_rams(script, played).into_iter().map(|aim| msg!("note-standing-ram", aim = aim));
    let ties = &record.strike.tie_break;
    let tie = (!ties.is_empty()).then(|| msg!("note-tie", cells = &ties[..]));
    let handful =
        remarks::annihilated_handful(script, played.number, record).map(|count| msg!("note-handful", count = count));
    let unseen = remarks::unseen_cell(script, played).map(|cell| msg!("note-unseen", cell = cell));
    let misses = near_misses::of_turn(start, record, history.readings);
    let more = (misses.len() > MOST_NEAR_MISSES).then(|| msg!("miss-more", count = misses.len() - MOST_NEAR_MISSES));
    let notes = standing
        .chain(tie)
        .chain(handful)
        .chain(unseen)
        .chain(misses.iter().take(MOST_NEAR_MISSES).map(near_miss))
        .chain(more);
    let note = |note: Message| paragraph(&format!("  {}: ", lang.say(&msg!("level-note"))), &lang.say(&note));
    let events = (!events.is_empty()).then(|| format!("  {}\n", events.join(" ")));
    [lang.sentence(&heading) + "\n"].into_iter().chain(events).chain(notes.map(note)).collect()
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
    let summary = match (history.chief_foul(&scenario.script), history.failures.len()) {
        (Some((played, _)), 0) if replay.passes() && history.stop().is_none() => {
            msg!("verdict-played-on", file = file, turn = played.number)
        }
        (Some((played, _)), _) if replay.passes() => {
            msg!("verdict-illegal-as-expected", file = file, turn = played.number)
        }
        (Some((played, _)), _) => msg!("verdict-illegal", file = file, turn = played.number),
        (None, 0) if has_claims => msg!("verdict-as-expected", file = file),
        (None, 0) => msg!("verdict-legal", file = file),
        (None, count) => msg!("verdict-failed", file = file, count = count),
    };
    let colour = if replay.passes() { AnsiColor::Green } else { AnsiColor::Red };
    let unexpected = history
        .fouls()
        .filter(|(played, _)| played.fate == Fate::PlayedOn && played.has_unexpected_foul(&scenario.script));
    // Trying other readings takes a search, so only the first of them gets that.
    let played_on = unexpected
        .take(MOST_FAILURES)
        .enumerate()
        .map(|(index, (played, foul))| broken_rule(replay, played, foul, index == 0, lang));
    failures.chain(played_on).chain(violation(replay, lang)).collect::<String>()
        + &styled(colour.on_default().bold(), &lang.say(&summary))
        + "\n"
}

/// The broken rule that stopped the replay.
pub fn violation(replay: &Replay, lang: Lang) -> Option<String> {
    replay.history.stop().map(|(played, foul)| broken_rule(replay, played, foul, true, lang))
}

fn broken_rule(replay: &Replay, played: &PlayedTurn, foul: &Foul, tries_readings: bool, lang: Lang) -> String {
    let (scenario, history) = (replay.scenario, &replay.history);
    let script = &scenario.script;
    let allowing = tries_readings.then(|| remarks::allowing_readings(script, history, played.number));
    let allowing = allowing.into_iter().flatten().map(|(reading, readings)| {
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
    let sequel = match played.fate {
        Fate::PlayedOn => vec![msg!("note-expect-foul", rule = rule.id())],
        _ if unplayed > 0 => vec![msg!("note-unplayed", count = unplayed), msg!("note-play-on")],
        _ => Vec::new(),
    };
    let route = match foul.violation {
        Violation::OrthogonalStep { from, to } => Some(msg!("note-route", from = from, to = to)),
        _ => None,
    };
    let message = phrases::violation(&foul.violation);
    let diagnostic = Diagnostic::new(Kind::Illegal, &message)
        .at(scenario, place_of(script, played.number, foul))
        .of_turn(rule.id(), msg!("turn-label", turn = played.number, side = played.record.side))
        .with_notes(route.into_iter().chain(allowing).chain(source).chain(sequel).collect());
    diagnostic.render(lang)
}
