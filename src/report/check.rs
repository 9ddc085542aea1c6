//! A replay told to a person.

use anstyle::AnsiColor;

use super::diagnostic::{Diagnostic, Kind};
use super::terminal::{bold, paragraph, styled};
use crate::analysis::near_misses::{self, NearMiss};
use crate::analysis::remarks;
use crate::replay::{Fate, Node, PlayedTurn, Replay, place_of};
use crate::rules::Violation;
use crate::rules::turn::dice::{self, Roll};
use crate::rules::turn::record::Foul;
use crate::scenario::{Address, with_variations};
use crate::wording::{self, Audience};
use crate::words::{Lang, Message, msg, phrases, printable};

/// One wrong move can fail every later expectation; the first few tell the cause.
const MOST_FAILURES: usize = 20;
const MOST_NEAR_MISSES: usize = 3;

/// Each turn, then what is wrong, then the verdict.
pub fn full(replay: &Replay, lang: Lang) -> String {
    let title = replay.script().title.get(lang).map(|title| bold(&printable(title)) + "\n");
    let turns = replay.turns.iter().map(|played| {
        let address = played.slot.address;
        let fork = played
            .slot
            .opens
            .map(|_| msg!("variation-line", variation = address.parent(), turn = address.parent().parent()));
        let text = fork.map(|fork| lang.heading(&fork) + "\n").unwrap_or_default() + &turn(replay, played, lang);
        textwrap::indent(&text, &"    ".repeat(address.depth()))
    });
    // After a foul the position is one that never stood.
    let end = replay.main_line().end().end().position;
    let contours = replay.is_legal().then(|| lang.sentence(&phrases::contours(&end)) + "\n");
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

fn turn(replay: &Replay, played: &PlayedTurn, lang: Lang) -> String {
    let record = &played.record;
    let steps = record.steps();
    let play = match played.slot.turn.orders.roll {
        _ if record.is_pass => msg!("turn-pass"),
        _ if played.foul().is_some() && record.budget == 0 => msg!("turn-no-budget"),
        _ if played.ends_in_a_leap() => msg!("editor-only-after"),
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
    let heading = msg!("turn-line", turn = played.slot.address, side = record.side, play = play);
    let is_taken_back = played.fate == Fate::TakenBack;
    let is_played_on = played.fate == Fate::PlayedOn;
    let reset = played.slot.reset.is_some().then(|| msg!("position-reset"));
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

    let note = |note: Message| paragraph(&format!("  {}: ", lang.say(&msg!("level-note"))), &lang.say(&note));
    let events = (!events.is_empty()).then(|| format!("  {}\n", events.join(" ")));
    [lang.sentence(&heading) + "\n"]
        .into_iter()
        .chain(events)
        .chain(notes(replay, played).into_iter().map(note))
        .collect()
}

/// What a player may not have meant or noticed in a turn.
fn notes(replay: &Replay, played: &PlayedTurn) -> Vec<Message> {
    let node = replay.node(played);
    let record = &played.record;
    let mut notes = Vec::new();
    for aim in remarks::standing_rams(played) {
        notes.push(msg!("note-standing-ram", aim = aim));
    }
    notes.extend(wording::remarks::found_moves(played));
    notes.extend(wording::remarks::higher_roll(node));
    if played.slot.turn.reach.is_some() || played.slot.turn.reset.is_some() || played.slot.address.is_first() {
        notes.extend(wording::unsure::unchecked(remarks::unchecked_cells(node)));
    }
    if !record.strike.tie_break.is_empty() {
        notes.push(msg!("note-tie", cells = &record.strike.tie_break[..]));
    }
    if let Some(count) = remarks::annihilated_handful(replay.script(), &played.slot, record) {
        notes.push(wording::remarks::handful(count, Audience::Terminal));
    }
    notes.extend(wording::unseen::in_full(&remarks::unseen_cells(node), &[], Audience::Terminal));
    let misses = near_misses::of_turn(&node.start().position, record, replay.readings);
    notes.extend(misses.iter().take(MOST_NEAR_MISSES).map(near_miss));
    if misses.len() > MOST_NEAR_MISSES {
        notes.push(msg!("miss-more", count = misses.len() - MOST_NEAR_MISSES));
    }
    notes
}

/// The broken rule and the failed expectations, each at its place, and a line that sums them up.
pub fn verdict(replay: &Replay, lang: Lang) -> String {
    let scenario = replay.scenario;
    let main = replay.main_line();
    let failures = replay.turns.iter().flat_map(|played| played.failures.iter().map(move |failure| (played, failure)));
    let failures = failures.take(MOST_FAILURES).map(|(played, failure)| {
        let diagnostic = Diagnostic::new(Kind::Failed, &failure.message).at(scenario, failure.span);
        diagnostic.of_turn(failure.key, label(played)).render(lang)
    });
    let file = scenario.name.as_str();
    let has_claims = with_variations(&scenario.script.turns).any(|turn| !turn.claims.is_empty());
    let failed: Vec<Address> = replay.variations().filter(|line| !line.passes()).map(|line| line.address).collect();
    let foul = main.chief_foul().map(|(played, _)| played.slot.address);
    let summary = match (foul, main.turns.iter().map(|played| played.failures.len()).sum::<usize>()) {
        _ if main.passes() && !failed.is_empty() => {
            msg!("verdict-variations", file = file, count = failed.len(), variations = failed)
        }
        (Some(turn), _) if main.passes() && replay.is_legal() => msg!("verdict-played-on", file = file, turn = turn),
        (Some(turn), _) if main.passes() => msg!("verdict-illegal-as-expected", file = file, turn = turn),
        (Some(turn), _) => msg!("verdict-illegal", file = file, turn = turn),
        (None, 0) if has_claims => msg!("verdict-as-expected", file = file),
        (None, 0) => msg!("verdict-legal", file = file),
        (None, count) => msg!("verdict-failed", file = file, count = count),
    };
    let colour = if replay.passes() { AnsiColor::Green } else { AnsiColor::Red };
    let passed = |played: &&PlayedTurn| played.has_unexpected_foul() && played.slot.address != main.last().address();
    let passed = replay.turns.iter().filter(passed).filter_map(|played| Some((played, played.foul()?)));
    // Trying other readings takes a search, so only the first of them gets that.
    let passed = passed.take(MOST_FAILURES).enumerate().map(|(index, (played, foul))| {
        let allowing = if index == 0 { allowing_readings(replay, played) } else { Vec::new() };
        broken_rule(replay, played, foul, allowing, lang)
    });
    failures.chain(passed).chain(violation(main.last(), lang)).collect::<String>()
        + &styled(colour.on_default().bold(), &lang.say(&summary))
        + "\n"
}

/// The broken rule that stopped a line at this turn.
pub fn violation(node: Node, lang: Lang) -> Option<String> {
    let played = node.played?;
    let foul = node.stop()?;
    Some(broken_rule(node.replay, played, foul, allowing_readings(node.replay, played), lang))
}

fn label(played: &PlayedTurn) -> Message {
    msg!("turn-label", turn = played.slot.address, side = played.record.side)
}

/// A note for each reading under which the turn would be legal.
fn allowing_readings(replay: &Replay, played: &PlayedTurn) -> Vec<Message> {
    let mut notes = Vec::new();
    for (reading, readings) in remarks::allowing_readings(replay, played.slot.address) {
        let value = readings.value(reading);
        notes.push(if replay.script().readings.is_open(reading) {
            msg!("note-other-reading", reading = reading.id(), value = value, file = replay.scenario.name.as_str())
        } else {
            msg!("note-fixed-reading", reading = reading.id(), value = value)
        });
    }
    notes
}

fn broken_rule(replay: &Replay, played: &PlayedTurn, foul: &Foul, allowing: Vec<Message>, lang: Lang) -> String {
    let rule = foul.violation.rule();
    let source =
        rule.rests_on_our_word().then(|| msg!("note-rule-source", rule = rule.id(), tag = phrases::tags(rule)));
    let unplayed = played.slot.later.len();
    let sequel = match played.fate {
        Fate::PlayedOn => vec![msg!("note-expect-foul", rule = rule.id())],
        _ if unplayed > 0 => vec![msg!("note-unplayed", count = unplayed), msg!("note-play-on")],
        _ => Vec::new(),
    };
    let route = match foul.violation {
        Violation::OrthogonalStep { from, to } => Some(msg!("note-route", from = from, to = to)),
        _ => None,
    };
    let doubt = remarks::is_open(replay.node(played)).then(|| msg!("note-foul-not-proven"));
    let message = phrases::violation(&foul.violation);
    let diagnostic = Diagnostic::new(Kind::Illegal, &message)
        .at(replay.scenario, place_of(replay.script(), played.slot.turn, foul))
        .of_turn(rule.id(), label(played))
        .with_notes(doubt.into_iter().chain(route).chain(allowing).chain(source).chain(sequel).collect());
    diagnostic.render(lang)
}
