//! Changes one value of a file, and keeps every other byte.

use std::ops::Range;

use serde_yaml::Value as Data;

use super::print;
use crate::scenario::yaml::{self, Layout, Node, Style, Value};
use crate::scenario::{Problem, Source, Span, spelling};
use crate::words::msg;

/// One step of the way to a value.
#[derive(Clone, Copy, Debug)]
pub enum Key<'a> {
    Name(&'a str),
    /// Counted from 0.
    Item(usize),
}

#[derive(Clone, Debug)]
pub enum Edit {
    /// Replaces a value, or adds a key.
    Set(Data),
    /// Adds an item to a list, so that it has this place.
    Insert(Data),
    Delete,
}

/// The file's new bytes, in its own encoding and line ends.
///
/// The result is read back, and refused unless just that value differs, which an anchor or a merge key can prevent.
pub fn edited(source: &Source, path: &[Key], edit: &Edit) -> Result<Vec<u8>, Problem> {
    let root = yaml::parse_to_edit(source)?.ok_or_else(|| Span::START.problem(msg!("empty-file")))?;
    let refusal = || root.span.problem(msg!("cannot-edit"));
    let (&key, way) = path.split_last().ok_or_else(refusal)?;
    let parent =
        way.iter().try_fold(&root, |node, &key| entries(node).get(place(node, key)?)?.last()).ok_or_else(refusal)?;
    let (range, text) = Splicer { source, parent }.splice(key, edit).ok_or_else(refusal)?;
    let bytes = source.bytes_with(range, &text);
    let changed = yaml::decode(&bytes).and_then(|source| yaml::parse(&source)).ok().flatten();
    let mut expected = data(&root);
    let is_exact =
        apply(&mut expected, path, edit).is_some() && changed.is_some_and(|changed| data(&changed) == expected);
    if is_exact { Ok(bytes) } else { Err(refusal()) }
}

/// A map's keys with their values, or a list's items.
fn entries(node: &Node) -> Vec<&[Node]> {
    match &node.value {
        Value::Map(items, _) => items.chunks(2).collect(),
        Value::List(items, _) => items.chunks(1).collect(),
        _ => Vec::new(),
    }
}

fn place(node: &Node, key: Key) -> Option<usize> {
    match (key, &node.value) {
        (Key::Name(name), Value::Map(..)) => entries(node).iter().position(|entry| word(&entry[0]) == name),
        (Key::Item(index), Value::List(..)) => Some(index),
        _ => None,
    }
}

fn word(key: &Node) -> String {
    if let Value::Scalar(text, _) = &key.value { spelling::word(text) } else { String::new() }
}

/// What a node means, without its spelling and places.
fn data(node: &Node) -> Data {
    match &node.value {
        Value::Missing => Data::Null,
        Value::Scalar(text, _) => text.trim().into(),
        Value::List(items, _) => items.iter().map(data).collect(),
        Value::Map(items, _) => {
            Data::Mapping(items.chunks(2).map(|entry| (word(&entry[0]).into(), data(&entry[1]))).collect())
        }
    }
}

fn apply(root: &mut Data, path: &[Key], edit: &Edit) -> Option<()> {
    let read = |new: &Data| Some(data(&yaml::parse(&yaml::decode(print::inline(new).as_bytes()).ok()?).ok()??));
    match (path, edit) {
        ([], Edit::Set(new)) => *root = read(new)?,
        (&[Key::Name(name)], Edit::Set(new)) => drop(root.as_mapping_mut()?.insert(name.into(), read(new)?)),
        (&[Key::Name(name)], Edit::Delete) => drop(root.as_mapping_mut()?.remove(name)),
        (&[Key::Item(index)], Edit::Insert(new)) => root.as_sequence_mut()?.insert(index, read(new)?),
        (&[Key::Item(index)], Edit::Delete) => drop(root.as_sequence_mut()?.remove(index)),
        (&[Key::Name(name), ref rest @ ..], _) => apply(root.get_mut(name)?, rest, edit)?,
        (&[Key::Item(index), ref rest @ ..], _) => apply(root.get_mut(index)?, rest, edit)?,
        _ => return None,
    }
    Some(())
}

/// Finds the bytes to replace in one map or list.
struct Splicer<'a> {
    source: &'a Source,
    parent: &'a Node,
}

