//! Titles, captions and marks.

use serde::Serialize;

use super::request::TextKey;
use crate::rules::Range;
use crate::scenario::write::draft::{Draft, below, key_of};
use crate::scenario::write::edit::Key;
use crate::scenario::write::print::mapping;
use crate::scenario::{Mark, MarkKind, Note, Script, Turn};
use crate::words::{Lang, Message, Text, msg};

/// A text in each language, with neither standing in for the other.
#[derive(Default, Serialize)]
pub struct Bilingual {
    en: String,
    ru: String,
}

impl Bilingual {
    pub fn of(text: &Text) -> Self {
        let [en, ru] = Lang::ALL.map(|lang| own_words(text, lang).unwrap_or_default().to_owned());
        Self { en, ru }
    }
}

/// The text in `lang`, unless `get` only borrows it from the other language.
fn own_words(text: &Text, lang: Lang) -> Option<&str> {
    let words = text.get(lang)?;
    let mut borrowed = Text::default();
    borrowed.set(if lang == Lang::En { Lang::Ru } else { Lang::En }, words.to_owned());
    (*text != borrowed).then_some(words)
}

/// None for the set-up.
pub fn turn_of(script: &Script, turn: usize) -> Option<&Turn> {
    script.turns.get(turn.checked_sub(1)?)
}

pub fn note_of(script: &Script, turn: usize) -> &Note {
    turn_of(script, turn).map_or(&script.opening, |turn| &turn.note)
}

pub fn write_text(
    draft: &mut Draft,
    script: &Script,
    turn: usize,
    key: TextKey,
    lang: Lang,
    value: &str,
) -> Result<(), Message> {
    let own = || turn_of(script, turn).ok_or_else(|| msg!("editor-needs-turn"));
    let (path, old) = match key {
        TextKey::Title => (key_of(0, &["title"]), &script.title),
        TextKey::Caption => (key_of(turn, &["caption"]), &note_of(script, turn).caption),
        TextKey::Ask => (key_of(turn, &["ask"]), &own()?.ask),
        TextKey::Result => (key_of(turn, &["result", "caption"]), &own()?.result.caption),
    };
    let value = Some(value.trim()).filter(|value| !value.is_empty());
    if own_words(old, lang) == value {
        return Ok(());
    }
    if draft.is_map(&path) {
        return draft.put(&below(&path, Key::Name(lang.id())), value.map(Into::into));
    }
    // A text without a language counts as English. It is carried over as typed, not as it is drawn.
    let typed = draft.node(&path).and_then(|node| node.text()).map(|text| text.trim().to_owned());
    let other = typed.as_deref().filter(|_| lang != Lang::En);
    let text = |each: Lang| Some((each.id(), if each == lang { value } else { other }?.into()));
    match Lang::ALL.map(text) {
        [english, None] => draft.put(&path, english.map(|(_, text)| text)),
        texts => draft.set(&path, mapping(texts.into_iter().flatten())),
    }
}

/// As the file names it.
pub fn mark_name(mark: &Mark, lang: Lang) -> String {
    let listed = |ranges: &[Range]| ranges.iter().map(Range::to_string).collect::<Vec<String>>().join(" ");
    match &mark.kind {
        MarkKind::Circle(ranges) => format!("circle {}", listed(ranges)),
        MarkKind::Cross(ranges) => format!("cross {}", listed(ranges)),
        MarkKind::Area(ranges) => format!("area {}", listed(ranges)),
        MarkKind::Arrow(cells) => {
            format!("arrow {}", cells.iter().map(ToString::to_string).collect::<Vec<String>>().join("-"))
        }
        MarkKind::Label(cell, text) => format!("label {cell} {}", text.get(lang).unwrap_or_default()),
        MarkKind::Contour(side) => format!("contour {}", side.id()),
    }
}
