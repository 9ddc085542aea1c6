//! What GitHub, Obsidian and Pandoc add within Markdown's text. It is honoured, or else printed with a warning.

use std::collections::VecDeque;
use std::ops::Range;

use linkify::{LinkFinder, LinkKind};
use pulldown_cmark::{BlockQuoteKind, CowStr, Event, LinkType, Tag, TagEnd};

use super::text::{Code, Stream, Text};
use crate::book::manuscript::Passage::{self, Markdown};
use crate::words::{excerpt, msg};

const PAGE_BREAKS: [&str; 4] = ["\\newpage", "\\pagebreak", "\\clearpage", "{{< pagebreak >}}"];
/// How such markup begins, what follows somewhere, and what is said of it.
const FOREIGN: [(&str, &str, &str); 9] = [
    ("![", "](", "book-image-spaces"),
    ("[^", "]", "book-note-missing"),
    ("^[", "]", "book-note-inline"),
    ("]{", "}", "book-pandoc"),
    (":::", "", "book-pandoc"),
    ("{#", "}", "book-pandoc"),
    ("==", "==", "book-markup"),
    ("$$", "", "book-markup"),
    ("<--", "-->", "book-comment-misspelt"),
];

struct Translator<'a> {
    text: &'a mut Text,
    rest: VecDeque<(Passage, Range<usize>)>,
    out: Stream,
    open: Vec<TagEnd>,
}

pub fn translated(events: Stream, text: &mut Text) -> Stream {
    warn_of_tables(text);
    let mut translator = Translator { text, rest: events.into(), out: Vec::new(), open: Vec::new() };
    while let Some((passage, range)) = translator.rest.pop_front() {
        translator.translate(passage, range);
    }
    translator.out
}

/// Pandoc rules its columns with dashes, which Markdown takes for a line across the page.
fn warn_of_tables(text: &mut Text) {
    let is_ruler = |line: &str| {
        let columns = Vec::from_iter(line.split([' ', '+']).filter(|column| !column.is_empty()));
        columns.len() > 1 && columns.iter().all(|column| column.len() > 2 && column.chars().all(|c| c == '-'))
    };
    let code = Code::in_markdown(&text.all);
    let rulers = text.lines().filter(|(line, range)| is_ruler(line) && code.around(range.end - 1).is_none());
    Vec::from_iter(rulers.map(|(_, range)| range)).iter().for_each(|range| text.warn(range, msg!("book-pandoc-table")));
}

/// Pandoc writes the dashes of a Word document as hyphens.
fn with_dashes(words: &str) -> String {
    let words = words.replace(" --- ", " — ").replace("\u{a0}--- ", "\u{a0}— ");
    let parts: Vec<&str> = words.split("--").collect();
    let join = |pair: &[&str]| {
        let is_range =
            pair[0].ends_with(|c: char| c.is_ascii_digit()) && pair[1].starts_with(|c: char| c.is_ascii_digit());
        [if is_range { "–" } else { "--" }, pair[1]].concat()
    };
    parts[0].to_owned() + &parts.windows(2).map(join).collect::<String>()
}

