//! Places in a file, and what is wrong there.

use crate::words::{Lang, Message};

/// A stretch of the file. Lines and columns count characters from 1; the end is past the last one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub line: usize,
    pub column: usize,
    pub end_line: usize,
    pub end_column: usize,
}

impl Span {
    pub const START: Span = Span::on_line(1, 1, 1);

    pub const fn on_line(line: usize, column: usize, length: usize) -> Self {
        Self { line, column, end_line: line, end_column: column + length }
    }

    pub fn problem(self, message: Message) -> Problem {
        Problem { span: self, message }
    }
}

/// An error or a warning about a place in a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub span: Span,
    pub message: Message,
}

/// A file's decoded text.
#[derive(Clone, Debug, Default)]
pub struct Source {
    text: String,
    line_starts: Vec<usize>,
}

impl Source {
    pub fn new(text: String) -> Self {
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(index, _)| index + 1)).collect();
        Self { text, line_starts }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// A line by its number, empty if there is none.
    pub fn line(&self, number: usize) -> &str {
        let Some(&start) = number.checked_sub(1).and_then(|index| self.line_starts.get(index)) else { return "" };
        &self.text[start..self.line_starts.get(number).map_or(self.text.len(), |next| next - 1)]
    }

    /// The language of `view`, as far as it can be told in a file that does not read.
    pub fn language_hint(&self) -> Option<Lang> {
        let (_, rest) = self.text.split_once("lang: ")?;
        Lang::ALL.into_iter().find(|lang| rest.starts_with(lang.id()))
    }

    /// The place of a word within `span`, or else all of `span`.
    pub fn find(&self, span: Span, word: &str) -> Span {
        let place = |number: usize| {
            let line = self.line(number);
            let skipped = if number == span.line { span.column - 1 } else { 0 };
            let from = line.char_indices().nth(skipped)?.0;
            let stands_alone = |&(at, _): &(usize, &str)| {
                !line[..from + at].ends_with(char::is_alphanumeric)
                    && !line[from + at + word.len()..].starts_with(char::is_alphanumeric)
            };
            let (at, _) = line[from..].match_indices(word).find(stands_alone)?;
            Some(Span::on_line(number, line[..from + at].chars().count() + 1, word.chars().count()))
        };
        (span.line..=span.end_line).find_map(place).unwrap_or(span)
    }
}
