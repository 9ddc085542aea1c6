//! Markdown as Typst markup, in which the author's words stay words.

use pulldown_cmark::{Alignment, Event, Tag, TagEnd};

use crate::words::printable;

pub fn escape(text: &str) -> String {
    let (text, mut escaped) = (printable(text).replace(['\u{2028}', '\u{2029}'], " "), String::new());
    let (mut chars, mut before) = (text.chars().peekable(), ' ');
    while let Some(c) = chars.next() {
        let is_markup = match c {
            '-' => !before.is_alphabetic() || !chars.peek().is_some_and(|next| next.is_alphabetic()),
            '.' => before.is_ascii_digit() || before == '.',
            _ => "\\#*_`$<>@[]~/=+".contains(c),
        };
        escaped.extend(is_markup.then_some('\\').into_iter().chain([c]));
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
}

impl TypstText {
    pub fn new(chapter_level: usize) -> Self {
        Self { chapter_level, ..Self::default() }
    }

    pub fn markup(&mut self, event: &Event) -> String {
        match event {
            Event::Start(tag) => {
                let (opening, ending) = self.brackets(tag);
                self.is_code = matches!(tag, Tag::CodeBlock(_));
                self.endings.push(ending);
                opening
            }
            Event::End(end) => {
                self.is_code &= *end != TagEnd::CodeBlock;
                self.endings.pop().unwrap_or_default()
            }
            Event::Text(code) if self.is_code => format!("#raw(block: true, {})", string(code)),
            Event::Text(text) => escape(text),
            // A semicolon keeps the words after a call from being read as more of it.
            Event::Code(code) => format!("#raw({});", string(code)),
            Event::FootnoteReference(label) => format!("#super[{}];", escape(label)),
            Event::HardBreak => " \\\n".to_owned(),
            Event::Rule => "#line(length: 100%, stroke: rule)\n\n".to_owned(),
            _ => " ".to_owned(),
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
                (
                    format!(
                        "#table(columns: {}, align: ({}),\n",
                        columns.len(),
                        columns.iter().map(align).collect::<String>()
                    ),
                    ")\n\n",
                )
            }
            Tag::FootnoteDefinition(label) => (format!("#small[#super[{}]; ", escape(label)), "]\n\n"),
            Tag::TableHead => ("table.header(".to_owned(), "),\n"),
            Tag::TableRow => (String::new(), "\n"),
            Tag::TableCell => ("[".to_owned(), "], "),
            Tag::Item => ("  [".to_owned(), "],\n"),
            Tag::BlockQuote(_) => ("#quote(block: true)[".to_owned(), "]\n\n"),
            Tag::Emphasis => ("#emph[".to_owned(), "];"),
            Tag::Strong => ("#strong[".to_owned(), "];"),
            Tag::Strikethrough => ("#strike[".to_owned(), "];"),
            _ => (String::new(), "\n\n"),
        };
        (opening, ending.to_owned())
    }
}
