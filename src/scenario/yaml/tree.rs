//! The parser's events as a tree.
//!
//! Events keep each value's place and its exact spelling (`1.10`, `no`), and let the limits be enforced while parsing.

use std::ops::Range;
use std::sync::Arc;

use granit_parser::{Event, Parser, ScalarKind, StructureStyle};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{mend, syntax};
use crate::limits;
use crate::scenario::notation::spelling;
use crate::scenario::{Problem, Source, Span};
use crate::words::{Arg, excerpt, msg};

/// Only values this short can come a million to a file, so they are stored once.
const LONGEST_SHARED: usize = 4;
/// A long text counts as several values, so that aliases cannot multiply it without limit.
const BYTES_A_VALUE: usize = 256;

#[derive(Clone, Debug)]
pub struct Node {
    pub span: Span,
    pub value: Value,
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        if let Value::Scalar(text, _) = &self.value { Some(text) } else { None }
    }

    /// The items of a list; a single value is a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items, _) => items,
            _ => std::slice::from_ref(self),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Value {
    Missing,
    Scalar(Arc<str>, Style),
    List(Arc<Vec<Node>>, Layout),
    /// Keys and values in turn.
    Map(Arc<Vec<Node>>, Layout),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// With `cut`, a comment follows on the same line.
    Plain {
        cut: bool,
    },
    Quoted,
    /// After `|`.
    Literal,
    /// After `>`.
    Folded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Indented,
    Braces,
}

/// All that an edit must keep.
#[derive(Clone)]
pub struct Document {
    pub root: Node,
    /// The bytes of each, from its `#` to the end of its line, in order.
    pub comments: Vec<Range<usize>>,
}

/// The file's one document, unless it is empty.
pub fn parse(source: &Source) -> Result<Option<Node>, Problem> {
    Ok(parse_with(source, false)?.map(|document| document.root))
}

/// An alias has its own place here, where messages want that of the value which it stands for.
pub fn parse_to_edit(source: &Source) -> Result<Option<Document>, Problem> {
    parse_with(source, true)
}

fn parse_with(source: &Source, is_for_editing: bool) -> Result<Option<Document>, Problem> {
    let text = mend::mend(source)?;
    let mut tree = Tree { text: &text, are_aliases_placed: is_for_editing, ..Tree::default() };
    let options = granit_parser::options! { emit_comments: is_for_editing, max_buffered_comment_events: usize::MAX };
    for event in Parser::new_from_str_with_options(&text, options) {
        let (event, place) = event.map_err(|error| syntax::explain(&error, source, tree.open_bracket()))?;
        tree.accept(event, place, source)?;
    }
    let Tree { root, mut comments, .. } = tree;
    comments.sort_by_key(|comment| comment.start);
    Ok(root.map(|root| Document { root, comments }))
}

struct Collection {
    span: Span,
    is_map: bool,
    layout: Layout,
    anchor: usize,
    values_before: usize,
    items: Vec<Node>,
}

#[derive(Default)]
struct Tree<'a> {
    text: &'a str,
    are_aliases_placed: bool,
    open: Vec<Collection>,
    /// Each anchored node and how many values it holds.
    anchors: FxHashMap<usize, (Node, usize)>,
    shared: FxHashSet<Arc<str>>,
    values: usize,
    root: Option<Node>,
    comments: Vec<Range<usize>>,
}

