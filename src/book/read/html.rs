//! The author's HTML is never run. The few tags for which Markdown has no sign are understood, and the rest is printed.

use std::ops::Range;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::text::{Stream, Text};
use crate::book::manuscript::Passage;
use crate::limits;
use crate::words::{excerpt, msg};

/// Only hold what is between them.
const WRAPPERS: [&str; 3] = ["figure", "figcaption", "p"];
/// They need no end.
const EMPTY: [&str; 2] = ["br", "img"];
const PAGE_BREAK: &str = "pagebreak";
const ANSWERS: &str = "answers";

struct Translator<'a> {
    text: &'a mut Text,
    out: Stream,
    /// The elements that are open, each with what ends it. One of Markdown's own has no name.
    open: Vec<(String, Option<Passage>)>,
    /// The byte after the last markup that was warned of.
    warned_to: usize,
}

pub fn translated(events: Stream, text: &mut Text) -> Stream {
    let mut translator = Translator { text, out: Vec::new(), open: Vec::new(), warned_to: 0 };
    let mut block = String::new();
    for (passage, range) in events {
        let Passage::Markdown(event) = passage else { continue };
        let event = match event {
            Event::Html(line) => {
                block += &line;
                continue;
            }
            Event::InlineHtml(tag) => {
                translator.translate(&tag, &range);
                continue;
            }
            Event::Start(Tag::HtmlBlock) => Event::Start(Tag::Paragraph),
            Event::End(TagEnd::HtmlBlock) => {
                translator.translate(std::mem::take(&mut block).trim(), &range);
                Event::End(TagEnd::Paragraph)
            }
            event => event,
        };
        match event {
            Event::Start(_) => translator.open.push((String::new(), None)),
            Event::End(_) => _ = translator.close("", &range),
            _ => {}
        }
        translator.out.push((Passage::Markdown(event), range));
    }
    translator.out
}

fn attribute(tag: &StartTag<usize>, name: &str) -> String {
    tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value).into_owned()).unwrap_or_default()
}

/// The ways in which `pagebreak` is spelt.
fn letters(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphabetic(), "")
}

/// The few comments that are for us, and no private note.
pub fn command_in(comment: &str) -> Option<&'static str> {
    match letters(comment).as_str() {
        PAGE_BREAK | "newpage" | "разрывстраницы" => Some(PAGE_BREAK),
        ANSWERS | "ответы" => Some(ANSWERS),
        _ => None,
    }
}

fn breaks_page(tag: &StartTag<usize>) -> bool {
    let style = letters(&attribute(tag, "style"));
    ["afteralways", "beforealways", "afterpage", "beforepage"].iter().any(|way| style.contains(&format!("break{way}")))
        || letters(&attribute(tag, "class")) == "pagebreak"
}

/// As the address of a Markdown image, with its size.
fn address(tag: &StartTag<usize>) -> String {
    let style = attribute(tag, "style");
    let size = |side: &str| {
        let styled = style.split(';').filter_map(|rule| rule.split_once(':')).find(|(key, _)| key.trim() == side);
        let value = styled.map_or_else(|| attribute(tag, side), |(_, value)| value.trim().to_owned());
        (!value.is_empty()).then(|| format!("?{side}={value}"))
    };
    attribute(tag, "src") + &size("width").or(size("height")).unwrap_or_default()
}

