//! Titles, captions and the words of labels.

use serde::{Deserialize, Serialize};

use super::marks;
use crate::replay::course::Slot;
use crate::scenario::write::draft::{Draft, below, key_of};
use crate::scenario::write::edit::Key;
use crate::scenario::write::print::mapping;
use crate::scenario::{Address, MarkKind, Note, Script};
use crate::words::{Lang, Message, Text, msg};

/// Names one text of a turn, as `caption` or `move-0`. A label goes by its place among all the turn's marks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum TextKey {
    Title,
    Variation,
    Ask,
    Caption,
    Move(usize),
    Result,
    Label(usize),
}

impl From<TextKey> for String {
    fn from(key: TextKey) -> Self {
        match key {
            TextKey::Title => "title".into(),
            TextKey::Variation => "variation".into(),
            TextKey::Ask => "ask".into(),
            TextKey::Caption => "caption".into(),
            TextKey::Move(index) => format!("move-{index}"),
            TextKey::Result => "result".into(),
            TextKey::Label(index) => format!("label-{index}"),
        }
    }
}

impl TryFrom<String> for TextKey {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let index = name.split_once('-').and_then(|(_, index)| index.parse().ok()).unwrap_or_default();
        let all = [
            Self::Title,
            Self::Variation,
            Self::Ask,
            Self::Caption,
            Self::Move(index),
            Self::Result,
            Self::Label(index),
        ];
        all.into_iter().find(|&key| String::from(key) == name).ok_or(name)
    }
}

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

/// What a turn, or the opening position, shows at each of its moments, by the key of the caption.
pub fn moments<'a>(script: &'a Script, slot: Option<Slot<'a>>) -> impl Iterator<Item = (TextKey, &'a Note)> {
    let turn = slot.map(|slot| slot.turn);
    let moves = turn.into_iter().flat_map(|turn| turn.move_notes.iter().enumerate());
    [(TextKey::Caption, turn.map_or(&script.opening, |turn| &turn.note))]
        .into_iter()
        .chain(moves.filter_map(|(index, note)| Some((TextKey::Move(index), note.as_deref()?))))
        .chain(turn.map(|turn| (TextKey::Result, &turn.result)))
}

/// A move with no caption has no text here, though it can be given one.
pub fn texts<'a>(script: &'a Script, slot: Option<Slot<'a>>) -> impl Iterator<Item = (TextKey, &'a Text)> {
    let captions = moments(script, slot).map(|(key, note)| (key, &note.caption));
    let labels = marks::of(script, slot).enumerate().filter_map(|(index, placed)| match &placed.mark.kind {
        MarkKind::Label(_, text) => Some((TextKey::Label(index), text)),
        _ => None,
    });
    [slot.map_or((TextKey::Title, &script.title), |slot| (TextKey::Ask, &slot.turn.ask))]
        .into_iter()
        .chain(slot.and_then(|slot| slot.opens).map(|line| (TextKey::Variation, &line.caption)))
        .chain(captions.filter(|(key, text)| !matches!(key, TextKey::Move(_)) || !text.is_empty()))
        .chain(labels)
}

/// The map that holds a moment's caption and marks.
pub fn note_path(turn: Address, moment: TextKey) -> Vec<Key<'static>> {
    match moment {
        TextKey::Move(index) => below(&key_of(turn, &["moves"]), Key::Item(index)),
        TextKey::Result => key_of(turn, &["result"]),
        _ => key_of(turn, &[]),
    }
}

/// The same, once a move that was written by itself has become a map.
pub fn opened_note(draft: &mut Draft, slot: Option<Slot>, moment: TextKey) -> Result<Vec<Key<'static>>, Message> {
    let path = note_path(slot.map_or(Address::MAIN, |slot| slot.address), moment);
    if slot.is_none() && moment != TextKey::Caption {
        return Err(msg!("editor-needs-turn"));
    } else if matches!(moment, TextKey::Move(_)) && !draft.is_map(&path) {
        let written = draft.data(&path).ok_or_else(|| msg!("editor-no-such-item"))?;
        draft.set(&path, mapping([("move", written)]))?;
    }
    Ok(path)
}

pub fn write_text(
    draft: &mut Draft,
    script: &Script,
    slot: Option<Slot>,
    key: TextKey,
    lang: Lang,
    value: &str,
) -> Result<(), Message> {
    let slot = slot.filter(|_| key != TextKey::Title);
    let turn = slot.map_or(Address::MAIN, |slot| slot.address);
    let old = match texts(script, slot).find(|text| text.0 == key) {
        Some((_, text)) => text.own(lang),
        None if matches!(key, TextKey::Move(_)) => None,
        None => return Err(msg!("editor-needs-turn")),
    };
    let new = value.trim();
    if old.unwrap_or_default() == new {
        return Ok(());
    }
    let path = match key {
        TextKey::Title => key_of(turn, &["title"]),
        TextKey::Ask => key_of(turn, &["ask"]),
        TextKey::Variation => key_of(turn.parent(), &["caption"]),
        TextKey::Label(place) => below(&marks::path(script, slot, place)?, Key::Name("text")),
        _ => below(&opened_note(draft, slot, key)?, Key::Name("caption")),
    };
    let Some(old) = old.filter(|_| new.is_empty() && !matches!(key, TextKey::Label(_))) else {
        return set_words(draft, &path, lang, new);
    };
    // An emptied text goes only if typing it again would put it back just as it was. Otherwise it keeps its place.
    let (mut without, own) = (draft.clone(), below(&path, Key::Name(lang.id())));
    without.delete(if draft.is_map(&path) { &own } else { &path })?;
    let mut retyped = without.clone();
    if set_words(&mut retyped, &path, lang, old).is_err() || retyped.source().text() != draft.source().text() {
        return set_words(draft, &path, lang, "");
    }
    *draft = without;
    Ok(())
}

/// A text is written without its language only where its letters tell which that is.
fn set_words(draft: &mut Draft, path: &[Key], lang: Lang, words: &str) -> Result<(), Message> {
    if draft.is_map(path) {
        return draft.set(&below(path, Key::Name(lang.id())), words.into());
    }
    // It is carried over as typed, not as it is drawn.
    let typed = draft.node(path).and_then(|node| node.text()).map(str::trim);
    let other = typed.filter(|text| !text.is_empty() && Lang::of(text) != lang);
    if other.is_none() && (words.is_empty() || Lang::of(words) == lang) && (typed.is_some() || lang == Lang::En) {
        return draft.set(path, words.into());
    }
    let mut both = Vec::from_iter(other.map(|text| (Lang::of(text).id(), text.into())));
    both.push((lang.id(), words.into()));
    both.sort_by_key(|entry| entry.0);
    draft.set(path, mapping(both))
}
