//! Changes a list of cells or Rams, and leaves as typed those that stay.

use std::collections::BTreeSet;

use super::draft::{Draft, below};
use super::edit::{Edit, Key};
use super::print;
use crate::rules::table::cell;
use crate::rules::{Aim, Board, Cell, Range};
use crate::scenario::notation;
use crate::words::Message;

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// A word of a line of cells.
struct Word {
    /// What parts it from the word before.
    gap: String,
    text: String,
    cells: Vec<Cell>,
}

impl Word {
    fn of(gap: &str, text: &str, board: &Board) -> Option<Self> {
        let mut cells: Vec<Cell> = notation::ranges(text, board).ok()?.into_iter().flat_map(Range::cells).collect();
        cells.sort();
        cells.dedup();
        Some(Self { gap: gap.to_owned(), text: text.to_owned(), cells })
    }

    /// `a1 : a3` is one word, and `none` is no word.
    fn all_in(line: &str, board: &Board) -> Vec<Self> {
        let mut rest = line;
        let next = || {
            let (gap, from_word) = rest.split_at(rest.find(|c| !is_separator(c))?);
            let text;
            (text, rest) = from_word.split_at(from_word.find(is_separator).unwrap_or(from_word.len()));
            Some(Self::of(gap, text, board))
        };
        let words: Option<Vec<Self>> = std::iter::from_fn(next).collect();
        words.unwrap_or_else(|| Vec::from_iter(Self::of("", line.trim(), board)))
    }

    fn respell(&mut self, mut cells: Vec<Cell>) {
        cells.sort();
        if cells != self.cells {
            (self.text, self.cells) = (cell::ranges(&cells), cells);
        }
    }

    /// Takes in another's cells if the two make a rectangle, so that a row painted cell by cell stays one word.
    fn absorbs(&mut self, other: &Self) -> bool {
        let both = [&self.cells[..], &other.cells].concat();
        let fits = Range::around(both.iter().copied()).is_some_and(|range| range.cols() * range.rows() == both.len());
        fits.then(|| self.respell(both)).is_some()
    }
}

fn line_of(words: &[Word]) -> String {
    words.iter().flat_map(|word| [word.gap.as_str(), &word.text]).skip(1).collect()
}

impl Draft {
    /// `wanted` is in cell order, and not empty.
    pub fn set_cells(
        &mut self,
        path: &[Key],
        wanted: &[Cell],
        old_board: &Board,
        board: &Board,
    ) -> Result<(), Message> {
        let Some(node) = self.node(path) else { return self.set(path, cell::ranges(wanted).into()) };
        let (mut missing, mut items) = (BTreeSet::from_iter(wanted.iter().copied()), Vec::new());
        for typed in node.items().iter().map(|item| item.text().unwrap_or_default()) {
            let mut words = Word::all_in(typed, old_board);
            let as_typed = line_of(&words);
            for word in &mut words {
                word.respell(word.cells.iter().copied().filter(|cell| wanted.binary_search(cell).is_ok()).collect());
                word.cells.iter().for_each(|cell| _ = missing.remove(cell));
            }
            words.retain(|word| !word.cells.is_empty());
            items.push((as_typed, words));
        }
        let added = Word::all_in(&cell::ranges(&Vec::from_iter(missing)), board);
        if !self.is_list(path) {
            let (_, mut words) = items.swap_remove(0);
            let gap = words.iter().map(|word| word.gap.clone()).rfind(|gap| !gap.is_empty()).unwrap_or(" ".to_owned());
            for new in added {
                if !words.iter_mut().any(|word| word.absorbs(&new)) {
                    words.push(Word { gap: gap.clone(), ..new });
                }
            }
            return self.set(path, line_of(&words).into());
        }
        added.into_iter().try_for_each(|new| self.push(path, new.text.into()))?;
        let edit = |(index, (as_typed, words)): (usize, &(String, Vec<Word>))| {
            let edit = if words.is_empty() { Edit::Delete } else { Edit::Set(line_of(words).into()) };
            (*as_typed != line_of(words)).then(|| (below(path, Key::Item(index)), edit))
        };
        self.apply(&items.iter().enumerate().rev().filter_map(edit).collect::<Vec<_>>())
    }

    /// `wanted` is not empty. Its order counts, since Rams fire in the order written.
    pub fn set_aims(&mut self, path: &[Key], wanted: &[Aim], board: &Board) -> Result<(), Message> {
        let items = self.node(path).filter(|_| self.is_list(path)).map(|node| node.items()).unwrap_or_default();
        let (mut rest, mut gone) = (wanted, Vec::new());
        for (index, item) in items.iter().enumerate() {
            let aims = notation::aims(item.text().unwrap_or_default(), board).unwrap_or_default();
            match rest.strip_prefix(&aims[..]) {
                Some(later) => rest = later,
                None => gone.insert(0, (below(path, Key::Item(index)), Edit::Delete)),
            }
        }
        if items.is_empty() {
            return self.set(path, wanted.iter().copied().map(print::aim).collect());
        }
        rest.iter().try_for_each(|&aim| self.push(path, print::aim(aim).into()))?;
        self.apply(&gone)
    }
}
