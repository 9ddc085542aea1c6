//! What an edit is, and what a file must mean after it.

use serde_yaml::Value as Data;

use crate::scenario::spelling;
use crate::scenario::yaml::{Node, Style, Value};

/// One step of the way to a value.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key<'a> {
    /// As the format spells it. It finds a key however the file does.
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
    /// Makes a value the one item of a list.
    Enlist,
}

/// A map's keys with their values, or a list's items.
pub fn entries(node: &Node) -> std::slice::Chunks<'_, Node> {
    match &node.value {
        Value::Map(items, _) => items.chunks(2),
        Value::List(items, _) => items.chunks(1),
        _ => [].chunks(1),
    }
}

pub fn place(node: &Node, key: Key) -> Option<usize> {
    match (key, &node.value) {
        (Key::Name(name), Value::Map(..)) => {
            entries(node).position(|entry| entry[0].text().is_some_and(|typed| spelling::is_key(typed, name)))
        }
        (Key::Item(index), Value::List(..)) => Some(index),
        _ => None,
    }
}

pub fn child<'a>(node: &'a Node, key: Key) -> Option<&'a Node> {
    entries(node).nth(place(node, key)?)?.last()
}

/// A node without its style and places.
pub fn meaning(node: &Node) -> Data {
    converted(node, |text, _| text.trim().into())
}

/// The same with numbers and switches as such, so that they are written without quotes.
pub fn data(node: &Node) -> Data {
    converted(node, |text, style| match (style, text.parse::<i64>(), text.parse::<bool>()) {
        (Style::Plain { .. }, Ok(number), _) if number.to_string() == text => number.into(),
        (Style::Plain { .. }, _, Ok(flag)) => flag.into(),
        _ => text.into(),
    })
}

fn converted(node: &Node, scalar: fn(&str, Style) -> Data) -> Data {
    let inner = |node| converted(node, scalar);
    match &node.value {
        Value::Missing => Data::Null,
        Value::Scalar(text, style) => scalar(text, *style),
        Value::List(items, _) => items.iter().map(inner).collect(),
        Value::Map(..) => Data::Mapping(entries(node).map(|entry| (inner(&entry[0]), inner(&entry[1]))).collect()),
    }
}

/// The reader takes every value as text.
fn as_read(data: &Data) -> Data {
    match data {
        Data::String(text) => text.trim().into(),
        Data::Bool(flag) => flag.to_string().into(),
        Data::Number(number) => number.to_string().into(),
        Data::Sequence(items) => items.iter().map(as_read).collect(),
        Data::Mapping(keys) => Data::Mapping(keys.iter().map(|(key, value)| (as_read(key), as_read(value))).collect()),
        other => other.clone(),
    }
}

/// Changes a file's [`meaning`].
pub fn apply(data: &mut Data, path: &[Key], edit: &Edit) -> Option<()> {
    let spelt = |name: &str| {
        let typed = data.as_mapping()?.keys().find(|key| key.as_str().is_some_and(|key| spelling::is_key(key, name)));
        Some(typed.cloned().unwrap_or_else(|| name.into()))
    };
    match (path, edit) {
        ([], Edit::Set(new)) => *data = as_read(new),
        ([], Edit::Enlist) => *data = vec![std::mem::take(data)].into(),
        (&[Key::Item(index)], Edit::Insert(new)) => {
            data.as_sequence_mut().filter(|items| index <= items.len())?.insert(index, as_read(new));
        }
        (&[Key::Item(index)], Edit::Delete) => {
            data.as_sequence_mut().filter(|items| index < items.len())?.remove(index);
        }
        (&[Key::Name(name)], Edit::Delete) => {
            let key = spelt(name)?;
            data.as_mapping_mut()?.remove(key);
        }
        (&[Key::Name(name), ref rest @ ..], _) => {
            let key = spelt(name)?;
            apply(data.as_mapping_mut()?.entry(key).or_insert(Data::Null), rest, edit)?;
        }
        (&[Key::Item(index), ref rest @ ..], _) => apply(data.get_mut(index)?, rest, edit)?,
        _ => return None,
    }
    Some(())
}
