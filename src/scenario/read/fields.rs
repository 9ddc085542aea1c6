//! Reading YAML values of each kind, and catching YAML's own traps on the way.

use std::cell::{Cell as Counter, RefCell};

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use crate::limits;
use crate::rules::{Board, Cell, Range};
use crate::scenario::notation::{self, Misspelt};
use crate::scenario::yaml::{self, Layout, Node, Style, Value};
use crate::scenario::{Problem, Source, Span, spelling};
use crate::words::{Arg, Lang, Message, Text, excerpt, msg, printable};

const MOST_WARNINGS: usize = 20;

pub struct Reader<'a> {
    pub source: &'a Source,
    pub warnings: RefCell<Vec<Problem>>,
    /// What the file says under `fragment`, on which the meaning of its diagrams depends.
    pub fragment: Option<bool>,
    cells_named: Counter<usize>,
    pub(super) turns_read: Counter<usize>,
}

/// One key of a map, understood as a `K`.
pub struct Entry<'n, K> {
    pub key: K,
    pub key_span: Span,
    pub value: &'n Node,
}

/// A map whose keys come from a fixed list.
pub struct Fields<'n>(pub Vec<Entry<'n, &'static str>>);

impl<'n> Fields<'n> {
    pub fn get(&self, key: &str) -> Option<&'n Node> {
        self.0.iter().find(|entry| entry.key == key).map(|entry| entry.value)
    }

    pub fn read<T>(&self, key: &str, read: impl FnOnce(&'n Node) -> Result<T, Problem>) -> Result<Option<T>, Problem> {
        self.get(key).map(read).transpose()
    }
}

impl<'a> Reader<'a> {
    pub fn new(source: &'a Source) -> Self {
        Self {
            source,
            warnings: RefCell::default(),
            fragment: None,
            cells_named: Counter::new(0),
            turns_read: Counter::new(0),
        }
    }

    pub fn warn(&self, problem: Problem) {
        let mut warnings = self.warnings.borrow_mut();
        if warnings.len() < MOST_WARNINGS {
            warnings.push(problem);
        }
    }

