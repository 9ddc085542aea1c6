//! The author's private notes, `%%so%%` and `<!-- so -->`. They go before anything is parsed, since one may cover half of a
//! list, a table or the front matter. Where it is unclear what is private, the book is refused.

use std::ops::Range;

use super::html;
use super::text::{Code, CodeBlock, CodeKind, Text};
use crate::scenario::{Problem, Source};
use crate::words::{Message, msg};

const PERCENTS: &str = "%%";
const HTML_END: &str = "-->";
/// A hyphen may be missing, and Word turns two into a dash.
const HTML_STARTS: [&str; 4] = ["<!--", "<!-", "<!—", "<!–"];
/// Each round settles at least one more note whose backticks upset the code after it.
const MOST_ROUNDS: usize = 8;
const MOST_HIDDEN_ROWS: usize = 50;

type Note = Range<usize>;

/// The mark at fault, and why.
struct Unclear(Range<usize>, Message);

/// What is left of the file.
pub struct Public {
    pub text: String,
    /// For each of its lines, the line of the file on which that begins.
    pub line_numbers: Vec<usize>,
    /// For each note, the bytes that stand in its place.
    gaps: Vec<Range<usize>>,
}

pub fn without_notes(file: &Source) -> Result<Public, Problem> {
    let lines: Vec<&str> = file.lines().collect();
    let file = Text::new(&lines, (1..=lines.len()).collect());
    let has_marks = file.all.contains(PERCENTS) || file.all.contains("<!");
    let notes = if has_marks { notes_in(&file.all) } else { Ok(Vec::new()) };
    notes.map(|notes| Public::of(&file.all, &notes)).map_err(|Unclear(mark, why)| file.span(&mark).problem(why))
}

/// A `%%` between backticks within a note may end it, as in Obsidian, or be a part of it. It is taken for a part
/// only if the marks pair in no other way.
fn notes_in(text: &str) -> Result<Vec<Note>, Unclear> {
    let short = settled(text, &Code::default());
    let long = settled(text, &Code::in_markdown(text));
    let disputed = short.notes.iter().enumerate().find(|&(index, note)| long.notes.get(index) != Some(note));
    let chosen = match disputed {
        Some(_) if long.is_complete && !short.is_complete => long,
        Some((_, note)) => return Err(in_code(note.start)),
        None => short,
    };
    chosen.first_doubt.map_or(Ok(chosen.notes), Err)
}

fn in_code(mark: usize) -> Unclear {
    Unclear(mark..mark + PERCENTS.len(), msg!("book-comment-in-code"))
}

/// One way to pair the marks.
#[derive(Default)]
struct Pairing {
    notes: Vec<Note>,
    /// No mark is left over.
    is_complete: bool,
    first_doubt: Option<Unclear>,
}

/// A mark in code is no mark, but what is code is known only once the notes before it are gone.
fn settled(text: &str, code_in_notes: &Code) -> Pairing {
    let mut notes = Vec::new();
    for _ in 0..MOST_ROUNDS {
        let public = Public::of(text, &notes);
        let code = Code::in_markdown(&public.text);
        let mut scan = Scan { text, code_in_notes, found: Pairing::default(), has_met_indented: false };
        match scan.run(|at| code.around(public.place_of(at, &notes))) {
            Ok(()) => scan.found.is_complete = true,
            Err(unclear) => scan.doubt(unclear),
        }
        if scan.found.notes == notes {
            return scan.found;
        }
        notes = scan.found.notes;
    }
    Pairing { first_doubt: Some(in_code(notes.last().map_or(0, |note| note.start))), ..Pairing::default() }
}

struct Scan<'a> {
    text: &'a str,
    /// Where a `%%` does not end the note that it is in.
    code_in_notes: &'a Code,
    found: Pairing,
    has_met_indented: bool,
}

