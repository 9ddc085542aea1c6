//! Writes titles, captions, marks and the words of labels.

use serde_yaml::Value as Data;

use crate::analysis::exercise::tree::AuthorsTurn;
use crate::editor::protocol::TextKey;
use crate::editor::view::notes::{self, PlacedMark};
use crate::replay::Node;
use crate::replay::course::Slot;
use crate::scenario::write::draft::{Draft, below, key_of};
use crate::scenario::write::edit::Key;
use crate::scenario::write::print::mapping;
use crate::scenario::{Address, Script};
use crate::words::{Lang, Message, msg};

/// The map that holds a moment's caption and marks.
fn note_path(turn: Address, moment: TextKey) -> Vec<Key<'static>> {
    match moment {
        TextKey::Move(index) => below(&key_of(turn, &["moves"]), Key::Item(index)),
        TextKey::Result => key_of(turn, &["result"]),
        _ => key_of(turn, &[]),
    }
}

/// The same, once a move that was written by itself has become a map.
fn opened_note(draft: &mut Draft, slot: Option<Slot>, moment: TextKey) -> Result<Vec<Key<'static>>, Message> {
    let path = note_path(slot.map_or(Address::MAIN, |slot| slot.address), moment);
    if slot.is_none() && moment != TextKey::Caption {
        return Err(msg!("editor-needs-turn"));
    }
    if matches!(moment, TextKey::Move(_)) && !draft.is_map(&path) {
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
    let old = match notes::texts(script, slot).find(|text| text.0 == key) {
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
        TextKey::Label(place) => below(&mark_path(script, slot, place)?, Key::Name("text")),
        _ => below(&opened_note(draft, slot, key)?, Key::Name("caption")),
    };
    // A label has to have a text, even an empty one.
    match old {
        Some(old) if new.is_empty() && !matches!(key, TextKey::Label(_)) => empty_words(draft, &path, lang, old),
        _ => set_words(draft, &path, lang, new),
    }
}

/// An emptied text goes only if typing it again would put it back just as it was. Otherwise it keeps its place.
fn empty_words(draft: &mut Draft, path: &[Key], lang: Lang, old: &str) -> Result<(), Message> {
    let mut without = draft.clone();
    if draft.is_map(path) {
        without.delete(&below(path, Key::Name(lang.id())))?;
    } else {
        without.delete(path)?;
    }
    let mut retyped = without.clone();
    if set_words(&mut retyped, path, lang, old).is_err() || retyped.source().text() != draft.source().text() {
        return set_words(draft, path, lang, "");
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
    let in_other_language = typed.filter(|text| !text.is_empty() && Lang::of(text) != lang);
    let letters_tell = words.is_empty() || Lang::of(words) == lang;
    let may_be_bare = typed.is_some() || lang == Lang::En;
    if in_other_language.is_none() && letters_tell && may_be_bare {
        return draft.set(path, words.into());
    }
    let mut by_language = vec![(lang.id(), words.into())];
    if let Some(text) = in_other_language {
        by_language.push((Lang::of(text).id(), text.into()));
    }
    by_language.sort_by_key(|&(id, _)| id);
    draft.set(path, mapping(by_language))
}

/// Gives the turn that has the question now.
pub fn move_question_back(draft: &mut Draft, node: Node) -> Result<Address, Message> {
    let from = key_of(node.address(), &["ask"]);
    let meant_for = AuthorsTurn::asking(node).and_then(AuthorsTurn::meant_for);
    let (turn, words) = meant_for.zip(draft.data(&from)).ok_or_else(|| msg!("editor-no-such-item"))?;
    draft.set(&key_of(turn.address(), &["ask"]), words)?;
    draft.delete(&from)?;
    Ok(turn.address())
}

/// `place` counts among all the turn's marks.
pub fn mark_path(script: &Script, slot: Option<Slot>, place: usize) -> Result<Vec<Key<'static>>, Message> {
    let found = notes::marks(script, slot).nth(place);
    let PlacedMark { moment, index, .. } = found.ok_or_else(|| msg!("editor-no-such-item"))?;
    let note = note_path(slot.map_or(Address::MAIN, |slot| slot.address), moment);
    Ok([&note[..], &[Key::Name("marks"), Key::Item(index)]].concat())
}

pub fn add_mark(draft: &mut Draft, slot: Option<Slot>, moment: TextKey, mark: &Data) -> Result<(), Message> {
    let list = below(&opened_note(draft, slot, moment)?, Key::Name("marks"));
    // A double click would otherwise draw it twice.
    let is_there = |marks: Data| marks == *mark || marks.as_sequence().is_some_and(|marks| marks.contains(mark));
    if draft.data(&list).is_some_and(is_there) { Ok(()) } else { draft.push(&list, mark.clone()) }
}