    pub fn scalar<'n>(&self, node: &'n Node) -> Result<&'n str, Problem> {
        match &node.value {
            Value::Scalar(text, _) => Ok(text),
            Value::Missing => Err(node.span.problem(msg!("item-missing"))),
            Value::List(..) => Err(node.span.problem(msg!("expected-one-not-list"))),
            Value::Map(..) => Err(node.span.problem(msg!("expected-one-not-map"))),
        }
    }

    /// Reads one value, and points an error at the word that caused it.
    pub fn parse<T, E: Into<Misspelt>>(
        &self,
        node: &Node,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<T, Problem> {
        parse(self.scalar(node)?).map_err(|error| {
            let Misspelt { word, message } = error.into();
            if word.is_empty() { node.span } else { self.source.find(node.span, &word) }.problem(message)
        })
    }

    pub fn entries<'n, K: PartialEq>(
        &self,
        node: &'n Node,
        example: &str,
        understand: impl Fn(&str) -> Result<K, Message>,
    ) -> Result<Vec<Entry<'n, K>>, Problem> {
        let Value::Map(items, layout) = &node.value else {
            let is_glued = self.scalar(node).is_ok_and(yaml::lacks_space_after_colon);
            return Err(node.span.problem(if is_glued {
                msg!("syntax-space-after-colon")
            } else {
                msg!("expected-map", example = example)
            }));
        };
        let mut entries: Vec<Entry<K>> = Vec::new();
        for pair in items.chunks_exact(2) {
            let (name, key_span, value) = (self.scalar(&pair[0])?, pair[0].span, &pair[1]);
            let is_missing = matches!(value.value, Value::Missing);
            let key = understand(name).map_err(|unknown| {
                key_span.problem(match *layout {
                    _ if yaml::lacks_space_after_colon(name) => msg!("syntax-space-after-colon"),
                    Layout::Braces if is_missing && !entries.is_empty() => {
                        msg!("comma-in-braces", word = excerpt(name))
                    }
                    _ => unknown,
                })
            })?;
            if let Some(first) = entries.iter().find(|entry| entry.key == key) {
                return Err(key_span.problem(msg!("key-twice", key = excerpt(name), line = first.key_span.line)));
            }
            if is_missing {
                let line = self.source.line(key_span.line);
                let has_comment =
                    line.contains(" #") || (spelling::word(name) == "position" && self.is_lost_row(key_span.line + 1));
                let message = if has_comment {
                    msg!("value-is-comment", key = excerpt(name))
                } else {
                    msg!("value-missing", key = excerpt(name))
                };
                return Err(key_span.problem(message));
            }
            entries.push(Entry { key, key_span, value });
        }
        Ok(entries)
    }

    /// Whether a line is a diagram's row that YAML took for a comment.
    pub fn is_lost_row(&self, line: usize) -> bool {
        let text = self.source.line(line);
        text.starts_with(' ') && text.trim_start().starts_with('#') && notation::diagram::looks_like_row(text)
    }

    pub fn fields<'n>(&self, node: &'n Node, keys: &[&'static str], example: &str) -> Result<Fields<'n>, Problem> {
        self.entries(node, example, |name| spelling::one_of(name, keys, msg!("what-key")).map(|index| keys[index]))
            .map(Fields)
    }

    pub fn text(&self, node: &Node) -> Result<Text, Problem> {
        let mut text = Text::default();
        if matches!(node.value, Value::Map(..)) {
            for entry in self.entries(node, "", spelling::lang)? {
                text.set(entry.key, self.prose(entry.value)?);
            }
        } else {
            let prose = self.prose(node)?;
            text.set(Lang::of(&prose), prose);
        }
        Ok(text)
    }

    fn prose(&self, node: &Node) -> Result<String, Problem> {
        let typed = self.scalar(node)?.trim();
        if typed.chars().nth(limits::TEXT_CHARACTERS).is_some() {
            return Err(node.span.problem(msg!("limit-text", limit = Arg::Limit(limits::TEXT_CHARACTERS))));
        }
        if matches!(node.value, Value::Scalar(_, Style::Plain { cut: true })) {
            self.warn(
                Span::on_line(node.span.end_line, node.span.end_column + 1, 1).problem(msg!("text-cut-by-comment")),
            );
        }
        // Scripts that run from right to left need their joiners and marks of direction.
        let is_right_to_left = typed.contains(|c| ('\u{590}'..='\u{8ff}').contains(&c));
        let is_kept =
            |&c: &char| !spelling::is_invisible(c) || (is_right_to_left && ('\u{200c}'..='\u{200f}').contains(&c));
        let composed: String = typed.nfc().filter(is_kept).collect();
        Ok(composed.lines().map(printable).collect::<Vec<String>>().join("\n"))
    }

    pub fn flag(&self, node: &Node) -> Result<bool, Problem> {
        self.parse(node, spelling::yes_or_no)
    }

    pub fn count(&self, node: &Node) -> Result<usize, Problem> {
        self.parse(node, |text| notation::count(text).ok_or_else(|| msg!("bad-count", word = excerpt(text))))
    }

    /// Whether the value is this one word.
    pub fn is(&self, node: &Node, word: fn(&str) -> bool) -> bool {
        self.scalar(node).is_ok_and(word)
    }

    /// CELLS, each range with the place of the item that names it.
    pub fn placed_ranges(&self, node: &Node, board: &Board) -> Result<Vec<(Span, Range)>, Problem> {
        let mut ranges = Vec::new();
        for item in node.items().iter().filter(|_| !self.is(node, spelling::is_none)) {
            if matches!(item.value, Value::Map(..)) {
                return Err(item.span.problem(msg!("range-with-space")));
            }
            for range in self.parse(item, |text| notation::ranges(text, board))? {
                self.cells_named.update(|cells| cells.saturating_add(range.cols() * range.rows()));
                ranges.push((item.span, range));
            }
            if self.cells_named.get() > limits::CELLS_NAMED {
                return Err(item.span.problem(msg!("limit-cells", limit = Arg::Limit(limits::CELLS_NAMED))));
            }
        }
        Ok(ranges)
    }

    pub fn ranges(&self, node: &Node, board: &Board) -> Result<Vec<Range>, Problem> {
        Ok(self.placed_ranges(node, board)?.into_iter().map(|(_, range)| range).collect())
    }

    /// CELLS that name pieces: in cell order, each once.
    pub fn pieces(&self, node: &Node, board: &Board) -> Result<Vec<Cell>, Problem> {
        let cells: FxHashSet<Cell> = self.ranges(node, board)?.into_iter().flat_map(Range::cells).collect();
        let mut cells = Vec::from_iter(cells);
        cells.sort();
        if cells.len() > limits::PIECES {
            Err(node.span.problem(msg!("limit-pieces", limit = Arg::Limit(limits::PIECES))))
        } else {
            Ok(cells)
        }
    }
}
