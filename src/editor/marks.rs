//! The marks of a turn, of its moves and of its result, as one list.

use serde_yaml::Value as Data;

use super::notes::{self, TextKey};
use crate::replay::course::Slot;
use crate::rules::Range;
use crate::scenario::write::draft::{Draft, below};
use crate::scenario::write::edit::Key;
use crate::scenario::{Address, Mark, MarkKind, Script};
use crate::words::{Lang, Message, msg};

pub struct Placed<'a> {
    pub mark: &'a Mark,
    /// The caption that it goes with.
    pub moment: TextKey,
    index: usize,
}

pub fn of<'a>(script: &'a Script, slot: Option<Slot<'a>>) -> impl Iterator<Item = Placed<'a>> {
    notes::moments(script, slot).flat_map(|(moment, note)| {
        note.marks.iter().enumerate().map(move |(index, mark)| Placed { mark, moment, index })
    })
}

pub fn path(script: &Script, slot: Option<Slot>, place: usize) -> Result<Vec<Key<'static>>, Message> {
    let Placed { moment, index, .. } = of(script, slot).nth(place).ok_or_else(|| msg!("editor-no-such-item"))?;
    let note = notes::note_path(slot.map_or(Address::MAIN, |slot| slot.address), moment);
    Ok([&note[..], &[Key::Name("marks"), Key::Item(index)]].concat())
}

pub fn add(draft: &mut Draft, slot: Option<Slot>, moment: TextKey, mark: &Data) -> Result<(), Message> {
    let list = below(&notes::opened_note(draft, slot, moment)?, Key::Name("marks"));
    // A double click would otherwise draw it twice.
    let is_there = |marks: Data| marks == *mark || marks.as_sequence().is_some_and(|marks| marks.contains(mark));
    if draft.data(&list).is_some_and(is_there) { Ok(()) } else { draft.push(&list, mark.clone()) }
}

pub fn name(&Placed { mark, moment, .. }: &Placed, lang: Lang) -> String {
    let listed = |ranges: &[Range]| ranges.iter().map(Range::to_string).collect::<Vec<String>>().join(" ");
    let (kind, place) = match &mark.kind {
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
    match moment {
        TextKey::Result => lang.say(&msg!("editor-mark-of-result", mark = name)),
        TextKey::Move(index) => lang.say(&msg!("editor-mark-of-move", mark = name, number = index + 1)),
        _ => name,
    }
}
