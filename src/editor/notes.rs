//! Titles, captions and marks.

use serde::Serialize;
use serde_yaml::Value as Data;

use super::request::TextKey;
use crate::replay::course::Slot;
use crate::rules::Range;
use crate::scenario::write::draft::{Draft, below, key_of};
use crate::scenario::write::edit::Key;
use crate::scenario::write::print::mapping;
use crate::scenario::{Address, Mark, MarkKind, Script};
use crate::words::{Lang, Message, Text, msg};

/// A text in each language, with neither standing in for the other.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bilingual {
    en: String,
    ru: String,
}

impl Bilingual {
    pub fn of(text: &Text) -> Self {
        let [en, ru] = Lang::ALL.map(|lang| text.own(lang).unwrap_or_default().to_owned());
        Self { en, ru }
    }
}

/// The texts of a turn, or of the opening position, and where the file has each.
pub fn texts<'a>(
    script: &'a Script,
    slot: Option<Slot<'a>>,
) -> Vec<(TextKey, &'a Text, Address, &'static [&'static str])> {
    let Some(Slot { address, turn, opens, .. }) = slot else {
        let top = Address::MAIN;
        return vec![
            (TextKey::Title, &script.title, top, &["title"]),
            (TextKey::Caption, &script.opening.caption, top, &["caption"]),
        ];
    };
    let mut texts: Vec<(_, _, _, &[&str])> = vec![
        (TextKey::Caption, &turn.note.caption, address, &["caption"]),
        (TextKey::Result, &turn.result.caption, address, &["result", "caption"]),
        (TextKey::Ask, &turn.ask, address, &["ask"]),
    ];
    texts.extend(opens.map(|line| (TextKey::Variation, &line.caption, address.parent(), &["caption"][..])));
    texts
}

pub fn write_text(
    draft: &mut Draft,
    script: &Script,
    slot: Option<Slot>,
    key: TextKey,
    lang: Lang,
    value: &str,
) -> Result<(), Message> {
    let found = texts(script, slot.filter(|_| key != TextKey::Title)).into_iter().find(|text| text.0 == key);
    let (_, old, owner, names) = found.ok_or_else(|| msg!("editor-needs-turn"))?;
    let path = key_of(owner, names);
    match (old.own(lang), value.trim()) {
        (old, new) if old.unwrap_or_default() == new => Ok(()),
        // An emptied text goes only if typing it again would put it back just as it was. Otherwise it keeps its place.
        (Some(old), "") => {
            let (mut without, own) = (draft.clone(), below(&path, Key::Name(lang.id())));
            without.delete(if draft.is_map(&path) { &own } else { &path })?;
            let mut retyped = without.clone();
            if set_words(&mut retyped, &path, lang, old).is_err() || retyped.source().text() != draft.source().text() {
                return set_words(draft, &path, lang, "");
            }
            *draft = without;
            Ok(())
        }
        (_, new) => set_words(draft, &path, lang, new),
    }
}

fn set_words(draft: &mut Draft, path: &[Key], lang: Lang, words: &str) -> Result<(), Message> {
    if draft.is_map(path) {
        return draft.set(&below(path, Key::Name(lang.id())), words.into());
    } else if lang == Lang::En {
        return draft.set(path, words.into());
    }
    // A text without a language counts as English. It is carried over as typed, not as it is drawn.
    let english = draft.node(path).and_then(|node| node.text()).map(|text| (Lang::En.id(), text.trim().into()));
    draft.set(path, mapping(english.into_iter().chain([(lang.id(), words.into())])))
}

/// A double click would otherwise draw it twice.
pub fn has_mark(draft: &Draft, turn: Address, mark: &Data) -> bool {
    let marks = draft.data(&key_of(turn, &["marks"]));
    marks.is_some_and(|marks| marks == *mark || marks.as_sequence().is_some_and(|marks| marks.contains(mark)))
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
