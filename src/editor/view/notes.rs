//! The words and marks of a turn, of its moves and of its result, as one list each. With no slot, those of the opening.

use crate::editor::protocol::TextKey;
use crate::replay::course::Slot;
use crate::rules::Range;
use crate::scenario::{Mark, MarkKind, Note, Script};
use crate::words::{Lang, Text, msg};

pub struct PlacedMark<'a> {
    pub mark: &'a Mark,
    /// The caption that it goes with.
    pub moment: TextKey,
    /// Among the marks of that moment.
    pub index: usize,
}

/// What is shown at each moment, by the key of its caption.
fn moments<'a>(script: &'a Script, slot: Option<Slot<'a>>) -> Vec<(TextKey, &'a Note)> {
    let Some(Slot { turn, .. }) = slot else { return vec![(TextKey::Caption, &script.opening)] };
    let mut moments = vec![(TextKey::Caption, &turn.note)];
    for (index, note) in turn.move_notes.iter().enumerate() {
        if let Some(note) = note {
            moments.push((TextKey::Move(index), note));
        }
    }
    moments.push((TextKey::Result, &turn.result));
    moments
}

pub fn marks<'a>(script: &'a Script, slot: Option<Slot<'a>>) -> impl Iterator<Item = PlacedMark<'a>> {
    moments(script, slot).into_iter().flat_map(|(moment, note)| {
        note.marks.iter().enumerate().map(move |(index, mark)| PlacedMark { mark, moment, index })
    })
}

/// A move with no caption has no text here, though it can be given one.
pub fn texts<'a>(script: &'a Script, slot: Option<Slot<'a>>) -> impl Iterator<Item = (TextKey, &'a Text)> {
    let mut texts = match slot {
        None => vec![(TextKey::Title, &script.title)],
        Some(slot) => vec![(TextKey::Ask, &slot.turn.ask)],
    };
    if let Some(variation) = slot.and_then(|slot| slot.opens) {
        texts.push((TextKey::Variation, &variation.caption));
    }
    for (key, note) in moments(script, slot) {
        if !matches!(key, TextKey::Move(_)) || !note.caption.is_empty() {
            texts.push((key, &note.caption));
        }
    }
    for (place, placed) in marks(script, slot).enumerate() {
        if let MarkKind::Label(_, text) = &placed.mark.kind {
            texts.push((TextKey::Label(place), text));
        }
    }
    texts.into_iter()
}

pub fn mark_name(placed: &PlacedMark, lang: Lang) -> String {
    let listed = |ranges: &[Range]| ranges.iter().map(Range::to_string).collect::<Vec<String>>().join(" ");
    let (kind, place) = match &placed.mark.kind {
        MarkKind::Circle(ranges) => (msg!("page-circle"), listed(ranges)),
        MarkKind::Cross(ranges) => (msg!("page-cross"), listed(ranges)),
        MarkKind::Area(ranges) => (msg!("page-area"), listed(ranges)),
        MarkKind::Arrow(cells) => {
            (msg!("page-arrow"), cells.iter().map(ToString::to_string).collect::<Vec<String>>().join("-"))
        }
        MarkKind::Label(cell, _) => (msg!("page-label"), cell.to_string()),
        MarkKind::Contour(side) => (msg!("editor-contour"), lang.spell(&(*side).into())),
    };
    let name = format!("{} {place}", lang.say(&kind));
    match placed.moment {
        TextKey::Result => lang.say(&msg!("editor-mark-of-result", mark = name)),
        TextKey::Move(index) => lang.say(&msg!("editor-mark-of-move", mark = name, number = index + 1)),
        _ => name,
    }
}