impl Translator<'_> {
    fn push(&mut self, event: Event<'static>, range: &Range<usize>) {
        self.out.push((Passage::Markdown(event), range.clone()));
    }

    /// With whatever was left open inside it. An HTML tag cannot reach out of its Markdown element.
    fn close(&mut self, name: &str, range: &Range<usize>) -> bool {
        // Tags that are never closed pile up, and a stray end must not search them all.
        let reach = if name.is_empty() { usize::MAX } else { limits::NESTING };
        let mut innermost = self.open.iter().enumerate().rev().take(reach);
        let found = innermost.find(|(_, (open, _))| open == name || open.is_empty()).map(|(at, _)| at);
        let Some(at) = found.filter(|&at| self.open[at].0 == name) else { return false };
        self.out.extend(self.open.drain(at..).rev().filter_map(|(_, end)| Some((end?, range.clone()))));
        true
    }

    fn translate(&mut self, html: &str, range: &Range<usize>) {
        if html.starts_with("<table") {
            self.text.warn(range, msg!("book-html-table"));
            return self.print(html, range, false);
        }
        let tokens: Vec<Token<usize>> =
            Tokenizer::new_with_emitter(html, DefaultEmitter::<usize>::new_with_span()).flatten().collect();
        if tokens
            .iter()
            .any(|token| matches!(token, Token::Error(_) | Token::Doctype(_) | Token::ProcessingInstruction(_)))
        {
            return self.print(html, range, true);
        }
        for token in tokens {
            match token {
                Token::String(words) => self.print(&String::from_utf8_lossy(&words), range, false),
                Token::Comment(words) => match command_in(&String::from_utf8_lossy(&words)) {
                    Some(PAGE_BREAK) => self.out.push((Passage::PageBreak, range.clone())),
                    Some(ANSWERS) => self.out.push((Passage::Answers, range.clone())),
                    _ => {}
                },
                Token::StartTag(tag) if !self.start(&tag, range) => {
                    self.print(&html[tag.span.start..tag.span.end], range, true)
                }
                Token::EndTag(tag) => {
                    let name = String::from_utf8_lossy(&tag.name);
                    if !self.close(&name, range) && !WRAPPERS.contains(&&*name) && !EMPTY.contains(&&*name) {
                        self.print(&html[tag.span.start..tag.span.end], range, false);
                    }
                }
                _ => {}
            }
        }
    }

    fn print(&mut self, typed: &str, range: &Range<usize>, is_markup: bool) {
        if is_markup {
            let first = typed.lines().next().unwrap_or_default();
            let from = self.warned_to.clamp(range.start, range.end);
            let found = self.text.all[from..range.end].find(first).map(|at| from + at);
            self.warned_to = found.map_or(from, |start| start + first.len());
            let start = found.unwrap_or(range.start);
            self.text.warn(&(start..range.end), msg!("book-html", markup = excerpt(first)));
        }
        self.push(Event::Text(typed.replace('\n', " ").into()), range);
    }

    /// Whether it is understood.
    fn start(&mut self, tag: &StartTag<usize>, range: &Range<usize>) -> bool {
        let name = String::from_utf8_lossy(&tag.name).into_owned();
        let styled = |tag: Tag<'static>| {
            (Some(Passage::Markdown(Event::Start(tag.clone()))), Some(Passage::Markdown(Event::End(tag.to_end()))))
        };
        let (start, end) = match name.as_str() {
            _ if breaks_page(tag) => (Some(Passage::PageBreak), None),
            "br" => (Some(Passage::Markdown(Event::HardBreak)), None),
            "u" | "ins" => (Some(Passage::Underline(true)), Some(Passage::Underline(false))),
            "sub" => styled(Tag::Subscript),
            "sup" => styled(Tag::Superscript),
            "figcaption" => {
                self.push(Event::HardBreak, range);
                styled(Tag::Emphasis)
            }
            "img" => {
                let (dest_url, title, id) = (address(tag).into(), "".into(), "".into());
                self.push(
                    Event::Start(Tag::Image { link_type: LinkType::ShortcutUnknown, dest_url, title, id }),
                    range,
                );
                self.push(Event::Text(attribute(tag, "alt").into()), range);
                (Some(Passage::Markdown(Event::End(TagEnd::Image))), None)
            }
            wrapper if WRAPPERS.contains(&wrapper) && tag.attributes.is_empty() => (None, None),
            _ => return false,
        };
        self.out.extend(start.map(|start| (start, range.clone())));
        if !EMPTY.contains(&name.as_str()) {
            self.open.push((name, end));
        }
        true
    }
}
