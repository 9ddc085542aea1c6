//! The Markdown as text and as the parser's events, each with its place.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TextMergeWithOffset};

use crate::book::manuscript::Passage;
use crate::scenario::{Problem, Span};
use crate::words::Message;

/// Each with its bytes in the text.
pub type Stream = Vec<(Passage, Range<usize>)>;

pub struct Text {
    pub all: String,
    line_starts: Vec<usize>,
    pub warnings: Vec<Problem>,
}

/// After `#` or a list's marker, a no-break space would turn the line into plain text.
fn with_plain_marker(line: &str) -> String {
    let (marker, words) =
        line.split_at(line.find(|c: char| !c.is_ascii_digit() && !"#>-*+.) \u{a0}".contains(c)).unwrap_or(line.len()));
    marker.replace('\u{a0}', " ") + words
}

impl Text {
    pub fn new(lines: &[&str]) -> Self {
        Self::of(lines.iter().copied().map(with_plain_marker).collect::<Vec<String>>().join("\n"))
            .without_private_notes()
    }

    fn of(all: String) -> Self {
        let line_starts = [0].into_iter().chain(all.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { all, line_starts, warnings: Vec::new() }
    }

    fn parser(&self) -> Parser<'_> {
        let github = Options::ENABLE_TABLES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_TASKLISTS;
        Parser::new_ext(&self.all, github | Options::ENABLE_HEADING_ATTRIBUTES | Options::ENABLE_WIKILINKS)
    }

    pub fn events(&self) -> Stream {
        let merged = TextMergeWithOffset::new(self.parser().into_offset_iter());
        merged.map(|(event, range)| (Passage::Markdown(event.into_static()), range)).collect()
    }

    /// Tells whether a byte is in code.
    pub fn code(&self) -> impl Fn(usize) -> bool + use<> {
        let events = self.parser().into_offset_iter();
        let code = events.filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))));
        let code: Vec<Range<usize>> = code.map(|(_, range)| range).collect();
        move |at| code.get(code.partition_point(|range| range.end <= at)).is_some_and(|range| range.contains(&at))
    }

    /// Obsidian's `%%notes%%` may run over several paragraphs, so they go before the text is parsed. Its lines stay.
    fn without_private_notes(self) -> Self {
        let is_code = self.code();
        let marks: Vec<usize> = self.all.match_indices("%%").map(|(at, _)| at).filter(|&at| !is_code(at)).collect();
        let (mut kept, mut from) = (String::new(), 0);
        for &[start, end] in marks.as_chunks().0 {
            kept += &self.all[from..start];
            kept.extend(self.all[start..end].matches('\n'));
            from = end + 2;
        }
        Self::of(kept + &self.all[from..])
    }

    /// Each line with its bytes.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.all.split('\n').zip(&self.line_starts).map(|(line, &start)| (line, start..start + line.len()))
    }

    pub fn span(&self, range: &Range<usize>) -> Span {
        let line = self.line_starts.partition_point(|&start| start <= range.start);
        let column = self.all[self.line_starts[line - 1]..range.start].chars().count() + 1;
        Span::on_line(line, column, self.all[range.clone()].chars().take_while(|&c| c != '\n').count())
    }

    pub fn warn(&mut self, range: &Range<usize>, message: Message) {
        self.warnings.push(self.span(range).problem(message));
    }
}
