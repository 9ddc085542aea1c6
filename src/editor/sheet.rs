//! A file's text under a series of edits. Only the last has to leave a scenario that can be read.

use std::cell::OnceCell;

use serde_yaml::Value as Data;

use crate::scenario::write::edit::{Edit, Key, edited};
use crate::scenario::yaml::{self, Node, Value};
use crate::scenario::{Source, spelling};
use crate::words::Message;

pub struct Sheet {
    source: Source,
    root: OnceCell<Option<Node>>,
}

/// The way to a key of a turn; turn 0 is the top level.
pub fn key_of<'a>(turn: usize, names: &[&'a str]) -> Vec<Key<'a>> {
    let turn = turn.checked_sub(1).into_iter().flat_map(|index| [Key::Name("turns"), Key::Item(index)]);
    turn.chain(names.iter().copied().map(Key::Name)).collect()
}

pub fn mapping<'a>(entries: impl IntoIterator<Item = (&'a str, Data)>) -> Data {
    Data::Mapping(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
}

impl Sheet {
    pub fn new(source: Source) -> Self {
        Self { source, root: OnceCell::new() }
    }

    pub fn text(&self) -> &str {
        self.source.text()
    }

    pub fn node(&self, path: &[Key]) -> Option<&Node> {
        let root = self.root.get_or_init(|| yaml::parse(&self.source).ok().flatten()).as_ref()?;
        path.iter().try_fold(root, |node, key| match (*key, &node.value) {
            (Key::Item(index), _) => node.items().get(index),
            (Key::Name(name), Value::Map(items, _)) => {
                items.chunks_exact(2).find(|entry| word(&entry[0]) == name).map(|entry| &entry[1])
            }
            _ => None,
        })
    }

    /// Whether it is a map with no keys but these, so that one of them can be changed by its name.
    pub fn has_only(&self, path: &[Key], names: &[&str]) -> bool {
        matches!(self.node(path).map(|node| &node.value), Some(Value::Map(items, _))
            if items.iter().step_by(2).all(|key| names.contains(&word(key).as_str())))
    }

    /// Adds the maps on the way that are missing.
    pub fn set(&mut self, path: &[Key], value: Data) -> Result<(), Message> {
        match path {
            [way @ .., Key::Name(name)] if self.node(way).is_none() && !way.is_empty() => {
                self.set(way, mapping([(*name, value)]))
            }
            _ => self.apply(path, &Edit::Set(value)),
        }
    }

    /// Deletes a value if it is there, and with it a list or a map that held nothing else.
    pub fn delete(&mut self, path: &[Key]) -> Result<(), Message> {
        let Some((last, way)) = path.split_last().filter(|_| self.node(path).is_some()) else { return Ok(()) };
        let is_alone = self.node(way).is_some_and(|parent| match (last, &parent.value) {
            (Key::Name(_), Value::Map(items, _)) => items.len() == 2,
            _ => parent.items().len() == 1,
        });
        match way.last() {
            Some(Key::Name(_)) if is_alone => return self.delete(way),
            // An empty file is no scenario, so it gets the default in words.
            None if is_alone => self.set(&key_of(0, &["position"]), "start".into())?,
            _ => {}
        }
        self.apply(path, &Edit::Delete)
    }

    pub fn put(&mut self, path: &[Key], value: Option<Data>) -> Result<(), Message> {
        match value {
            Some(value) => self.set(path, value),
            None => self.delete(path),
        }
    }

    /// Adds to the end of a list, which may be missing or written as its one item.
    pub fn push(&mut self, path: &[Key], item: Data) -> Result<(), Message> {
        match self.node(path) {
            Some(Node { value: Value::List(items, _), .. }) => {
                self.apply(&[path, &[Key::Item(items.len())]].concat(), &Edit::Insert(item))
            }
            only => self.set(path, only.map(plain).into_iter().chain([item]).collect()),
        }
    }

    fn apply(&mut self, path: &[Key], edit: &Edit) -> Result<(), Message> {
        let is_list = |way: &[Key]| matches!(self.node(way), Some(Node { value: Value::List(..), .. }));
        // A list that is written as its one item has no step into it.
        let steps = path.iter().enumerate().filter(|&(at, key)| matches!(key, Key::Name(_)) || is_list(&path[..at]));
        let path: Vec<Key> = steps.map(|(_, &key)| key).collect();
        let source = edited(&self.source, &path, edit).and_then(|bytes| yaml::decode(&bytes));
        *self = Self::new(source.map_err(|problem| problem.message)?);
        Ok(())
    }
}

fn word(key: &Node) -> String {
    if let Value::Scalar(text, _) = &key.value { spelling::word(text) } else { String::new() }
}

fn plain(node: &Node) -> Data {
    match &node.value {
        Value::Missing => Data::Null,
        Value::Scalar(text, _) => text.parse::<u64>().map_or_else(|_| text.as_ref().into(), Data::from),
        Value::List(items, _) => items.iter().map(plain).collect(),
        Value::Map(items, _) => {
            Data::Mapping(items.chunks_exact(2).map(|entry| (plain(&entry[0]), plain(&entry[1]))).collect())
        }
    }
}
