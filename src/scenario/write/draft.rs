//! A file's text under a series of edits. Only the last has to leave a scenario that can be read.

use serde::de::IgnoredAny;
use serde_yaml::Value as Data;

use super::edit::{self, Edit, Key};
use super::print::{Syntax, mapping};
use super::splice;
use crate::scenario::Source;
use crate::scenario::yaml::{self, Document, Node, Value};
use crate::words::{Message, msg};

pub struct Draft {
    source: Source,
    document: Document,
    syntax: Syntax,
}

/// The way to a key of a turn; turn 0 is the top level.
pub fn key_of<'a>(turn: usize, names: &[&'a str]) -> Vec<Key<'a>> {
    let turn = turn.checked_sub(1).into_iter().flat_map(|index| [Key::Name("turns"), Key::Item(index)]);
    turn.chain(names.iter().copied().map(Key::Name)).collect()
}

/// One step further.
pub fn below<'a>(path: &[Key<'a>], key: Key<'a>) -> Vec<Key<'a>> {
    [path, &[key]].concat()
}

impl Draft {
    pub fn new(source: Source) -> Result<Self, Message> {
        let is_json = serde_json::from_str::<IgnoredAny>(source.text().trim_start_matches('\u{feff}')).is_ok();
        Self::parsed(source, if is_json { Syntax::Json } else { Syntax::Yaml })
    }

    fn parsed(source: Source, syntax: Syntax) -> Result<Self, Message> {
        let document = yaml::parse_to_edit(&source).map_err(|problem| problem.message)?;
        Ok(Self { document: document.ok_or_else(|| msg!("empty-file"))?, source, syntax })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// A list that is written as its one item counts as a list.
    pub fn node(&self, path: &[Key]) -> Option<&Node> {
        path.iter().try_fold(&self.document.root, |node, &key| match key {
            Key::Item(index) => node.items().get(index),
            Key::Name(_) => edit::child(node, key),
        })
    }

    pub fn is_map(&self, path: &[Key]) -> bool {
        matches!(self.node(path), Some(Node { value: Value::Map(..), .. }))
    }

    pub fn is_list(&self, path: &[Key]) -> bool {
        matches!(self.node(path), Some(Node { value: Value::List(..), .. }))
    }

    /// Whether there is a comment within a value, on its last line, or on the line before it.
    pub fn has_comments(&self, path: &[Key]) -> bool {
        let Some(range) = self.node(path).map(|node| self.source.range(node.span)) else { return false };
        let (start, end) = (self.source.line_around(range.start).start, self.source.line_around(range.end).end);
        let start = self.source.text()[..start].trim_end().len();
        self.document.comments.iter().any(|comment| (start..=end).contains(&comment.end))
    }

    /// Adds the maps on the way that are missing.
    pub fn set(&mut self, path: &[Key], value: Data) -> Result<(), Message> {
        match path {
            [way @ .., Key::Name(name)] if self.node(way).is_none() => self.set(way, mapping([(*name, value)])),
            _ => self.apply(&[(path.to_vec(), Edit::Set(value))]),
        }
    }

    /// Deletes a value if it is there, and with it a list or a map that held nothing else.
    pub fn delete(&mut self, path: &[Key]) -> Result<(), Message> {
        let Some((last, way)) = path.split_last().filter(|_| self.node(path).is_some()) else { return Ok(()) };
        let is_alone = self.node(way).is_some_and(|parent| match last {
            Key::Name(_) => edit::entries(parent).len() == 1,
            Key::Item(_) => parent.items().len() == 1,
        });
        match way.last() {
            Some(Key::Name(_)) if is_alone => return self.delete(way),
            // An empty file is no scenario, so it gets the default in words.
            None if is_alone => self.set(&key_of(0, &["position"]), "start".into())?,
            _ => {}
        }
        self.apply(&[(path.to_vec(), Edit::Delete)])
    }

    pub fn put(&mut self, path: &[Key], value: Option<Data>) -> Result<(), Message> {
        match value {
            Some(value) => self.set(path, value),
            None => self.delete(path),
        }
    }

    /// Adds to the end of a list, which may be missing or written as its one item.
    pub fn push(&mut self, path: &[Key], item: Data) -> Result<(), Message> {
        let Some(length) = self.node(path).map(|node| node.items().len()) else {
            return self.set(path, vec![item].into());
        };
        if !self.is_list(path) {
            self.apply(&[(path.to_vec(), Edit::Enlist)])?;
        }
        self.apply(&[(below(path, Key::Item(length)), Edit::Insert(item))])
    }

    /// Makes edits of which none moves what a later one names. Those that keep apart are made in one pass over the file.
    pub fn apply(&mut self, edits: &[(Vec<Key>, Edit)]) -> Result<(), Message> {
        if edits.is_empty() {
            return Ok(());
        }
        match self.edited(edits) {
            Some(edited) => *self = edited,
            None if edits.len() == 1 => return Err(msg!("cannot-edit")),
            None => edits.chunks(edits.len().div_ceil(2)).try_for_each(|half| self.apply(half))?,
        }
        Ok(())
    }

    /// The result is read back. There is none unless it has every comment and just those values differ, which an anchor
    /// or a merge key can prevent.
    fn edited(&self, edits: &[(Vec<Key>, Edit)]) -> Option<Self> {
        let (mut expected, mut splices) = (edit::meaning(&self.document.root), Vec::new());
        for (path, edit) in edits {
            // A list that is written as its one item has no step into it.
            let is_step = |&at: &usize| matches!(path[at], Key::Name(_)) || self.is_list(&path[..at]);
            let path: Vec<Key> = (0..path.len()).filter(is_step).map(|at| path[at]).collect();
            splices.extend(splice::of_edit(&self.source, &self.document, self.syntax, &path, edit)?);
            edit::apply(&mut expected, &path, edit)?;
        }
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        let edited = Self::parsed(self.source.spliced(&splices)?, self.syntax).ok()?;
        let is_exact = edit::meaning(&edited.document.root) == expected && edited.comments() == self.comments();
        is_exact.then_some(edited)
    }

    fn comments(&self) -> Vec<&str> {
        let mut all: Vec<&str> =
            self.document.comments.iter().map(|range| &self.source.text()[range.clone()]).collect();
        all.sort_unstable();
        all
    }
}