impl Splicer<'_> {
    fn splice(&self, key: Key, edit: &Edit) -> Option<(Range<usize>, String)> {
        let entries = entries(self.parent);
        let is_indented = is_indented(self.parent);
        let column =
            entries.first().map(|first| self.start(first)).map_or(0, |at| at - self.source.line_around(at).start);
        let (index, new) = match (place(self.parent, key), key, edit) {
            (Some(index), _, Edit::Set(new)) => return Some(self.replace(entries.get(index)?, new)),
            (Some(index), _, Edit::Delete) => return self.delete(&entries, index),
            (Some(index), Key::Item(_), Edit::Insert(new)) if index <= entries.len() => {
                (index, if is_indented { format!("- {}", print::block(new, column + 2)) } else { print::inline(new) })
            }
            (None, Key::Name(name), Edit::Set(new)) => {
                let entry = Data::Mapping([(name.into(), new.clone())].into_iter().collect());
                (
                    entries.len(),
                    if is_indented { print::block(&entry, column) } else { format!("{name}: {}", print::inline(new)) },
                )
            }
            _ => return None,
        };
        let gap = if is_indented { format!("\n{:column$}", "") } else { ", ".to_owned() };
        let (at, text) = match index.checked_sub(1).map(|before| self.end(entries[before])) {
            // A comment at the end of a line stays with that line.
            Some(end) => (if is_indented { self.source.line_around(end).end } else { end }, gap + &new),
            None if entries.is_empty() => (self.source.range(self.parent.span).start + 1, new),
            None => (self.start(entries[0]), new + &gap),
        };
        Some((at..at, text))
    }

    /// Where a key or an item begins, its dash and anchor included.
    fn start(&self, entry: &[Node]) -> usize {
        let start = self.source.range(entry[0].span).start;
        if entry.len() == 2 || !is_indented(self.parent) {
            return start;
        }
        let dash = |number: usize| {
            let line = self.source.line(number);
            let indent = line.find(|c| c != ' ').filter(|&at| line[at..].starts_with(spelling::is_dash))?;
            Some(self.source.range(Span::on_line(number, indent + 1, 1)).start)
        };
        (1..=entry[0].span.line).rev().find_map(dash).unwrap_or(start)
    }

    fn end(&self, entry: &[Node]) -> usize {
        self.source.range(entry[entry.len() - 1].span).end
    }

    fn replace(&self, entry: &[Node], new: &Data) -> (Range<usize>, String) {
        let old = &entry[entry.len() - 1];
        let range = self.source.range(old.span);
        let is_lines = is_indented(old) || matches!(old.value, Value::Scalar(_, Style::Literal));
        match entry {
            [_] if is_lines => (range, print::block(new, old.span.column - 1)),
            [key, _] if is_lines => {
                let lines = print::block(
                    &Data::Mapping([("_".into(), new.clone())].into_iter().collect()),
                    key.span.column - 1,
                );
                (self.source.range(key.span).end..range.end, lines[lines.find(':').unwrap_or(0)..].to_owned())
            }
            _ => (range, print::inline(new)),
        }
    }

    fn delete(&self, entries: &[&[Node]], index: usize) -> Option<(Range<usize>, String)> {
        let entry = entries.get(index)?;
        let (start, end) = (self.start(entry), self.end(entry));
        let line_start = self.source.line_around(start).start;
        let has_own_lines = is_indented(self.parent) && self.source.text()[line_start..start].trim().is_empty();
        let text = self.source.text();
        let past_comma = text[end..].trim_start().strip_prefix(',').map_or(end, |rest| text.len() - rest.len());
        let range = match (index.checked_sub(1), entries.get(index + 1)) {
            (None, None) if is_indented(self.parent) => {
                return Some((start..end, if entry.len() == 2 { "{}" } else { " []" }.to_owned()));
            }
            (_, Some(_)) if has_own_lines => line_start..self.source.next_line(end),
            (Some(_), None) if has_own_lines => {
                self.source.text()[..line_start].trim_end_matches(['\r', '\n']).len()..self.source.line_around(end).end
            }
            (_, Some(next)) => {
                start
                    ..self.source.text()[end..self.start(next)]
                        .find(" #")
                        .map_or(self.start(next), |comment| end + comment)
            }
            (Some(_), None) if self.source.text()[self.end(entries[index - 1])..start].contains('#') => {
                start..past_comma
            }
            (Some(before), None) => self.end(entries[before])..end,
            (None, None) => start..past_comma,
        };
        Some((range, String::new()))
    }
}

fn is_indented(node: &Node) -> bool {
    matches!(node.value, Value::Map(_, Layout::Indented) | Value::List(_, Layout::Indented))
}
