//! A file's text under a series of edits. Only the last has to leave a scenario that can be read.

use serde::de::IgnoredAny;
use serde_yaml::Value as Data;

use super::edit::{self, Edit, Key};
use super::excerpt::{self, Excerpt};
use super::print::{Syntax, mapping};
use super::splice;
use crate::scenario::yaml::{self, Document, Node, Value};
use crate::scenario::{Address, Source};
use crate::words::{Message, msg};

#[derive(Clone)]
pub struct Draft {
    source: Source,
    pub(super) document: Document,
    pub(super) syntax: Syntax,
    /// The places of the main line's turns within which it has been edited. None once an edit has reached further.
    edited_turns: Option<Vec<usize>>,
}

/// The way to a key of a turn or a variation; 0 is the top level.
pub fn key_of<'a>(at: Address, names: &[&'a str]) -> Vec<Key<'a>> {
    let steps = at.steps().zip(["turns", "variations"].into_iter().cycle());
    let steps = steps.flat_map(|(number, list)| [Key::Name(list), Key::Item(number - 1)]);
    steps.chain(names.iter().copied().map(Key::Name)).collect()
}

/// One step further.
pub fn below<'a>(path: &[Key<'a>], key: Key<'a>) -> Vec<Key<'a>> {
    [path, &[key]].concat()
}

impl Draft {
    pub fn new(source: Source) -> Result<Self, Message> {
        let is_json = serde_json::from_str::<IgnoredAny>(source.text().trim_start_matches('\u{feff}')).is_ok();
        let draft = Self::parsed(source, if is_json { Syntax::Json } else { Syntax::Yaml })?;
        Ok(Self { edited_turns: Some(Vec::new()), ..draft })
    }

    /// The same as a new draft of its text.
    pub fn fresh_copy(&self) -> Self {
        Self { edited_turns: Some(Vec::new()), ..self.clone() }
    }

    fn parsed(source: Source, syntax: Syntax) -> Result<Self, Message> {
        let document = yaml::parse_to_edit(&source).map_err(|problem| problem.message)?;
        Ok(Self { document: document.ok_or_else(|| msg!("empty-file"))?, source, syntax, edited_turns: None })
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    /// None if there may be an alias, since the reader wants that in the place of the value which it stands for.
    pub fn tree_to_read(&self) -> Option<&Node> {
        (!excerpt::may_have_aliases(&self.source)).then_some(&self.document.root)
    }

    /// Whether a turn of the main line, counted from 0, surely means what it did when the draft was new.
    pub fn has_kept_turn(&self, index: usize) -> bool {
        self.edited_turns.as_ref().is_some_and(|edited| !edited.contains(&index))
    }

    /// A list that is written as its one item counts as a list.
    pub fn node(&self, path: &[Key]) -> Option<&Node> {
        path.iter().try_fold(&self.document.root, |node, &key| match key {
            Key::Item(index) => node.items().get(index),
            Key::Name(_) => edit::child(node, key),
        })
    }

    /// A value, to be written again elsewhere.
    pub fn data(&self, path: &[Key]) -> Option<Data> {
        self.node(path).map(edit::data)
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
            None if is_alone => self.set(&[Key::Name("position")], "start".into())?,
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

    pub fn push(&mut self, list: &[Key], item: Data) -> Result<(), Message> {
        self.insert(&below(list, Key::Item(self.node(list).map_or(0, |node| node.items().len()))), item)
    }

    /// Gives an item this place in its list, which may be missing or written as its one item.
    pub fn insert(&mut self, path: &[Key], item: Data) -> Result<(), Message> {
        let list = &path[..path.len() - 1];
        match self.node(list) {
            None => return self.set(list, vec![item].into()),
            _ if !self.is_list(list) => self.apply(&[(list.to_vec(), Edit::Enlist)])?,
            _ => {}
        }
        self.apply(&[(path.to_vec(), Edit::Insert(item))])
    }

    /// Makes edits of which none moves what a later one names. Those that keep apart are made in one pass over the file.
    pub fn apply(&mut self, edits: &[(Vec<Key>, Edit)]) -> Result<(), Message> {
        if edits.is_empty() {
            return Ok(());
        }
        match self.edited_within_a_turn(edits).or_else(|| self.edited(edits)) {
            Some(edited) => *self = edited,
            None if edits.len() == 1 => return Err(self.refusal(&edits[0].0)),
            None => edits.chunks(edits.len().div_ceil(2)).try_for_each(|half| self.apply(half))?,
        }
        Ok(())
    }

    /// Names the line of the value, or of what would hold it.
    pub(super) fn refusal(&self, path: &[Key]) -> Message {
        let nearest = (0..=path.len()).rev().find_map(|end| self.node(&path[..end]));
        msg!("cannot-edit", line = nearest.map_or(1, |node| node.span.line))
    }

    /// What [`Self::edited`] gives, if all the edits lie within one turn that can be edited by itself.
    fn edited_within_a_turn(&self, edits: &[(Vec<Key>, Edit)]) -> Option<Self> {
        let &[Key::Name("turns"), Key::Item(index), ..] = &edits[0].0[..] else { return None };
        let mut own_edits = Vec::new();
        for (path, edit) in edits {
            let within = path.strip_prefix(&[excerpt::TURNS, Key::Item(index)]).filter(|within| !within.is_empty())?;
            own_edits.push(([&[excerpt::TURNS, Key::Item(0)], within].concat(), edit.clone()));
        }
        let excerpt = Excerpt::of_turn(&self.source, &self.document, index)?;
        let part = Self::parsed(excerpt.source(&self.source)?, self.syntax).ok()?.edited(&own_edits)?;
        let (source, document) = excerpt.put_back((&self.source, &self.document), (&part.source, &part.document))?;
        let edited_turns = self.edited_turns.as_ref().map(|edited| [edited, &[index][..]].concat());
        Some(Self { source, document, syntax: self.syntax, edited_turns })
    }

    /// The result is read back. There is none unless it has every comment and just those values differ, which an anchor
    /// or a merge key can prevent.
    fn edited(&self, edits: &[(Vec<Key>, Edit)]) -> Option<Self> {
        let mut expected = edit::meaning(&self.document.root);
        let mut splices = Vec::new();
        for (path, edit) in edits {
            let path = self.steps(path);
            splices.extend(splice::of_edit(&self.source, &self.document, self.syntax, &path, edit)?);
            edit::apply(&mut expected, &path, edit)?;
        }
        splices.sort_by_key(|(range, _)| (range.start, range.end));
        self.spliced(&splices, &expected).filter(|edited| edited.comments(&[]) == self.comments(&[]))
    }

    /// A list that is written as its one item has no step into it.
    pub(super) fn steps<'a>(&self, path: &[Key<'a>]) -> Vec<Key<'a>> {
        let is_step = |&at: &usize| matches!(path[at], Key::Name(_)) || self.is_list(&path[..at]);
        (0..path.len()).filter(is_step).map(|at| path[at]).collect()
    }

    pub(super) fn spliced(&self, splices: &[splice::Splice], expected: &Data) -> Option<Self> {
        let edited = Self::parsed(self.source.spliced(splices)?, self.syntax).ok()?;
        (edit::meaning(&edited.document.root) == *expected).then_some(edited)
    }

    /// With `more`, in order.
    pub(super) fn comments<'a>(&'a self, more: &'a [String]) -> Vec<&'a str> {
        let own = self.document.comments.iter().map(|range| &self.source.text()[range.clone()]);
        let mut all: Vec<&str> = own.chain(more.iter().map(String::as_str)).collect();
        all.sort_unstable();
        all
    }
}
