//! The list of turns.

use std::collections::BTreeMap;

use super::notes;
use crate::analysis::exercise::answer;
use crate::analysis::exercise::tree::{AuthorsTurn, Step};
use crate::editor::protocol::{Bilingual, QuestionSummary, TurnSummary};
use crate::picture::content::figure;
use crate::picture::content::status::Status;
use crate::replay::course::Slot;
use crate::replay::{PlayedTurn, Replay};
use crate::scenario::Address;
use crate::wording::exercise;
use crate::words::{Lang, Message, msg, phrases};

/// The words of the last list, row by row. An edit changes few of them, and wording them all is slow in a long game.
#[derive(Default)]
pub struct ListWords {
    lang: Lang,
    rows: Vec<RowWords>,
}

#[derive(Default)]
struct RowWords {
    heading: Worded,
    outcome: Worded,
}

#[derive(Default)]
struct Worded {
    message: Option<Message>,
    text: String,
}

impl Worded {
    /// Calls `word` only if the message is another than last time.
    fn text_of(&mut self, message: Message, word: impl Fn(&Message) -> String) -> String {
        if self.message.as_ref() != Some(&message) {
            *self = Self { text: word(&message), message: Some(message) };
        }
        self.text.clone()
    }
}

/// The opening position, and then the whole tree in the order of the file.
pub fn of(replay: &Replay, lang: Lang, words: &mut ListWords) -> Vec<TurnSummary> {
    if words.lang != lang {
        *words = ListWords { lang, rows: Vec::new() };
    }
    words.rows.resize_with(replay.slots.len(), RowWords::default);
    let turns = replay.slots.iter().zip(&mut words.rows).map(|(&slot, words)| turn(replay, slot, lang, words));
    let mut list = Vec::from_iter([opening(replay, lang)].into_iter().chain(turns));
    mark_answers(replay, &mut list);
    list
}

fn mark_answers(replay: &Replay, list: &mut [TurnSummary]) {
    let spoilers = answer::spoilers(replay);
    let questions = AuthorsTurn::all_asking(replay);
    let trees = BTreeMap::from_iter(questions.map(|question| (question.address(), answer::tree(question))));
    for row in list {
        row.spoils = spoilers.get(&row.address).copied();
        row.is_in_answer =
            row.spoils.and_then(|question| trees.get(&question)).is_some_and(|tree| tree.contains(&row.address));
    }
}

fn question(replay: &Replay, slot: Slot, lang: Lang) -> QuestionSummary {
    let Some(asking) = replay.find(slot.address).and_then(AuthorsTurn::of) else {
        return QuestionSummary::Unsolvable { reason: lang.sentence(&msg!("learn-flaw-not-played")), meant_for: None };
    };
    match Step::first(asking) {
        Ok(first) => QuestionSummary::Exercise { id: first.id() },
        Err(flaw) => QuestionSummary::Unsolvable {
            reason: lang.sentence(&exercise::flaw(flaw)),
            meant_for: asking.meant_for().map(AuthorsTurn::address),
        },
    }
}

fn opening(replay: &Replay, lang: Lang) -> TurnSummary {
    let script = replay.script();
    TurnSummary {
        address: Address::MAIN,
        depth: 0,
        opens: false,
        words: notes::texts(script, None).map(|(key, text)| (key, Bilingual::of(text))).collect(),
        heading: lang.heading(&msg!("opening-position")),
        summary: String::new(),
        is_what_if: false,
        is_illegal: false,
        is_played: true,
        next: (!script.turns.is_empty()).then(|| Address::MAIN.next()),
        question: None,
        spoils: None,
        is_in_answer: false,
    }
}

fn turn(replay: &Replay, slot: Slot, lang: Lang, words: &mut RowWords) -> TurnSummary {
    let address = slot.address;
    let played = replay.find(address).and_then(|node| node.played);
    let outcome = played.map_or_else(|| msg!("editor-not-played"), outcome);
    let mut summary = words.outcome.text_of(outcome, |outcome| lang.say(outcome));
    if let Some(grade) = slot.turn.grade {
        summary = format!("{} · {summary}", lang.say(&figure::grade_words(grade)));
    }
    if !slot.turn.ask.is_empty() {
        summary = format!("{} · {summary}", lang.say(&msg!("editor-has-question")));
    }
    // Headings do not count what-ifs, so they may differ from the numbers that the file goes by.
    if !slot.stands || slot.ordinal != address {
        summary = format!("{} · {summary}", lang.say(&msg!("editor-number", turn = address)));
    }
    TurnSummary {
        address,
        depth: address.depth(),
        opens: slot.opens.is_some(),
        words: notes::texts(replay.script(), Some(slot)).map(|(key, text)| (key, Bilingual::of(text))).collect(),
        heading: words.heading.text_of(Status::heading(replay.script(), &slot), |heading| lang.heading(heading)),
        summary,
        is_what_if: !slot.stands,
        is_illegal: played.is_some_and(is_illegal),
        is_played: played.is_some(),
        next: (!slot.later.is_empty()).then(|| address.next()),
        question: (!slot.turn.ask.is_empty()).then(|| question(replay, slot, lang)),
        spoils: None,
        is_in_answer: false,
    }
}

fn is_illegal(played: &PlayedTurn) -> bool {
    !played.ends_in_a_leap() && (played.record.foul.is_some() || !played.passes())
}

fn outcome(played: &PlayedTurn) -> Message {
    let record = &played.record;
    let steps = msg!("steps", steps = record.steps());
    match (&record.foul, record.strike.removed().len()) {
        _ if !played.slot.is_side_known => msg!("editor-side-open"),
        _ if played.ends_in_a_leap() => msg!("editor-only-after"),
        (Some(foul), _) => phrases::violation(&foul.violation),
        _ if !played.failures.is_empty() => msg!("editor-claim-fails"),
        _ if record.is_pass => msg!("turn-pass"),
        (None, 0) => steps,
        (None, count) => msg!("editor-steps-and-removed", steps = steps, count = count),
    }
}
