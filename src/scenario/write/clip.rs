//! Moves items of a list elsewhere in the file, as they were typed and with their comments.

use std::ops::Range;

use serde_yaml::Value as Data;

use super::draft::{Draft, below};
use super::edit::{self, Edit, Key};
use super::{print, splice};
use crate::scenario::yaml::{Layout, Value};
use crate::words::Message;

/// Some items that follow one another.
pub struct Clip {
    items: Vec<Data>,
    /// Without the indentation that they share.
    typed: Option<(Layout, String)>,
    comments: Vec<String>,
}

impl Clip {
    pub fn of(item: Data) -> Self {
        Self { items: vec![item], typed: None, comments: Vec::new() }
    }
}

impl Draft {
    /// Puts `new` in the place of some items of a list, and gives those back.
    pub fn exchange(&mut self, list: &[Key], places: Range<usize>, new: &Clip) -> Result<Clip, Message> {
        if !self.is_list(list) {
            self.apply(&[(list.to_vec(), Edit::Enlist)])?;
        }
        let (edited, old) = self.exchanged(list, places, new).ok_or_else(|| self.refusal(list))?;
        *self = edited;
        Ok(old)
    }

    fn exchanged(&self, path: &[Key], places: Range<usize>, new: &Clip) -> Option<(Self, Clip)> {
        let (list, text) = (self.node(path)?, self.source().text());
        let Value::List(items, layout) = &list.value else { return None };
        let (bytes, indent) = splice::of_items(self.source(), &self.document, list, places.clone())?;
        let lines = text[bytes.clone()].replace("\r\n", "\n").replace('\r', "\n");
        let dedented =
            lines.split('\n').map(|line| &line[line.bytes().take(indent).take_while(|&c| c == b' ').count()..]);
        let comments = self.document.comments.iter().filter(|comment| bytes.contains(&comment.start));
        let old = Clip {
            items: items[places.clone()].iter().map(edit::data).collect(),
            typed: Some((*layout, dedented.collect::<Vec<&str>>().join("\n"))),
            comments: comments.map(|comment| text[comment.clone()].to_owned()).collect(),
        };

        let (mut expected, first) =
            (edit::meaning(&self.document.root), below(&self.steps(path), Key::Item(places.start)));
        let mut edits = places.map(|_| Edit::Delete).chain(new.items.iter().rev().cloned().map(Edit::Insert));
        edits.try_for_each(|edit| edit::apply(&mut expected, &first, &edit))?;
        // Between brackets and indented lines, the items have to be written anew, under their comments.
        let (is_indented, margin) = (*layout == Layout::Indented, " ".repeat(indent));
        let item = |item| if is_indented { format!("- {}", print::block(item, 2)) } else { self.syntax.inline(item) };
        let comment = |comment| if is_indented { format!("{comment}\n") } else { format!(" {comment}\n    ") };
        let printed = new.comments.iter().map(comment).collect::<String>()
            + &new.items.iter().map(item).collect::<Vec<String>>().join(if is_indented { "\n" } else { ", " });
        let typed = new.typed.iter().filter(|(own, _)| own == layout).map(|(_, typed)| typed);
        let edited = typed.chain([&printed]).find_map(|written| {
            let written = textwrap::indent(written, &margin);
            let written = if is_indented { &written } else { written.strip_prefix(&margin)? };
            let edited = self.spliced(&[(bytes.clone(), written.to_owned())], &expected)?;
            (edited.comments(&old.comments) == self.comments(&new.comments)).then_some(edited)
        })?;
        Some((edited, old))
    }
}
