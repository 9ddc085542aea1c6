//! The list of turns.

use super::notes;
use crate::editor::protocol::{Bilingual, TurnSummary};
use crate::picture::content::status::Status;
use crate::replay::course::Slot;
use crate::replay::{PlayedTurn, Replay};
use crate::scenario::Address;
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
    [opening(replay, lang)].into_iter().chain(turns).collect()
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
    }
}

fn turn(replay: &Replay, slot: Slot, lang: Lang, words: &mut RowWords) -> TurnSummary {
    let address = slot.address;
    let played = replay.find(address).and_then(|node| node.played);
    let outcome = played.map_or_else(|| msg!("editor-not-played"), outcome);
    let mut summary = words.outcome.text_of(outcome, |outcome| lang.say(outcome));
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
