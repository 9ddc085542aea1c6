//! The lines of one turn of the main line, as a file of their own. An edit within a turn is made and read back there,
//! so that it parses no more in a long game than in a short one.

use std::ops::Range;
use std::sync::Arc;

use super::edit::{self, Key};
use super::splice::has_braces;
use crate::limits;
use crate::scenario::yaml::{Document, Node, Value};
use crate::scenario::{Source, Span};

pub const TURNS: Key = Key::Name("turns");
/// An excerpt has the key `turns` on its first line, and the turn's dash on this one.
const DASH_LINE: usize = 2;

pub struct Excerpt {
    /// The turn's place in its list.
    index: usize,
    /// From its dash up to the next turn or key, by their numbers in the whole file.
    lines: Range<usize>,
    bytes: Range<usize>,
}

impl Excerpt {
    /// None unless the turn's lines mean the same by themselves: they begin with a dash of their own, and no alias ties
    /// them to others. Nor may the file be so large that the limit of values, which counts all of it, is in reach.
    pub fn of_turn(source: &Source, document: &Document, index: usize) -> Option<Self> {
        let root = &document.root;
        let list = edit::child(root, TURNS)?;
        let Value::List(turns, _) = &list.value else { return None };
        if has_braces(root) || has_braces(list) || may_have_aliases(source) || source.text().len() > limits::VALUES / 2
        {
            return None;
        }
        let dash_line =
            |turn: &Node| source.line(turn.span.line).trim_start().starts_with("- ").then_some(turn.span.line);
        let first = dash_line(turns.get(index)?)?;
        let end = match turns.get(index + 1) {
            Some(next) => dash_line(next)?,
            None => edit::entries(root)
                .map(|entry| entry[0].span.line)
                .filter(|&line| line > first)
                .min()
                .unwrap_or(usize::MAX),
        };
        let start_of = |line| source.line_range(line).map_or(source.text().len(), |range| range.start);
        Some(Self { index, lines: first..end, bytes: start_of(first)..start_of(end) })
    }

    pub fn source(&self, whole: &Source) -> Option<Source> {
        whole.spliced(&[
            (0..self.bytes.start, "turns:\n".to_owned()),
            (self.bytes.end..whole.text().len(), String::new()),
        ])
    }

    /// The whole file with the edited excerpt in its place, as parsing it would give it.
    pub fn put_back(&self, whole: (&Source, &Document), edited: (&Source, &Document)) -> Option<(Source, Document)> {
        let (old_source, old_document) = whole;
        let (part_source, part_document) = edited;
        let [turn] = edit::child(&part_document.root, TURNS)?.items() else { return None };
        if turn.span.line != DASH_LINE || may_have_aliases(part_source) {
            return None;
        }
        let head_length = part_source.line_range(DASH_LINE)?.start;
        let part = &part_source.text()[head_length..];
        let old_text = old_source.text();
        let text = [&old_text[..self.bytes.start], part, &old_text[self.bytes.end..]].concat();
        let source = Source::new(text, old_source.encoding);

        let added_lines = source.lines().count() as isize - old_source.lines().count() as isize;
        let turn = lowered(turn, self.lines.start as isize - DASH_LINE as isize);
        let root = with_children(&old_document.root, |node| match &node.value {
            Value::List(turns, _) if turns.get(self.index).is_some_and(|old| old.span.line == self.lines.start) => {
                with_children(node, |old| {
                    if old.span.line == self.lines.start { turn.clone() } else { self.in_new_place(old, added_lines) }
                })
            }
            _ => self.in_new_place(node, added_lines),
        });

        let moved = |comment: &Range<usize>, from: usize, to: usize| comment.start - from + to..comment.end - from + to;
        let before = old_document.comments.iter().filter(|comment| comment.start < self.bytes.start).cloned();
        let within = part_document.comments.iter().map(|comment| moved(comment, head_length, self.bytes.start));
        let after = old_document.comments.iter().filter(|comment| comment.start >= self.bytes.end);
        let after = after.map(|comment| moved(comment, self.bytes.end, self.bytes.start + part.len()));
        Some((source, Document { root, comments: before.chain(within).chain(after).collect() }))
    }

    /// A node outside the excerpt, once that has grown by so many lines.
    fn in_new_place(&self, node: &Node, added_lines: isize) -> Node {
        if node.span.line < self.lines.end || added_lines == 0 { node.clone() } else { lowered(node, added_lines) }
    }
}

/// Every alias begins with this sign.
pub fn may_have_aliases(source: &Source) -> bool {
    source.text().contains('*')
}

fn lowered(node: &Node, lines: isize) -> Node {
    Node { span: node.span.lowered(lines), value: mapped(&node.value, |child| lowered(child, lines)) }
}

/// An indented map or list with other children. It ends where the last of them does.
fn with_children(node: &Node, change: impl Fn(&Node) -> Node) -> Node {
    let mut node = Node { span: node.span, value: mapped(&node.value, change) };
    if let Some(last) = edit::entries(&node).flatten().last().map(|last| last.span) {
        node.span = Span { end_line: last.end_line, end_column: last.end_column, ..node.span };
    }
    node
}

fn mapped(value: &Value, change: impl Fn(&Node) -> Node) -> Value {
    match value {
        Value::List(items, layout) => Value::List(Arc::new(items.iter().map(change).collect()), *layout),
        Value::Map(items, layout) => Value::Map(Arc::new(items.iter().map(change).collect()), *layout),
        Value::Missing | Value::Scalar(..) => value.clone(),
    }
}