impl Scan<'_> {
    /// `code_at` gives the code that a byte is in.
    fn run<'c>(&mut self, code_at: impl Fn(usize) -> Option<&'c CodeBlock>) -> Result<(), Unclear> {
        let text = self.text;
        let mut done = 0;
        for (at, _) in text.match_indices(['%', '<']) {
            let opening = [PERCENTS].into_iter().chain(HTML_STARTS).find(|mark| text[at..].starts_with(mark));
            let Some(opening) = opening.filter(|_| at >= done) else { continue };
            let mark = at..at + opening.len();
            done = mark.end;
            let ends_within = |block: &CodeBlock| {
                let closing = text[mark.end..].find(if opening == PERCENTS { PERCENTS } else { HTML_END });
                closing.and_then(|after| code_at(mark.end + after)).is_some_and(|other| other.bytes == block.bytes)
            };
            let is_escaped = text[..at].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
            match code_at(at).map(|block| (block.kind, block)) {
                Some((CodeKind::Quoted, _)) => {}
                Some((CodeKind::Scenario, block)) if !ends_within(block) => {}
                Some((CodeKind::Indented, _)) => self.pass_indented(mark)?,
                Some((CodeKind::Accidental, _)) => return Err(in_code(at)),
                _ if is_escaped => {}
                _ => {
                    done = if opening == PERCENTS { self.end_of_percents(mark)? } else { self.end_of_html(mark)? };
                    self.found.notes.push(at..done);
                }
            }
        }
        Ok(())
    }

    fn doubt(&mut self, unclear: Unclear) {
        self.found.first_doubt.get_or_insert(unclear);
    }

    /// Markdown prints an indented paragraph as code, which its author may not know. One `%%` within a line hides nothing.
    fn pass_indented(&mut self, mark: Range<usize>) -> Result<(), Unclear> {
        let is_second = std::mem::replace(&mut self.has_met_indented, true);
        let may_be_note = is_second || begins_line(self.text, mark.start) || self.text[mark.clone()] != *PERCENTS;
        if may_be_note { Err(Unclear(mark, msg!("book-comment-indented"))) } else { Ok(()) }
    }

    fn end_of_percents(&mut self, mark: Range<usize>) -> Result<usize, Unclear> {
        let text = self.text;
        let is_quoted = |at| {
            let is_meant = |block: &CodeBlock| matches!(block.kind, CodeKind::Quoted | CodeKind::Scenario);
            self.code_in_notes.around(at).is_some_and(|block| is_meant(block) && block.bytes.start > mark.start)
        };
        let mut closings = text[mark.end..].match_indices(PERCENTS).map(|(at, _)| mark.end + at);
        let Some(closing) = closings.find(|&at| !is_quoted(at)) else {
            return Err(Unclear(mark, msg!("book-comment-open", opening = PERCENTS, closing = PERCENTS)));
        };
        let end = closing + PERCENTS.len();
        let is_percentage = text[..mark.start].ends_with(|c: char| c.is_ascii_digit())
            && !text[mark.end..].starts_with(char::is_alphanumeric);
        // Two notes that were both left open would hide what is between them, and show the second.
        let note = &text[mark.end..closing];
        let is_block = note.starts_with('\n') && note.ends_with('\n') && !note.ends_with("\n\n");
        let is_another_note = note.contains('\n') && !is_block && looks_like_opening(text, closing);
        if is_percentage {
            self.doubt(Unclear(mark, msg!("book-comment-percent")));
        } else if is_another_note {
            self.doubt(Unclear(closing..end, msg!("book-comment-reopened", opening = PERCENTS, closing = PERCENTS)));
        }
        Ok(end)
    }

    fn end_of_html(&self, mark: Range<usize>) -> Result<usize, Unclear> {
        // The two ends may share their hyphens, as in `<!-->`.
        let within = mark.start + "<!".len();
        let Some(closing) = self.text[within..].find(HTML_END).map(|at| within + at) else {
            return Err(Unclear(mark, msg!("book-comment-open", opening = HTML_STARTS[0], closing = HTML_END)));
        };
        let inner =
            |start: &str| self.text[within..closing].find(start).map(|at| within + at..within + at + start.len());
        match HTML_STARTS.into_iter().find_map(inner) {
            Some(mark) => {
                Err(Unclear(mark, msg!("book-comment-reopened", opening = HTML_STARTS[0], closing = HTML_END)))
            }
            None => Ok(closing + HTML_END.len()),
        }
    }
}