impl Tree<'_> {
    fn open_bracket(&self) -> Option<Span> {
        self.open.iter().rev().find(|open| open.layout == Layout::Braces).map(|open| open.span)
    }

    fn accept(&mut self, event: Event<'_>, place: granit_parser::Span, source: &Source) -> Result<(), Problem> {
        let (start, end) = (place.start, place.end);
        let [line, end_line] = [start, end].map(|marker| source.lines_before + marker.line());
        let mut span = Span { line, column: start.col() + 1, end_line, end_column: end.col() + 1 };
        let is_missing =
            event.scalar().is_some_and(|(text, style)| style.is_plain() && matches!(text, "" | "~" | "null"));
        match event {
            _ if event.is_node() && self.root.is_some() && !is_missing => {
                return Err(span.problem(msg!("two-documents")));
            }
            Event::Scalar { tag: Some(tag), .. } if !tag.is_yaml_core_schema() => {
                return Err(span.problem(msg!("syntax-special-start")));
            }
            Event::Scalar { value, style, anchor_id, .. } => {
                let mut value = value;
                for (sign, disguise) in mend::DISGUISES {
                    if style.is_plain() && value.starts_with(disguise) && self.open_bracket().is_none() {
                        return Err(span.problem(msg!("syntax-special-start")));
                    } else if value.contains(disguise) {
                        value = value.replace(disguise, sign).into();
                    }
                }
                let weight = 1 + value.len() / BYTES_A_VALUE;
                self.count(weight, span)?;
                // A block's place begins at its `|` or `>`.
                if let Some(header) = style.block_syntax().and_then(|syntax| syntax.header_byte_range(&place)) {
                    let before = &self.text[..header.start];
                    span.line -= self.text[header.start..start.byte_offset().unwrap_or(0).max(header.start)]
                        .matches('\n')
                        .count();
                    span.column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
                }
                let style = match style.kind() {
                    ScalarKind::Plain => {
                        self.check_for_glued_item(span, source)?;
                        let after = &self.text[end.byte_offset().unwrap_or(0)..];
                        Style::Plain { cut: after.trim_start_matches([' ', '\t']).starts_with('#') }
                    }
                    ScalarKind::Literal => Style::Literal,
                    ScalarKind::Folded => Style::Folded,
                    _ => Style::Quoted,
                };
                let value = if is_missing { Value::Missing } else { Value::Scalar(self.share(&value), style) };
                self.add(Node { span, value }, anchor_id, weight);
            }
            Event::Alias { anchor_id, .. } => {
                let anchored = self.anchors.get(&anchor_id).cloned();
                let (node, weight) = anchored.ok_or_else(|| span.problem(msg!("syntax-special-start")))?;
                self.count(weight, span)?;
                self.add(if self.are_aliases_placed { Node { span, ..node } } else { node }, 0, weight);
            }
            Event::SequenceStart { style, anchor_id, .. } | Event::MappingStart { style, anchor_id, .. } => {
                if self.open.len() == limits::NESTING {
                    return Err(span.problem(msg!("limit-nesting", limit = limits::NESTING)));
                }
                let is_bracket = style == StructureStyle::Flow && end.index() > start.index();
                self.open.push(Collection {
                    span,
                    is_map: matches!(event, Event::MappingStart { .. }),
                    layout: if is_bracket { Layout::Braces } else { Layout::Indented },
                    anchor: anchor_id,
                    values_before: self.values,
                    items: Vec::new(),
                });
                self.count(1, span)?;
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => self.close(span)?,
            Event::Comment { .. } => {
                self.comments.push(source.range(Span { end_column: usize::MAX, end_line: line, ..span }))
            }
            _ => {}
        }
        Ok(())
    }

    fn close(&mut self, closing: Span) -> Result<(), Problem> {
        let Some(Collection { span, is_map, layout, anchor, values_before, mut items }) = self.open.pop() else {
            return Ok(());
        };
        let last = items.last().filter(|_| layout == Layout::Indented).map_or(closing, |item| item.span);
        let span = Span { end_line: last.end_line, end_column: last.end_column, ..span };
        items.shrink_to_fit();
        let value =
            if is_map { Value::Map(Arc::new(merged(items)?), layout) } else { Value::List(Arc::new(items), layout) };
        self.add(Node { span, value }, anchor, self.values - values_before);
        Ok(())
    }

    /// YAML glues an item that is indented too far onto the one above it. A long text may wrap before a dash, though.
    fn check_for_glued_item(&self, span: Span, source: &Source) -> Result<(), Problem> {
        let is_in_list = self.open.last().is_some_and(|parent| !parent.is_map);
        for line in span.line + 1..=span.end_line {
            let item = source.line(line).trim();
            let Some(first_word) = item.strip_prefix("- ").and_then(|rest| rest.split_whitespace().next()) else {
                continue;
            };
            if is_in_list || (first_word.contains(|c: char| c.is_ascii_digit()) && !source.is_full(line - 1)) {
                let place = source.find(Span::on_line(line, 1, 1), item);
                return Err(place.problem(msg!("item-over-indented", item = excerpt(item))));
            }
        }
        Ok(())
    }

    fn share(&mut self, text: &str) -> Arc<str> {
        let stored = self.shared.get(text).cloned().unwrap_or_else(|| text.into());
        if text.len() <= LONGEST_SHARED {
            self.shared.insert(stored.clone());
        }
        stored
    }

    fn count(&mut self, values: usize, span: Span) -> Result<(), Problem> {
        self.values += values;
        if self.values > limits::VALUES {
            Err(span.problem(msg!("limit-values", limit = Arg::Limit(limits::VALUES))))
        } else {
            Ok(())
        }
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

/// A map's keys and values, with those of the maps under `<<` that it does not give itself.
fn merged(items: Vec<Node>) -> Result<Vec<Node>, Problem> {
    let is_merge = |key: &Node| matches!(&key.value, Value::Scalar(text, Style::Plain { .. }) if &**text == "<<");
    if !items.iter().step_by(2).any(is_merge) {
        return Ok(items);
    }
    let name = |pair: &[Node]| spelling::word(pair[0].text().unwrap_or_default());
    let (merges, mut pairs): (Vec<&[Node]>, Vec<&[Node]>) = items.chunks_exact(2).partition(|pair| is_merge(&pair[0]));
    let mut given: FxHashSet<String> = pairs.iter().copied().map(name).collect();
    for map in merges.iter().flat_map(|merge| merge[1].items()) {
        let Value::Map(inherited, _) = &map.value else {
            return Err(map.span.problem(msg!("expected-map", example = "<<: *name")));
        };
        let known = pairs.len();
        pairs.extend(inherited.chunks_exact(2).filter(|pair| !given.contains(&name(pair))));
        given.extend(pairs[known..].iter().copied().map(name));
    }
    Ok(pairs.concat())
}
