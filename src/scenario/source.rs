//! A file's text, places in it, and what is wrong there.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::OnceLock;

use encoding_rs::{Encoding, UTF_8};
use rustc_hash::FxHashMap;

use super::notation::{diagram, spelling};
use crate::words::{Lang, Message, msg};

/// Programs that write YAML wrap a value when its line is about this long, or longer.
const FULL_LINE: usize = 70;
const UNICODE_LINE_ENDS: [char; 3] = ['\u{85}', '\u{2028}', '\u{2029}'];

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

    /// So many lines further down, or up if that is negative.
    pub fn lowered(self, lines: isize) -> Self {
        Self {
            line: self.line.saturating_add_signed(lines),
            end_line: self.end_line.saturating_add_signed(lines),
            ..self
        }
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

/// A file's text, exactly as it was saved.
#[derive(Clone, Debug)]
pub struct Source {
    text: String,
    /// Without their ends and byte order marks.
    lines: Vec<Range<usize>>,
    /// Where each begins. A whole game may be on one line of JSON, too long to count along for each value.
    characters: OnceLock<Vec<usize>>,
    pub encoding: &'static Encoding,
    /// Of the file that holds it, if it is only a block there.
    pub lines_before: usize,
}

impl Default for Source {
    fn default() -> Self {
        Self::new(String::new(), UTF_8)
    }
}

impl Source {
    pub fn new(text: String, encoding: &'static Encoding) -> Self {
        // Old editors end a file with Ctrl-Z.
        let typed = text.trim_end_matches('\u{1a}');
        let has_usual_ends = typed.trim_end().contains(['\n', '\r']);
        let (mut lines, mut start, mut is_comment) = (Vec::new(), 0, false);
        for (at, end) in typed.match_indices(|c| c == '\n' || c == '\r' || UNICODE_LINE_ENDS.contains(&c)) {
            if at < start {
                continue;
            }
            // In a comment a Unicode line end is a space, unless the file has no others.
            if has_usual_ends && end.len() > 1 {
                let line = &typed[start..at];
                is_comment =
                    is_comment || ((line.starts_with('#') || line.contains(" #")) && !diagram::looks_like_row(line));
                if is_comment {
                    continue;
                }
            }
            lines.push(start..at);
            (start, is_comment) = (at + if typed[at..].starts_with("\r\n") { 2 } else { end.len() }, false);
        }
        lines.push(start..typed.len());
        for line in &mut lines {
            line.start = line.end - typed[line.clone()].trim_start_matches('\u{feff}').len();
        }
        Self { text, lines, characters: OnceLock::new(), encoding, lines_before: 0 }
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().map(|line| &self.text[line.clone()])
    }

    /// A line by its number, empty if there is none.
    pub fn line(&self, number: usize) -> &str {
        self.line_range(number).map_or("", |line| &self.text[line])
    }

    pub fn line_range(&self, number: usize) -> Option<Range<usize>> {
        self.lines.get(number.wrapping_sub(self.lines_before + 1)).cloned()
    }

    /// The place of its first character.
    pub fn start(&self) -> Span {
        Span::on_line(self.lines_before + 1, 1, 1)
    }

    /// Whether a program may have wrapped a value after this line.
    pub fn is_full(&self, line: usize) -> bool {
        self.line(line).chars().nth(FULL_LINE).is_some()
    }

    /// The first character of a kind, and its place.
    pub fn first(&self, is_wanted: impl Fn(char) -> bool) -> Option<(Span, char)> {
        self.lines().zip(self.lines_before + 1..).find_map(|(line, number)| {
            let (c, column) = line.chars().zip(1..).find(|&(c, _)| is_wanted(c))?;
            Some((Span::on_line(number, column, 1), c))
        })
    }

    /// The language of `view`, as far as it can be told in a file that does not read.
    pub fn language_hint(&self) -> Option<Lang> {
        let code = self.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split(" #").next());
        code.flat_map(|code| code.split(['{', ',', '}'])).find_map(|entry| {
            let unquoted = entry.replace(['"', '\''], "");
            let (key, value) = unquoted.split_once(':')?;
            key.trim().eq_ignore_ascii_case("lang").then(|| spelling::lang(value).ok())?
        })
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

/// Bytes of the text, for changing it.
impl Source {
    pub fn text(&self) -> &str {
        &self.text
    }

    /// With `\n` for every line end, and no byte order mark.
    pub fn plain_text(&self) -> String {
        self.lines().collect::<Vec<&str>>().join("\n")
    }

    /// Always UTF-8. The mark at the start of a UTF-16 file belongs to that encoding, and goes with it.
    pub fn bytes_to_save(&self) -> &[u8] {
        if self.encoding == UTF_8 { self.text.as_bytes() } else { self.text.trim_start_matches('\u{feff}').as_bytes() }
    }

    /// What to tell whoever saves it, if it was in another encoding.
    pub fn recoding(&self) -> Option<Message> {
        (self.encoding != UTF_8).then(|| msg!("saved-as-utf-8", encoding = self.encoding.name()))
    }

    /// Without the blank lines that a block takes in at its end.
    pub fn range(&self, span: Span) -> Range<usize> {
        let counted = || self.text.char_indices().filter(|&(_, c)| c != '\u{feff}').map(|(at, _)| at).collect();
        let characters = self.characters.get_or_init(counted);
        let [start, end] = [(span.line, span.column), (span.end_line, span.end_column)].map(|(number, column)| {
            let Some(line) = self.line_range(number) else { return self.lines[self.lines.len() - 1].end };
            let first = characters.partition_point(|&at| at < line.start);
            characters.get(first.saturating_add(column - 1)).map_or(line.end, |&at| at.min(line.end))
        });
        start..start + self.text[start..end].trim_end().len()
    }

    pub fn line_around(&self, at: usize) -> Range<usize> {
        self.lines[self.lines.partition_point(|line| line.end < at)].clone()
    }

    pub fn next_line(&self, at: usize) -> usize {
        self.lines.get(self.lines.partition_point(|line| line.start <= at)).map_or(at, |line| line.start)
    }

    /// What follows a line, counted from 0, up to the next one.
    fn line_end(&self, index: usize) -> Option<&str> {
        Some(&self.text[self.lines.get(index)?.end..self.lines.get(index + 1)?.start])
    }

    fn usual_line_end(&self) -> &str {
        self.line_end(0).map_or("\n", |end| end.trim_matches('\u{feff}'))
    }

    /// With some stretches replaced. None unless they are in order and apart.
    pub fn spliced(&self, splices: &[(Range<usize>, String)]) -> Option<Self> {
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in splices {
            text += self.text.get(done..range.start)?;
            text += &new.replace('\n', self.usual_line_end());
            done = range.end;
        }
        Some(Self::new(text + &self.text[done..], self.encoding))
    }

    /// The same file with the lines of `plain`, which `\n` parts. A line keeps its own end, and a new one takes that of
    /// the line in whose place it stands.
    pub fn with_lines(&self, plain: &str) -> Self {
        let mut places = FxHashMap::<&str, VecDeque<usize>>::default();
        self.lines().enumerate().for_each(|(index, line)| places.entry(line).or_default().push_back(index));
        let mut text = self.text[..self.lines[0].start].to_owned();
        let (mut lines, mut next) = (plain.split('\n').peekable(), 0);
        while let Some(line) = lines.next() {
            let place = places.get_mut(line).and_then(VecDeque::pop_front).unwrap_or(next);
            next = place + 1;
            text += line;
            text += match lines.peek() {
                Some(_) => self.line_end(place).unwrap_or(self.usual_line_end()),
                None => &self.text[self.lines[self.lines.len() - 1].end..],
            };
        }
        Self::new(text, self.encoding)
    }
}
