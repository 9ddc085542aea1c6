//! Markdown as Typst markup, in which the author's words stay words.

use std::collections::BTreeSet;

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

use crate::words::printable;

/// In a table, a longer word may break anywhere.
const LONGEST_WORD: usize = 22;

/// These Russian words never end a line.
const CLITICS: [&str; 20] =
    ["а", "в", "и", "к", "о", "с", "у", "я", "во", "до", "за", "из", "ко", "на", "не", "ни", "об", "от", "по", "со"];

fn ends_with_clitic(text: &str) -> bool {
    let last = text.rsplit(|c: char| c.is_whitespace() || "~(«".contains(c)).next().unwrap_or_default();
    last.len() <= 4 && CLITICS.contains(&&*last.to_lowercase())
}

pub fn escape(text: &str) -> String {
    let (text, mut escaped) = (printable(text).replace(['\u{2028}', '\u{2029}'], " "), String::new());
    let (mut chars, mut before) = (text.chars().peekable(), ' ');
    while let Some(c) = chars.next() {
        let is_markup = match c {
            '-' => !before.is_alphabetic() || !chars.peek().is_some_and(|next| next.is_alphabetic()),
            '.' => before.is_ascii_digit() || before == '.',
            _ => "\\#*_`$<>@[]~/=+".contains(c),
        };
        let is_tie = c == ' ' && (ends_with_clitic(&escaped) || chars.peek() == Some(&'—'));
        escaped.extend(is_markup.then_some('\\').into_iter().chain([if is_tie { '~' } else { c }]));
        // A word joiner keeps «12-й» on one line.
        escaped.extend(
            (c == '-' && before.is_ascii_digit() && chars.peek().is_some_and(|next| ('а'..='я').contains(next)))
                .then_some('\u{2060}'),
        );
        before = c;
    }
    escaped
}

pub fn string(text: &str) -> String {
    let lines: Vec<String> =
        text.lines().map(|line| printable(line).replace('\\', "\\\\").replace('"', "\\\"")).collect();
    format!("\"{}\"", lines.join("\\n"))
}

#[derive(Default)]
pub struct TypstText {
    /// The level of the headings that begin chapters.
    pub chapter_level: usize,
    /// What ends each element that is open.
    endings: Vec<String>,
    is_code: bool,
    /// For each column of the table that is open, what cannot be broken in it, as markup.
    solids: Vec<BTreeSet<String>>,
    cells: usize,
    needs_tie: bool,
}

impl TypstText {
    pub fn new(chapter_level: usize) -> Self {
        Self { chapter_level, ..Self::default() }
    }

    /// A table's column has to be wide enough for it.
    pub fn make_room_for(&mut self, markup: &str) {
        if let Some(column) = self.cells.checked_rem(self.solids.len()) {
            self.solids[column].insert(format!("[{markup}],"));
        }
    }

    /// `set` gives the markup of a word.
    fn fitted(&mut self, text: &str, set: impl Fn(&str) -> String) -> String {
        if self.solids.is_empty() {
            return set(text);
        }
        let broken = |word: &str| {
            let letters = Vec::from_iter(word.chars());
            Vec::from_iter(letters.chunks(LONGEST_WORD).map(String::from_iter)).join("\u{200b}")
        };
        let text = Vec::from_iter(text.split(' ').map(broken)).join(" ");
        let tied = text.split([' ', '\u{200b}']).scan(String::new(), |before, word| {
            *before = if ends_with_clitic(before) || word.starts_with('—') {
                format!("{before} {word}")
            } else {
                word.to_owned()
            };
            Some(before.clone())
        });
        tied.for_each(|word| self.make_room_for(&set(&word)));
        set(&text)
    }

    pub fn markup(&mut self, event: &Event) -> String {
        let needs_tie =
            std::mem::replace(&mut self.needs_tie, matches!(event, Event::Text(text) if ends_with_clitic(text)));
        match event {
            Event::Start(tag) => {
                let (opening, ending) = self.brackets(tag);
                self.is_code = matches!(tag, Tag::CodeBlock(_));
                if let Tag::Table(columns) = tag {
                    (self.solids, self.cells) = (vec![BTreeSet::new(); columns.len()], 0);
                }
                self.endings.push(ending);
                opening
            }
            Event::End(end) => {
                self.is_code &= *end != TagEnd::CodeBlock;
                self.cells += usize::from(*end == TagEnd::TableCell);
                let column = |solids: BTreeSet<String>| format!("({}), ", String::from_iter(solids));
                let solids = (*end == TagEnd::Table).then(|| String::from_iter(self.solids.drain(..).map(column)));
                solids.map(|solids| format!("solids: ({solids})")).unwrap_or_default()
                    + &self.endings.pop().unwrap_or_default()
            }
            Event::Text(code) if self.is_code => format!("#raw(block: true, {})", string(code)),
            Event::Text(text) => self.fitted(text, escape),
            // A semicolon keeps the words after a call from being read as more of it.
            Event::Code(code) => self.fitted(code, |code| format!("#raw({});", string(code))),
            Event::TaskListMarker(is_done) => format!("#task({is_done});"),
            Event::HardBreak => " \\\n".to_owned(),
            Event::Rule => "#line(length: 100%, stroke: rule)\n\n".to_owned(),
            _ => if needs_tie { "~" } else { " " }.to_owned(),
        }
    }

    fn brackets(&self, tag: &Tag) -> (String, String) {
        let (opening, ending) = match tag {
            Tag::Heading { level, id, .. } => {
                let (level, id) = (*level as usize + 1 - self.chapter_level, id.as_deref().unwrap_or_default());
                return (format!("#heading(level: {level})["), format!("] #label({})\n\n", string(id)));
            }
            Tag::Link { dest_url, .. } => match dest_url.strip_prefix('#') {
                Some(id) => (format!("#link(label({}))[", string(id)), "];"),
                None => (format!("#link({})[", string(dest_url)), "];"),
            },
            Tag::List(Some(start)) => (format!("#enum(start: {start},\n"), ")\n\n"),
            Tag::List(None) => ("#list(\n".to_owned(), ")\n\n"),
            Tag::Table(columns) => {
                let align = |column: &Alignment| match column {
                    Alignment::Center => "center,",
                    Alignment::Right => "right,",
                    _ => "left,",
                };
                (format!("#fitted-table(align: ({}),\n", columns.iter().map(align).collect::<String>()), ")\n\n")
            }
            Tag::TableHead | Tag::TableRow => (String::new(), "\n"),
            Tag::TableCell => ("[".to_owned(), "], "),
            Tag::Item => ("  [".to_owned(), "],\n"),
            Tag::Superscript => ("#super[".to_owned(), "];"),
            Tag::Subscript => ("#sub[".to_owned(), "];"),
            Tag::BlockQuote(Some(_)) => ("#callout[".to_owned(), "]\n\n"),
            Tag::BlockQuote(None) => ("#quote(block: true)[".to_owned(), "]\n\n"),
            Tag::Emphasis => ("#emph[".to_owned(), "];"),
            Tag::Strong => ("#strong[".to_owned(), "];"),
            Tag::Strikethrough => ("#strike[".to_owned(), "];"),
            _ => (String::new(), "\n\n"),
        };
        (opening, ending.to_owned())
    }
}