/// Obsidian hides `^a1b2` at the end of a paragraph.
fn is_block_id(word: &str) -> bool {
    word.strip_prefix('^').is_some_and(|id| id.len() > 1 && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'))
}

/// What stands between two dollars, unless they look like prices.
fn formula(words: &str) -> Option<&str> {
    let (start, end) = (words.find('$')?, words.rfind('$')?);
    Some(&words[start..=end]).filter(|between| between.contains(['^', '_', '\\']))
}

/// Obsidian has many more kinds, whose names are then their titles.
fn box_kind(name: &str) -> Option<BlockQuoteKind> {
    Some(match name.to_lowercase().as_str() {
        "note" | "info" => BlockQuoteKind::Note,
        "tip" | "hint" => BlockQuoteKind::Tip,
        "important" => BlockQuoteKind::Important,
        "warning" | "attention" => BlockQuoteKind::Warning,
        "caution" | "danger" => BlockQuoteKind::Caution,
        _ => return None,
    })
}

impl Translator<'_> {
    fn push(&mut self, event: Event<'static>, range: &Range<usize>) {
        match &event {
            Event::Start(tag) => self.open.push(tag.to_end()),
            Event::End(_) => _ = self.open.pop(),
            _ => {}
        }
        self.out.push((Markdown(event), range.clone()));
    }

    fn translate(&mut self, passage: Passage, range: Range<usize>) {
        let is_literal =
            || self.open.iter().any(|open| matches!(open, TagEnd::CodeBlock | TagEnd::Link | TagEnd::Image));
        match passage {
            Markdown(Event::Text(words)) if !is_literal() => self.words(&words, &range),
            Markdown(Event::Start(Tag::BlockQuote(_))) => self.quotation(&range),
            Markdown(Event::Start(Tag::Heading { level, id, classes, attrs })) => {
                if id.is_none() && classes.is_empty() && attrs.iter().any(|(key, _)| &**key != "-") {
                    self.restore_braces(&range);
                }
                self.push(Event::Start(Tag::Heading { level, id, classes: Vec::new(), attrs: Vec::new() }), &range);
            }
            Markdown(Event::Start(Tag::TableRow)) => {
                self.warn_of_surplus_cells(&range);
                self.push(Event::Start(Tag::TableRow), &range);
            }
            Markdown(Event::Start(Tag::Image { link_type, dest_url, title, id })) => {
                let size = self.size_in_words(link_type).or_else(|| self.size_after_image(&range)).unwrap_or_default();
                // In a table, the bar before a size has a backslash.
                let dest_url = CowStr::from(dest_url.trim_end_matches('\\').to_owned());
                let joint = if dest_url.contains('?') { "&" } else { "?" };
                let dest_url = if size.is_empty() { dest_url } else { [&dest_url, joint, &size].concat().into() };
                self.push(Event::Start(Tag::Image { link_type, dest_url, title, id }), &range);
            }
            Markdown(event) => self.push(event, &range),
            Passage::PageBreak | Passage::Answers if self.open == [TagEnd::Paragraph] => {
                self.push(Event::End(TagEnd::Paragraph), &range);
                self.out.push((passage, range.clone()));
                self.push(Event::Start(Tag::Paragraph), &range);
            }
            Passage::PageBreak | Passage::Answers => self.text.warn(&range, msg!("book-break-nested")),
            passage => self.out.push((passage, range)),
        }
    }

    fn words(&mut self, words: &str, range: &Range<usize>) {
        if PAGE_BREAKS.contains(&words.trim().trim_end_matches("{}")) {
            return self.translate(Passage::PageBreak, range.clone());
        }
        self.warn_of_markup(words, range);
        for part in LinkFinder::new().url_must_have_scheme(false).spans(words) {
            let typed = part.as_str();
            let scheme = match part.kind() {
                Some(LinkKind::Email) => Some("mailto:"),
                Some(_) if typed.starts_with("www.") => Some("http://"),
                Some(_) if typed.starts_with("http://") || typed.starts_with("https://") => Some(""),
                _ => None,
            };
            let Some(scheme) = scheme else {
                self.push(Event::Text(with_dashes(typed).into()), range);
                continue;
            };
            let (dest_url, title, id) = ([scheme, typed].concat().into(), "".into(), "".into());
            self.push(Event::Start(Tag::Link { link_type: LinkType::Autolink, dest_url, title, id }), range);
            self.push(Event::Text(typed.to_owned().into()), range);
            self.push(Event::End(TagEnd::Link), range);
        }
    }

    fn warn_of_markup(&mut self, words: &str, range: &Range<usize>) {
        for (opening, closing, id) in FOREIGN.into_iter().filter(|(opening, ..)| words.contains(opening)) {
            let Some(start) = self.text.all[range.clone()].find(opening).map(|at| range.start + at) else { continue };
            let after = &self.text.all[start + opening.len()..range.end];
            // A comparison, such as `a == b`, has spaces inside.
            let is_meant =
                !self.text.all[..start].ends_with('\\') && (opening != "==" || !after.starts_with([' ', '=']));
            if let Some(end) =
                after.find(closing).filter(|_| is_meant).map(|at| start + opening.len() + at + closing.len())
            {
                let markup = excerpt(&self.text.all[start..end]);
                self.text.warn(&(start..end), msg!(id, markup = markup));
            }
        }
        let ends_block = matches!(self.rest.front(), Some((Markdown(Event::End(TagEnd::Paragraph | TagEnd::Item)), _)));
        let block_id = words.rsplit(' ').next().filter(|last| ends_block && is_block_id(last));
        if let Some(markup) =
            block_id.or_else(|| formula(words)).filter(|_| !self.text.all[range.clone()].contains("\\$"))
        {
            self.text.warn(range, msg!("book-markup", markup = excerpt(markup)));
        }
    }

    /// The parser takes any braces at a heading's end for its attributes.
    fn restore_braces(&mut self, range: &Range<usize>) {
        let typed = self.text.all[range.clone()].lines().rfind(|line| line.contains('{')).unwrap_or_default();
        let braces = typed.rfind('{').zip(typed.rfind('}')).and_then(|(start, end)| typed.get(start..=end));
        let end = self.rest.iter().position(|(passage, _)| matches!(passage, Markdown(Event::End(TagEnd::Heading(_)))));
        if let Some((braces, end)) = braces.zip(end) {
            self.rest.insert(end, (Markdown(Event::Text(format!(" {braces}").into())), range.end..range.end));
        }
    }

    /// GitHub leaves out what a row has beyond the heading's columns.
    fn warn_of_surplus_cells(&mut self, row: &Range<usize>) {
        let cells =
            self.rest.iter().take_while(|(passage, _)| !matches!(passage, Markdown(Event::End(TagEnd::TableRow))));
        let end = cells.map(|(_, place)| place.end).max().unwrap_or(row.end).min(row.end);
        let surplus = excerpt(self.text.all[end..row.end].trim_matches(['|', ' ', '\t', '\n']));
        if !surplus.is_empty() {
            self.text.warn(&(end..row.end), msg!("book-surplus-cell", markup = surplus));
        }
    }

    /// Takes Obsidian's `|200` out of an image's words, and gives it as the option of an address.
    fn size_in_words(&mut self, link_type: LinkType) -> Option<String> {
        let Some((Markdown(Event::Text(words)), _)) = self.rest.front_mut() else { return None };
        let (kept, size) = match link_type {
            LinkType::WikiLink { has_pothole: false } => {
                *words = "".into();
                return None;
            }
            LinkType::WikiLink { .. } => words.rsplit_once('|').unwrap_or(("", words)),
            _ => words.rsplit_once('|')?,
        };
        let width = size.split('x').next()?.trim().parse::<u32>().ok()?;
        *words = kept.trim_end_matches('\\').to_owned().into();
        Some(format!("width={width}"))
    }

    /// The same for Pandoc's `{width=5cm}`.
    fn size_after_image(&mut self, range: &Range<usize>) -> Option<String> {
        let (typed, _) = self.text.all[range.end..].strip_prefix('{')?.split_once('}')?;
        let is_size = |option: &&str| option.starts_with("width=") || option.starts_with("height=");
        let options = Vec::from_iter(typed.split_whitespace());
        if options.is_empty() || !options.iter().all(is_size) || typed.contains("\n\n") {
            return None;
        }
        let first = self.rest.iter().position(|(_, place)| place.start >= range.end)?;
        let last = self
            .rest
            .iter()
            .position(|(_, place)| place.start >= range.end && place.end > range.end + typed.len() + 1)?;
        let (Markdown(Event::Text(words)), _) = &mut self.rest[last] else { return None };
        *words = words.split_once('}')?.1.to_owned().into();
        self.rest.drain(first..last);
        Some(options.join("&").replace(['"', '\''], ""))
    }

    /// `> [!note] Mind` begins a box, whose title is the rest of that line.
    fn quotation(&mut self, range: &Range<usize>) {
        let marked = match (self.rest.front(), self.rest.get(1)) {
            (Some((Markdown(Event::Start(Tag::Paragraph)), _)), Some((Markdown(Event::Text(words)), _))) => {
                words.strip_prefix("[!").and_then(|rest| rest.split_once(']'))
            }
            _ => None,
        };
        let Some((name, title)) = marked else { return self.push(Event::Start(Tag::BlockQuote(None)), range) };
        let (kind, title) = (box_kind(name), title.trim_start_matches(['+', '-', ' ']).to_owned());
        let name = String::from_iter(name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)));
        self.push(Event::Start(Tag::BlockQuote(kind.or(Some(BlockQuoteKind::Note)))), range);
        self.push(Event::Start(Tag::Paragraph), range);
        self.push(Event::Start(Tag::Strong), range);
        let line = self.rest.drain(..2).next_back().map_or(range.clone(), |(_, line)| line);
        let mut depth = 0;
        let ends_line = |(passage, _): &(Passage, Range<usize>)| {
            depth += i32::from(matches!(passage, Markdown(Event::Start(_))))
                - i32::from(matches!(passage, Markdown(Event::End(_))));
            depth < 0 || (depth == 0 && matches!(passage, Markdown(Event::SoftBreak | Event::HardBreak)))
        };
        let end = self.rest.iter().position(ends_line).unwrap_or(0);
        if matches!(self.rest[end].0, Markdown(Event::SoftBreak)) {
            self.rest[end].0 = Markdown(Event::HardBreak);
        }
        self.rest.insert(end, (Markdown(Event::End(TagEnd::Strong)), range.clone()));
        let words = match kind {
            _ if !title.is_empty() || end > 0 => Markdown(Event::Text(title.into())),
            Some(kind) => Passage::Words(msg!(format!("book-box-{kind:?}").to_lowercase())),
            None => Markdown(Event::Text(name.into())),
        };
        self.out.push((words, line));
    }
}
