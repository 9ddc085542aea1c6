//! Takes the footnotes out of the text, and numbers them in the order in which they are first named.

use pulldown_cmark::{Event, Tag, TagEnd};
use rustc_hash::{FxHashMap, FxHashSet};

use super::text::{Stream, Text};
use crate::book::manuscript::{Manuscript, Passage};
use crate::words::{excerpt, msg};

/// A footnote as it is written.
struct Definition {
    label: String,
    /// Its place in the stream.
    start: usize,
    /// The labels of those that it names.
    named: Vec<String>,
}

/// Drops those that the text never leads to, before their figures, images and headings are counted in the book.
pub fn without_unused(events: Stream, text: &mut Text) -> Stream {
    let (definitions, mut wanted) = definitions(&events);
    // Of two with one label, the first counts.
    let mut unnamed = FxHashMap::from_iter(definitions.iter().rev().map(|note| (&note.label, note)));
    let mut used = FxHashSet::default();
    while let Some(label) = wanted.pop() {
        if let Some(note) = unnamed.remove(&label) {
            used.insert(note.start);
            wanted.extend_from_slice(&note.named);
        }
    }
    for note in definitions.iter().filter(|note| !used.contains(&note.start)) {
        text.warn(&events[note.start].1, msg!("book-note-unused", label = excerpt(&note.label)));
    }
    let mut open = Vec::new();
    let is_kept = |(at, (passage, _)): &(usize, (Passage, _))| match passage {
        Passage::Markdown(Event::Start(Tag::FootnoteDefinition(_))) => {
            open.push(used.contains(at));
            used.contains(at)
        }
        Passage::Markdown(Event::End(TagEnd::FootnoteDefinition)) => open.pop().unwrap_or(true),
        _ => open.last().copied().unwrap_or(true),
    };
    events.into_iter().enumerate().filter(is_kept).map(|(_, event)| event).collect()
}

/// With the labels that the main text names.
fn definitions(events: &Stream) -> (Vec<Definition>, Vec<String>) {
    let (mut all, mut named_by_text) = (Vec::<Definition>::new(), Vec::new());
    let mut open = Vec::new();
    for (start, (passage, _)) in events.iter().enumerate() {
        let Passage::Markdown(event) = passage else { continue };
        match event {
            Event::Start(Tag::FootnoteDefinition(label)) => {
                open.push(all.len());
                all.push(Definition { label: label.to_lowercase(), start, named: Vec::new() });
            }
            Event::End(TagEnd::FootnoteDefinition) => _ = open.pop(),
            Event::FootnoteReference(label) => {
                open.last().map_or(&mut named_by_text, |&note| &mut all[note].named).push(label.to_lowercase());
            }
            _ => {}
        }
    }
    (all, named_by_text)
}

#[derive(Default)]
struct Numbering {
    /// By their labels.
    unnamed: FxHashMap<String, Vec<Passage>>,
    numbers: FxHashMap<String, usize>,
    notes: Vec<Vec<Passage>>,
}

impl Numbering {
    fn number(&mut self, passages: &mut [Passage]) {
        for passage in passages {
            let Passage::Markdown(Event::FootnoteReference(label)) = passage else { continue };
            let (label, is_first) = (label.to_lowercase(), !self.numbers.contains_key(&label.to_lowercase()));
            if is_first {
                self.numbers.insert(label.clone(), self.notes.len());
                self.notes.push(self.unnamed.remove(&label).unwrap_or_default());
            }
            *passage = Passage::Note { index: self.numbers[&label], is_first };
        }
    }
}

pub fn gather(book: &mut Manuscript) {
    let (mut numbering, mut open) = (Numbering::default(), Vec::new());
    for passage in std::mem::take(&mut book.text) {
        match (passage, open.last_mut()) {
            (Passage::Markdown(Event::Start(Tag::FootnoteDefinition(label))), _) => {
                open.push((label.to_lowercase(), Vec::new()));
            }
            (Passage::Markdown(Event::End(TagEnd::FootnoteDefinition)), _) => numbering.unnamed.extend(open.pop()),
            (passage, Some((_, note))) => note.push(passage),
            (passage, None) => book.text.push(passage),
        }
    }
    numbering.number(&mut book.text);
    // A note may name another.
    while let Some(mut note) = numbering.notes.get_mut(book.notes.len()).map(std::mem::take) {
        numbering.number(&mut note);
        book.notes.push(note);
    }
}
