//! The only file that knows the YAML libraries.
//!
//! A scenario is read from saphyr's events, which keep each value's place and its exact spelling
//! (`1.10`, `no`), and let the limits be enforced while parsing. Plain data, such as a theme,
//! passes the same checks and is then read by serde_yaml.

use std::rc::Rc;

use rustc_hash::FxHashMap;
use saphyr_parser::{Event, Parser, ScalarStyle};
use serde::de::DeserializeOwned;

use super::{Problem, Source, Span, decode, repair, syntax};
use crate::limits;
use crate::words::{excerpt, msg};

/// A long text counts as several values, so that aliases cannot multiply it without limit.
const BYTES_A_VALUE: usize = 256;

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub value: Value,
}

#[derive(Clone, Debug)]
pub enum Value {
    Missing,
    Scalar(Rc<str>, Style),
    List(Rc<Vec<Node>>),
    /// Keys and values in turn.
    Map(Rc<Vec<Node>>, Layout),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// With `cut`, a comment follows on the same line.
    Plain {
        cut: bool,
    },
    Quoted,
    /// After `|`.
    Lines,
    /// After `>`.
    Folded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Indented,
    Braces,
}

/// Decodes a file and mends what has one plain meaning. On an error, gives what text there is.
pub fn source_of(bytes: &[u8]) -> Result<Source, Box<(Problem, Source)>> {
    let text = decode::decode(bytes).map_err(|problem| Box::new((problem, Source::default())))?;
    repair::repair(&text).map(Source::new).map_err(|problem| Box::new((problem, Source::new(text))))
}

/// Reads plain data that is no scenario.
pub fn deserialize<T: DeserializeOwned>(source: &Source) -> Result<T, Problem> {
    if let Some(root) = parse(source)? {
        super::fields::Reader::new(source).check_plain_data(&root)?;
    }
    serde_yaml::from_str(source.text()).map_err(|error| {
        let span = error.location().map_or(Span::START, |at| Span::on_line(at.line(), at.column(), 1));
        let reason: String = error.to_string().chars().take(400).collect();
        span.problem(msg!("bad-data", reason = reason.split(" at line ").next().unwrap_or_default()))
    })
}

/// The file's one document, unless it is empty.
pub fn parse(source: &Source) -> Result<Option<Node>, Problem> {
    count_bracketed(source)?;
    let mut tree = Tree {
        source,
        chars: source.text().chars().collect(),
        open: Vec::new(),
        anchors: FxHashMap::default(),
        values: 0,
        root: None,
    };
    for event in Parser::new_from_str(source.text()) {
        let (event, place) = event.map_err(|error| syntax::explain(&error, source, tree.open_bracket()))?;
        tree.accept(event, place)?;
    }
    Ok(tree.root)
}

/// The parser holds back all that is inside brackets, at 400 bytes a value, so those are counted first.
fn count_bracketed(source: &Source) -> Result<(), Problem> {
    // Each value counted here takes a character of its own.
    if source.text().len() <= limits::VALUES {
        return Ok(());
    }
    let (mut depth, mut values, mut quote, mut last) = (0usize, 0, None, ' ');
    for (index, line) in source.text().lines().enumerate() {
        for c in line.chars().chain([' ']) {
            let begins_value = matches!(last, ' ' | ',' | '[' | '{');
            match (quote, c) {
                (Some(open), _) => quote = Some(open).filter(|&open| open != c),
                (None, '#') if last == ' ' => break,
                (None, '"' | '\'') if begins_value && depth > 0 => quote = Some(c),
                (None, '[' | '{') if begins_value => (depth, values) = (depth + 1, values + 1),
                (None, ']' | '}') => depth = depth.saturating_sub(1),
                (None, ',') if depth > 0 => values += 1,
                (None, ' ') if depth > 0 && last == ':' => values += 1,
                _ => {}
            }
            last = c;
        }
        // Brackets that are never closed are the parser's to name.
        if values > limits::VALUES && depth <= limits::NESTING {
            return Err(Span::on_line(index + 1, 1, 1).problem(msg!("limit-values")));
        }
    }
    Ok(())
}

struct Collection {
    span: Span,
    is_map: bool,
    layout: Layout,
    anchor: usize,
    values_before: usize,
    items: Vec<Node>,
}

