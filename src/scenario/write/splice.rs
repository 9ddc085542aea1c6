//! Finds the bytes that an edit replaces. A comment among them is written out again, so none is ever lost.

use std::ops::Range;

use serde_yaml::Value as Data;

use super::edit::{Edit, Key, child, entries, place};
use super::print::{self, Syntax};
use crate::scenario::yaml::{Document, Layout, Node, Style, Value};
use crate::scenario::{Source, Span, spelling};

/// Some bytes of the text, and what takes their place.
pub type Splice = (Range<usize>, String);

pub fn of_edit(source: &Source, document: &Document, syntax: Syntax, path: &[Key], edit: &Edit) -> Option<Vec<Splice>> {
    let (&key, way) = path.split_last()?;
    let (mut parent, mut is_in_braces) = (&document.root, has_braces(&document.root));
    for &key in way {
        parent = child(parent, key)?;
        is_in_braces |= has_braces(parent);
    }
    let splicer = Splicer { source, comments: &document.comments, syntax, parent, is_in_braces };
    let splices = splicer.splices(key, edit)?;
    Some(splices.into_iter().flat_map(|splice| splicer.with_comments(splice)).collect())
}

/// The bytes of some items of a list, with the comments that are theirs, and how far their first line is indented.
pub fn of_items(
    source: &Source,
    document: &Document,
    list: &Node,
    places: Range<usize>,
) -> Option<(Range<usize>, usize)> {
    let (comments, is_in_braces) = (&document.comments, has_braces(list));
    let splicer = Splicer { source, comments, syntax: Syntax::Yaml, parent: list, is_in_braces };
    let [first, last] = [splicer.entry(places.start)?, splicer.entry(places.end - 1)?];
    let (start, end) = (splicer.start(first), splicer.end(last));
    let bytes = match is_in_braces {
        true => start..end,
        false => splicer.start_of_comments_above(start)..splicer.end_of_deeper_comments(splicer.start(last), end),
    };
    Some((bytes, indent_of(splicer.lead(start)).len()))
}

pub fn has_braces(node: &Node) -> bool {
    matches!(node.value, Value::Map(_, Layout::Braces) | Value::List(_, Layout::Braces))
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn inserted(at: usize, text: &str) -> Splice {
    (at..at, text.to_owned())
}

/// Works within one map or list.
struct Splicer<'a> {
    source: &'a Source,
    comments: &'a [Range<usize>],
    syntax: Syntax,
    parent: &'a Node,
    /// It or something around it is in braces or brackets, where indentation means nothing.
    is_in_braces: bool,
}

