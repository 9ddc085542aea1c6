//! The Markdown as text and as the parser's events, each with its place.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TextMergeWithOffset};

use crate::book::manuscript::Passage;
use crate::scenario::{Problem, Span};
use crate::words::Message;

/// Characters are counted ahead for every so many bytes, since a whole book may be on one line.
const STRIDE: usize = 256;

/// Each with its bytes in the text.
pub type Stream = Vec<(Passage, Range<usize>)>;

pub struct Text {
    pub all: String,
    line_starts: Vec<usize>,
    /// For each line, its number in the file.
    line_numbers: Vec<usize>,
    characters_before: Vec<usize>,
    pub warnings: Vec<Problem>,
}

fn parser(markdown: &str) -> Parser<'_> {
    let github =
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_FOOTNOTES | Options::ENABLE_TASKLISTS;
    Parser::new_ext(markdown, github | Options::ENABLE_HEADING_ATTRIBUTES | Options::ENABLE_WIKILINKS)
}

/// After `#` or a list's marker, a no-break space would turn the line into plain text.
fn with_plain_marker(line: &str) -> String {
    let (marker, words) =
        line.split_at(line.find(|c: char| !c.is_ascii_digit() && !"#>-*+.) \u{a0}".contains(c)).unwrap_or(line.len()));
    marker.replace('\u{a0}', " ") + words
}

fn characters(utf8: &[u8]) -> usize {
    const CONTINUATION: Range<u8> = 0x80..0xc0;
    utf8.iter().filter(|byte| !CONTINUATION.contains(byte)).count()
}

impl Text {
    pub fn new(lines: &[&str], line_numbers: Vec<usize>) -> Self {
        let all = lines.iter().copied().map(with_plain_marker).collect::<Vec<String>>().join("\n");
        let line_starts = [0].into_iter().chain(all.match_indices('\n').map(|(at, _)| at + 1)).collect();
        let mut characters_before = vec![0];
        for (index, bytes) in all.as_bytes().chunks(STRIDE).enumerate() {
            characters_before.push(characters_before[index] + characters(bytes));
        }
        Self { all, line_starts, line_numbers, characters_before, warnings: Vec::new() }
    }

    pub fn events(&self) -> Stream {
        let merged = TextMergeWithOffset::new(parser(&self.all).into_offset_iter());
        merged.map(|(event, range)| (Passage::Markdown(event.into_static()), range)).collect()
    }

    /// Each line with its bytes.
    pub fn lines(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.all.split('\n').zip(&self.line_starts).map(|(line, &start)| (line, start..start + line.len()))
    }

    fn character_at(&self, byte: usize) -> usize {
        self.characters_before[byte / STRIDE] + characters(&self.all.as_bytes()[byte - byte % STRIDE..byte])
    }

    /// Its first line.
    pub fn span(&self, range: &Range<usize>) -> Span {
        let line = self.line_starts.partition_point(|&start| start <= range.start) - 1;
        let line_end = self.line_starts.get(line + 1).map_or(self.all.len(), |next| next - 1);
        let [first, start, end] =
            [self.line_starts[line], range.start, range.end.min(line_end)].map(|byte| self.character_at(byte));
        Span::on_line(self.line_numbers[line], start - first + 1, end - start)
    }

    pub fn warn(&mut self, range: &Range<usize>, message: Message) {
        self.warnings.push(self.span(range).problem(message));
    }
}

/// The parts of a text that Markdown takes as they are typed.
#[derive(Default)]
pub struct Code(Vec<CodeBlock>);

pub struct CodeBlock {
    pub bytes: Range<usize>,
    pub kind: CodeKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CodeKind {
    /// Between backticks or fences, as its author meant.
    Quoted,
    /// A fenced scenario, which is drawn and not printed.
    Scenario,
    Indented,
    /// After a fence that is never closed, or a backtick within a word, which stands for an apostrophe.
    Accidental,
}

pub fn is_scenario(fence_info: &str) -> bool {
    fence_info.trim().eq_ignore_ascii_case("batog")
}

fn has_closing_fence(block: &str) -> bool {
    block.trim_end().rsplit_once('\n').is_some_and(|(_, last)| last.ends_with("```") || last.ends_with("~~~"))
}

impl Code {
    pub fn in_markdown(markdown: &str) -> Self {
        let block = |(event, bytes): (Event, Range<usize>)| {
            let kind = match event {
                Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => CodeKind::Indented,
                Event::Start(Tag::CodeBlock(_)) if !has_closing_fence(&markdown[bytes.clone()]) => CodeKind::Accidental,
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if is_scenario(&info) => CodeKind::Scenario,
                Event::Code(_) if markdown[..bytes.start].ends_with(char::is_alphabetic) => CodeKind::Accidental,
                Event::Start(Tag::CodeBlock(_)) | Event::Code(_) => CodeKind::Quoted,
                _ => return None,
            };
            Some(CodeBlock { bytes, kind })
        };
        Self(parser(markdown).into_offset_iter().filter_map(block).collect())
    }

    /// The place of an opening backtick is still before its code.
    pub fn around(&self, at: usize) -> Option<&CodeBlock> {
        let next = self.0.get(self.0.partition_point(|block| block.bytes.end <= at));
        next.filter(|block| block.bytes.start < at || (block.kind == CodeKind::Indented && block.bytes.start == at))
    }
}