struct Tree<'a> {
    source: &'a Source,
    chars: Vec<char>,
    open: Vec<Collection>,
    /// Each anchored node and how many values it holds.
    anchors: FxHashMap<usize, (Node, usize)>,
    values: usize,
    root: Option<Node>,
}

impl Tree<'_> {
    fn open_bracket(&self) -> Option<Span> {
        self.open.iter().rev().find(|open| open.layout == Layout::Braces).map(|open| open.span)
    }

    fn accept(&mut self, event: Event<'_>, place: saphyr_parser::Span) -> Result<(), Problem> {
        let span = Span {
            line: place.start.line(),
            column: place.start.col() + 1,
            end_line: place.end.line(),
            end_column: place.end.col() + 1,
        };
        let is_missing =
            matches!(&event, Event::Scalar(text, ScalarStyle::Plain, ..) if matches!(&**text, "" | "~" | "null"));
        match event {
            Event::Scalar(..) | Event::SequenceStart(..) | Event::MappingStart(..)
                if self.root.is_some() && !is_missing =>
            {
                Err(span.problem(msg!("two-documents")))
            }
            Event::Scalar(_, _, _, Some(tag)) if !tag.is_yaml_core_schema() => {
                Err(span.problem(msg!("syntax-special-start")))
            }
            Event::Scalar(text, style, anchor, _) => {
                let weight = 1 + text.len() / BYTES_A_VALUE;
                self.count(weight, span)?;
                let value = if is_missing {
                    Value::Missing
                } else {
                    Value::Scalar(Rc::from(&*text), self.style(style, span, place.end.index())?)
                };
                self.add(Node { span, value }, anchor, weight);
                Ok(())
            }
            Event::Alias(anchor) => {
                let (node, weight) =
                    self.anchors.get(&anchor).cloned().ok_or_else(|| span.problem(msg!("syntax-special-start")))?;
                self.count(weight, span)?;
                self.add(node, 0, weight);
                Ok(())
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                if self.open.len() == limits::NESTING {
                    return Err(span.problem(msg!("limit-nesting", limit = limits::NESTING)));
                }
                let is_bracket = place.end.index() > place.start.index()
                    && matches!(self.chars.get(place.start.index()), Some('[' | '{'));
                let layout = if is_bracket { Layout::Braces } else { Layout::Indented };
                let is_map = matches!(event, Event::MappingStart(..));
                self.open.push(Collection {
                    span,
                    is_map,
                    layout,
                    anchor,
                    values_before: self.values,
                    items: Vec::new(),
                });
                self.count(1, span)
            }
            Event::SequenceEnd | Event::MappingEnd => {
                if let Some(mut done) = self.open.pop() {
                    let last =
                        done.items.last().filter(|_| done.layout == Layout::Indented).map_or(span, |item| item.span);
                    let span = Span { end_line: last.end_line, end_column: last.end_column, ..done.span };
                    done.items.shrink_to_fit();
                    let items = Rc::new(done.items);
                    let value = if done.is_map { Value::Map(items, done.layout) } else { Value::List(items) };
                    self.add(Node { span, value }, done.anchor, self.values - done.values_before);
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn style(&self, style: ScalarStyle, span: Span, end: usize) -> Result<Style, Problem> {
        Ok(match style {
            ScalarStyle::Plain => {
                // YAML glues an item that is indented too far onto the one above it.
                if let Some(line) =
                    (span.line + 1..=span.end_line).find(|&line| self.source.line(line).trim_start().starts_with("- "))
                {
                    let item = self.source.line(line).trim();
                    return Err(self
                        .source
                        .find(Span::on_line(line, 1, 1), item)
                        .problem(msg!("item-over-indented", item = excerpt(item))));
                }
                Style::Plain { cut: self.chars.iter().skip(end).find(|&&c| c != ' ' && c != '\t') == Some(&'#') }
            }
            ScalarStyle::Literal => Style::Lines,
            ScalarStyle::Folded => Style::Folded,
            ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted => Style::Quoted,
        })
    }

    fn count(&mut self, values: usize, span: Span) -> Result<(), Problem> {
        self.values += values;
        if self.values > limits::VALUES { Err(span.problem(msg!("limit-values"))) } else { Ok(()) }
    }

    fn add(&mut self, node: Node, anchor: usize, weight: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), weight));
        }
        match self.open.last_mut() {
            Some(parent) => parent.items.push(node),
            None if matches!(node.value, Value::Missing) => {}
            None => self.root = Some(node),
        }
    }
}