/// Words follow this `%%`, and it begins its line, clings to them, or has a partner on that line.
fn looks_like_opening(text: &str, at: usize) -> bool {
    let rest = text[at + PERCENTS.len()..].split('\n').next().unwrap_or_default();
    let clings = text[..at].ends_with(char::is_whitespace) && rest.starts_with(char::is_alphanumeric);
    let has_partner = !rest.contains('`') && rest.matches(PERCENTS).count() % 2 == 1;
    !rest.trim().is_empty() && (begins_line(text, at) || clings || has_partner)
}

/// Between two rows of a table, an empty line would end it.
fn is_between_rows(text: &str, note: &Note) -> bool {
    // Several notes may follow one another.
    let is_no_note = |line: &&str| !line.starts_with(PERCENTS) && !line.starts_with(HTML_STARTS[0]);
    let is_row = |line: &str| line.trim_start_matches([' ', '\t', '>']).starts_with('|');
    let mut before = text[..note.start].rsplit('\n').skip(1).take(MOST_HIDDEN_ROWS);
    let mut after = text[note.end..].split('\n').skip(1).take(MOST_HIDDEN_ROWS);
    before.find(is_no_note).is_some_and(is_row) && after.find(is_no_note).is_some_and(is_row)
}

/// But for indentation and the signs of a quotation.
fn begins_line(text: &str, at: usize) -> bool {
    text[..at].trim_end_matches([' ', '\t', '>']).chars().next_back().is_none_or(|before| before == '\n')
}

fn ends_line(text: &str, at: usize) -> bool {
    text[at..].trim_start_matches([' ', '\t']).chars().next().is_none_or(|after| after == '\n')
}

impl Public {
    fn of(file: &str, notes: &[Note]) -> Self {
        let mut public = Self { text: String::new(), line_numbers: vec![1], gaps: Vec::new() };
        let mut line = 1;
        let mut done = 0;
        for note in notes {
            let typed = &file[note.clone()];
            let is_first = begins_line(file, note.start);
            let is_alone = is_first && ends_line(file, note.end);
            let is_row = is_alone && is_between_rows(file, note);
            let before = &file[done..note.start];
            // A row's whole line goes.
            let kept = before.rfind('\n').filter(|_| is_row).map_or(before, |end| &before[..end]);
            public.copy(kept, &mut line);
            line += usize::from(kept.len() < before.len());
            let start = public.text.len();
            let is_html = !typed.starts_with(PERCENTS);
            if let Some(command) = html::command_in(typed).filter(|_| is_html) {
                public.text += &format!("<!-- {command} -->");
            } else if is_html && is_alone && !is_row {
                // In Markdown, even an empty comment parts two lists.
                public.text += "<!-- -->";
            }
            // A note within a paragraph leaves it one paragraph.
            let breaks = typed.matches('\n').count();
            if !is_row && (is_first || typed.lines().any(|line| line.trim().is_empty())) {
                public.copy(&"\n".repeat(breaks), &mut line);
            } else {
                line += breaks;
            }
            public.gaps.push(start..public.text.len());
            done = note.end;
        }
        public.copy(&file[done..], &mut line);
        public
    }

    /// With empty lines wherever a note has taken some away.
    pub fn on_lines_of_file(&self) -> String {
        let mut text = String::new();
        let mut last = 1;
        for (line, &number) in self.text.split('\n').zip(&self.line_numbers) {
            text += &"\n".repeat(number - last);
            text += line;
            last = number;
        }
        text
    }

    /// `line` is the line of the file on which `words` begin.
    fn copy(&mut self, words: &str, line: &mut usize) {
        self.text += words;
        for _ in words.matches('\n') {
            *line += 1;
            self.line_numbers.push(*line);
        }
    }

    /// Where a byte of the file has gone. All of a note has gone to the start of its gap.
    fn place_of(&self, at: usize, notes: &[Note]) -> usize {
        let Some(last) = notes.partition_point(|note| note.start <= at).checked_sub(1) else { return at };
        match at.checked_sub(notes[last].end) {
            Some(after) => self.gaps[last].end + after,
            None => self.gaps[last].start,
        }
    }
}