impl Splicer<'_> {
    fn splices(&self, key: Key, edit: &Edit) -> Option<Vec<Splice>> {
        match (place(self.parent, key), key, edit) {
            (Some(index), _, Edit::Set(new)) => Some(self.replace(self.entry(index)?, new)),
            (Some(index), _, Edit::Delete) => Some(vec![self.delete(index)?]),
            (Some(index), _, Edit::Enlist) => Some(self.enlist(self.entry(index)?)),
            (Some(index), Key::Item(_), Edit::Insert(new)) if self.is_in_braces => {
                self.insert(index, self.syntax.inline(new))
            }
            (Some(index), Key::Item(_), Edit::Insert(new)) => {
                self.insert(index, format!("- {}", print::block(new, self.column()? + 2)))
            }
            (None, Key::Name(name), Edit::Set(new)) if matches!(self.parent.value, Value::Map(..)) => {
                let entry = match self.is_in_braces {
                    true => format!("{}: {}", self.syntax.inline(&name.into()), self.syntax.inline(new)),
                    false => print::block(&print::mapping([(name, new.clone())]), self.column()?),
                };
                // Under a long list of turns, it would be far from all else that its map says.
                let is_long = |&at: &usize| at > 0 || !self.is_in_braces;
                let long = ["turns", "variations"].into_iter().find_map(|list| place(self.parent, Key::Name(list)));
                self.insert(long.filter(is_long).unwrap_or(entries(self.parent).len()), entry)
            }
            _ => None,
        }
    }

    fn entry(&self, index: usize) -> Option<&[Node]> {
        entries(self.parent).nth(index)
    }

    /// Where a key or an item begins, its dash and anchor included.
    fn start(&self, entry: &[Node]) -> usize {
        let start = self.source.range(entry[0].span).start;
        if entry.len() == 2 || self.is_in_braces {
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

    /// What stands before a place on its line.
    fn lead(&self, at: usize) -> &str {
        &self.source.text()[self.source.line_around(at).start..at]
    }

    /// Of the keys or dashes, from 0.
    fn column(&self) -> Option<usize> {
        Some(self.lead(self.start(self.entry(0)?)).chars().count())
    }

    fn insert(&self, index: usize, new: String) -> Option<Vec<Splice>> {
        let Some(first) = self.entry(0) else {
            return Some(vec![inserted(self.source.range(self.parent.span).start + 1, &new)]);
        };
        let (start, lead) = (self.start(first), self.lead(self.start(first)));
        let gap = match self.syntax {
            _ if !self.is_in_braces => format!("\n{}", " ".repeat(self.column()?)),
            Syntax::Json if lead.trim().is_empty() => format!(",\n{lead}"),
            _ => ", ".to_owned(),
        };
        let Some(before) = index.checked_sub(1) else {
            let above =
                Some(self.start_of_comments_above(start)).filter(|_| !self.is_in_braces && lead.trim().is_empty());
            return Some(vec![
                above.map_or(inserted(start, &format!("{new}{gap}")), |at| inserted(at, &format!("{lead}{new}\n"))),
            ]);
        };
        let end = self.end(self.entry(before)?);
        Some(match (self.is_in_braces, has_braces(self.parent)) {
            // A comment at the end of a line, or indented under it, stays with that line.
            (false, _) => {
                vec![inserted(self.end_of_deeper_comments(self.start(self.entry(before)?), end), &(gap + &new))]
            }
            (true, true) => vec![inserted(end, &(gap + &new))],
            // In `[side: red]`, a map of one key has done without braces.
            (true, false) => vec![inserted(start, "{"), inserted(end, &format!("{gap}{new}}}"))],
        })
    }

    fn replace(&self, entry: &[Node], new: &Data) -> Vec<Splice> {
        let old = &entry[entry.len() - 1];
        let range = self.source.range(old.span);
        if let (Value::Scalar(text, style), Some(new)) = (&old.value, new.as_str()) {
            match style {
                Style::Literal | Style::Folded if let Some(splices) = self.block_lines(old, text, new) => {
                    return splices;
                }
                Style::Plain { .. } if !self.is_in_braces && print::is_plain_on_its_line(new) => {
                    return vec![(range, new.to_owned())];
                }
                // Before a comment, a text without quotes would be suspected of being cut short.
                Style::Quoted => return vec![(range.clone(), print::quoted_as(&self.source.text()[range], new))],
                _ => {}
            }
        }
        let is_lines = match old.value {
            Value::Scalar(_, style) => style == Style::Literal,
            _ => !self.is_in_braces && !has_braces(old),
        };
        let is_diagram = !self.is_in_braces && new.as_str().is_some_and(print::is_diagram);
        vec![match entry {
            [_] if is_lines => (range, print::block(new, old.span.column - 1)),
            [key, _] if is_lines || is_diagram => {
                let lines = print::block(&print::mapping([("_", new.clone())]), key.span.column - 1);
                // Comments after the old value would become a part of the diagram.
                let end =
                    if is_diagram { self.end_of_deeper_comments(self.start(entry), range.end) } else { range.end };
                (self.source.range(key.span).end..end, lines[lines.find(':').unwrap_or(0)..].to_owned())
            }
            _ => (range, self.syntax.inline(new)),
        }]
    }

    /// Changes the lines under a `|` or `>`, if they can hold the new text.
    fn block_lines(&self, old: &Node, text: &str, new: &str) -> Option<Vec<Splice>> {
        let (text, new, is_literal) =
            (text.trim_end(), new.trim_end(), matches!(old.value, Value::Scalar(_, Style::Literal)));
        let content = self.source.line_range(old.span.line + 1)?.start..self.source.range(old.span).end;
        if content.is_empty() || new.is_empty() || !new.lines().all(print::needs_no_escape) {
            return None;
        }
        let pairs = || text.lines().zip(new.lines());
        let is_same_shape = text.lines().count() == new.lines().count()
            && pairs().all(|(old, new)| {
                old == new || (indent_of(old) == indent_of(new) && !old.is_empty() && !new.is_empty())
            });
        if is_literal && is_same_shape {
            let line = |(number, (_, new)): (usize, (&str, &str))| {
                let (range, typed) = (self.source.line_range(number)?, self.source.line(number));
                Some((range.start + indent_of(typed).len()..range.end, new.trim_start().to_owned()))
            };
            return (old.span.line + 1..).zip(pairs()).filter(|(_, (old, new))| old != new).map(line).collect();
        }
        let typed = self.source.text()[content.clone()].split(['\n', '\r']).filter(|line| !line.trim().is_empty());
        let indent = typed.map(indent_of).min_by_key(|indent| indent.len())?;
        let lines: Vec<String> = new.lines().map(|line| format!("{indent}{line}").trim_end().to_owned()).collect();
        let fits = (is_literal || lines.len() == 1) && new.lines().all(|line| line == line.trim_end());
        fits.then(|| vec![(content, lines.join("\n"))])
    }

    fn enlist(&self, entry: &[Node]) -> Vec<Splice> {
        let old = &entry[entry.len() - 1];
        let range = self.source.range(old.span);
        match &old.value {
            Value::Map(_, Layout::Indented) => {
                let later = (old.span.line + 1..=old.span.end_line).filter_map(|line| self.source.line_range(line));
                let later = later.filter(|line| !line.is_empty() && line.start < range.end);
                [inserted(range.start, "- ")].into_iter().chain(later.map(|line| inserted(line.start, "  "))).collect()
            }
            Value::Scalar(text, style)
                if matches!(style, Style::Literal | Style::Folded) || text.contains([',', '[', ']', '{', '}']) =>
            {
                self.replace(entry, &vec![text.trim()].into())
            }
            _ => vec![inserted(range.start, "["), inserted(range.end, "]")],
        }
    }

    fn delete(&self, index: usize) -> Option<Splice> {
        let (text, entry) = (self.source.text(), self.entry(index)?);
        let (start, end) = (self.start(entry), self.end(entry));
        let (line_start, line_end) = (self.source.line_around(start).start, self.end_of_deeper_comments(start, end));
        let has_own_lines = !self.is_in_braces && self.lead(start).trim().is_empty();
        let past_comma = text[end..].trim_start().strip_prefix(',').map_or(end, |rest| text.len() - rest.len());
        let range = match (index.checked_sub(1).and_then(|before| self.entry(before)), self.entry(index + 1)) {
            (None, None) if !has_braces(self.parent) => {
                return Some((start..end, if entry.len() == 2 { "{}" } else { " []" }.to_owned()));
            }
            _ if has_own_lines && self.source.next_line(line_end) > line_end => {
                line_start..self.source.next_line(line_end)
            }
            // The file's last line has no end of its own.
            _ if has_own_lines && self.comments_in(line_start..line_end).is_empty() => {
                self.source.line_around(line_start.checked_sub(2)?).end..line_end
            }
            _ if has_own_lines => line_start..line_end,
            (_, Some(next)) if self.is_in_braces => {
                let comment = self.comments_in(end..self.start(next)).first();
                start..comment.map_or(self.start(next), |comment| text[..comment.start].trim_end().len())
            }
            (_, Some(next)) => start..self.start(next),
            (Some(before), None) if self.comments_in(self.end(before)..start).is_empty() => self.end(before)..end,
            _ => start..past_comma,
        };
        Some((range, String::new()))
    }

    /// Where an entry's first line begins, with the comments just above it that are indented no further.
    fn start_of_comments_above(&self, start: usize) -> usize {
        let (text, mut first) = (self.source.text(), self.source.line_around(start).start);
        for comment in self.comments_in(0..first).iter().rev() {
            let lead = self.lead(comment.start);
            if !text[comment.end..first].trim().is_empty()
                || !lead.trim().is_empty()
                || lead.len() > self.lead(start).len()
            {
                break;
            }
            first = comment.start - lead.len();
        }
        first
    }

    /// Where an entry's last line ends, with the comments indented under it. Left there, they could join a `|` block above.
    fn end_of_deeper_comments(&self, start: usize, end: usize) -> usize {
        let (text, mut end) = (self.source.text(), self.source.line_around(end).end);
        for comment in self.comments_in(end..text.len()) {
            if !text[end..comment.start].trim().is_empty() || self.lead(comment.start).len() <= self.lead(start).len() {
                break;
            }
            end = self.source.line_around(comment.start).end;
        }
        end
    }

    fn comments_in(&self, range: Range<usize>) -> &[Range<usize>] {
        let [first, last] = [range.start, range.end].map(|at| self.comments.partition_point(|it| it.start < at));
        &self.comments[first..last.max(first)]
    }

    /// A comment on the first of several lines stays there. The others go on lines of their own, above what is new.
    fn with_comments(&self, (range, mut new): Splice) -> impl Iterator<Item = Splice> + use<> {
        let (text, line) = (self.source.text(), self.source.line_around(range.start));
        let mut comments = self.comments_in(range.clone());
        if let (Some(line_break), [first, rest @ ..]) = (new.find('\n'), comments)
            && first.start < line.end
        {
            new.insert_str(line_break, &text[text[..first.start].trim_end().len()..first.end]);
            comments = rest;
        }
        let indent = indent_of(&text[line.clone()]);
        let above: String = comments.iter().map(|comment| format!("{indent}{}\n", &text[comment.clone()])).collect();
        (!above.is_empty()).then(|| inserted(line.start, &above)).into_iter().chain([(range, new)])
    }
}
