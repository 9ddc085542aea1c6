//! Writes a map or a list that is in braces with a line for each entry, so that indented lines can go into it.

use std::ops::Range;

use super::draft::Draft;
use super::edit::{self, Edit, Key};
use super::splice::{Splice, has_braces};
use crate::scenario::yaml::{Node, Style, Value};
use crate::words::Message;

/// How much deeper than its key a value's lines stand.
const INDENT: usize = 2;

impl Draft {
    /// Each entry stays as typed, with its comments. Only the layout is at stake, so nothing is done where that cannot be
    /// kept to, or where the value lies within other braces.
    pub fn unfold(&mut self, path: &[Key]) {
        let unfolded =
            self.unfolding(path).and_then(|splices| self.spliced(&splices, &edit::meaning(&self.document.root)));
        if let Some(unfolded) = unfolded.filter(|unfolded| unfolded.comments(&[]) == self.comments(&[])) {
            *self = unfolded;
        }
    }

    /// The same for a list that may be missing, or written as its one item.
    pub fn unfold_list(&mut self, path: &[Key]) -> Result<(), Message> {
        if self.node(path).is_some() && !self.is_list(path) {
            self.apply(&[(path.to_vec(), Edit::Enlist)])?;
        }
        self.unfold(path);
        Ok(())
    }

    fn unfolding(&self, path: &[Key]) -> Option<Vec<Splice>> {
        let source = self.source();
        let text = source.text();
        let node = self.node(path).filter(|node| has_braces(node))?;
        let path = self.steps(path);
        let (&last, way) = path.split_last()?;
        if (0..=way.len()).any(|end| self.node(&way[..end]).is_some_and(has_braces)) {
            return None;
        }
        let range = source.range(node.span);
        let range = range.start..source.line_around(range.end).end;
        let lines = self.lines_of(node, range.clone())?;
        match last {
            Key::Name(_) => {
                let parent = self.node(way)?;
                let key = &edit::entries(parent).nth(edit::place(parent, last)?)?[0];
                let margin = " ".repeat(key.span.column - 1 + INDENT);
                let block = lines.iter().map(|line| format!("\n{margin}{line}")).collect();
                Some(vec![(text[..range.start].trim_end().len()..range.end, block)])
            }
            Key::Item(_) => {
                // The first entry follows the dash, so comments before it go above that.
                let (above, lines) = lines.split_at(lines.iter().position(|line| !line.starts_with('#'))?);
                let dash_line = source.line_around(range.start).start;
                let dash_margin = " ".repeat(text[dash_line..].find(|c| c != ' ')?);
                let above = above.iter().map(|comment| format!("{dash_margin}{comment}\n")).collect();
                let margin = " ".repeat(node.span.column - 1);
                Some(vec![(dash_line..dash_line, above), (range, lines.join(&format!("\n{margin}")))])
            }
        }
    }

    /// The entries of `node` and the comments among them, without their margin. `range` runs to the end of its last line.
    fn lines_of(&self, node: &Node, range: Range<usize>) -> Option<Vec<String>> {
        let source = self.source();
        let entries: Vec<&[Node]> = edit::entries(node).collect();
        let last_index = entries.len().checked_sub(1)?;
        let extent = |entry: &[Node]| source.range(entry[0].span).start..source.range(entry[entry.len() - 1].span).end;
        let extents: Vec<Range<usize>> = entries.iter().map(|entry| extent(entry)).collect();

        let mut comments_of = vec![Vec::new(); entries.len()];
        for comment in self.document.comments.iter().filter(|comment| range.contains(&comment.start)) {
            let line = source.line_around(comment.start);
            let ends_on_its_line =
                extents.iter().rposition(|extent| (line.start..=comment.start).contains(&extent.end));
            let owner = match ends_on_its_line {
                _ if extents.iter().any(|extent| extent.contains(&comment.start)) => continue,
                // After a map's closing brace, a comment is about all of it.
                _ if comment.start >= source.range(node.span).end && matches!(node.value, Value::Map(..)) => 0,
                Some(index) => index,
                None => extents.iter().position(|extent| extent.start > comment.start).unwrap_or(last_index),
            };
            comments_of[owner].push((&source.text()[comment.clone()], ends_on_its_line.is_some()));
        }

        let mut lines = Vec::new();
        for (entry, mut comments) in entries.into_iter().zip(comments_of) {
            let value = &entry[entry.len() - 1];
            let typed = |node: &Node| &source.text()[source.range(node.span)];
            let lead = if let [key, _] = entry { format!("{}: ", typed(key)) } else { "- ".to_owned() };
            // Before a comment, a text without quotes would be suspected of being cut short.
            let is_bare_text = matches!(value.value, Value::Scalar(_, Style::Plain { .. }));
            let beside = comments.pop_if(|&mut (_, ended_a_line)| ended_a_line && !is_bare_text);
            lines.extend(comments.iter().map(|&(comment, _)| comment.to_owned()));
            let mut written = lead + typed(value);
            if let Some((comment, _)) = beside {
                written += &format!("  {comment}");
            }
            let mut own_lines = written.lines();
            lines.extend(own_lines.next().map(str::to_owned));
            lines.extend(own_lines.map(|line| format!("{:INDENT$}{}", "", line.trim_start())));
        }
        Some(lines)
    }
}
