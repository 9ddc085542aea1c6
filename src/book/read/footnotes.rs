//! Takes the footnotes out of the text, and numbers them in the order in which they are first named.

use pulldown_cmark::{Event, Tag, TagEnd};
use rustc_hash::FxHashMap;

use crate::book::manuscript::{Manuscript, Passage};
use crate::scenario::Span;
use crate::words::{excerpt, msg};

struct Numbering {
    /// By their labels, each with its place in the file.
    unnamed: FxHashMap<String, (Vec<Passage>, Span)>,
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
                self.notes.push(self.unnamed.remove(&label).map(|(note, _)| note).unwrap_or_default());
            }
            *passage = Passage::Note { index: self.numbers[&label], is_first };
        }
    }
}

/// `places` are those of the notes' own texts, in order.
pub fn gather(book: &mut Manuscript, places: Vec<Span>) {
    let mut numbering = Numbering { unnamed: FxHashMap::default(), numbers: FxHashMap::default(), notes: Vec::new() };
    let (mut open, mut places, mut unused) = (Vec::new(), places.into_iter(), Vec::new());
    for passage in std::mem::take(&mut book.text) {
        match (passage, open.last_mut()) {
            (Passage::Markdown(Event::Start(Tag::FootnoteDefinition(label))), _) => {
                open.push((label.to_lowercase(), Vec::new(), places.next().unwrap_or(Span::START)));
            }
            (Passage::Markdown(Event::End(TagEnd::FootnoteDefinition)), _) => match open.pop() {
                Some((label, _, place)) if numbering.unnamed.contains_key(&label) => unused.push((label, place)),
                note => numbering.unnamed.extend(note.map(|(label, note, place)| (label, (note, place)))),
            },
            (passage, Some((_, note, _))) => note.push(passage),
            (passage, None) => book.text.push(passage),
        }
    }
    numbering.number(&mut book.text);
    // A note may name another.
    while let Some(mut note) = numbering.notes.get_mut(book.notes.len()).map(std::mem::take) {
        numbering.number(&mut note);
        book.notes.push(note);
    }
    unused.extend(numbering.unnamed.into_iter().map(|(label, (_, place))| (label, place)));
    book.warnings.extend(
        unused.into_iter().map(|(label, place)| place.problem(msg!("book-note-unused", label = excerpt(&label)))),
    );
}
