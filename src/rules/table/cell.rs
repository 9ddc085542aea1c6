//! Cells, directions and rectangles of cells.

use std::fmt;

use serde::Serialize;

/// A cell, counted from 0 at a1. The derived order is the rules' cell order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell {
    pub col: u8,
    pub row: u8,
}

impl Cell {
    pub const fn new(col: u8, row: u8) -> Self {
        Self { col, row }
    }

    /// Steps between two cells on an empty board.
    pub fn distance(self, other: Cell) -> usize {
        usize::from(self.col.abs_diff(other.col)) + usize::from(self.row.abs_diff(other.row))
    }

    /// The direction of a straight leg to `other`, if there is one.
    pub fn direction_to(self, other: Cell) -> Option<Direction> {
        use std::cmp::Ordering::{Equal, Greater, Less};
        match (other.col.cmp(&self.col), other.row.cmp(&self.row)) {
            (Equal, Greater) => Some(Direction::Up),
            (Equal, Less) => Some(Direction::Down),
            (Less, Equal) => Some(Direction::Left),
            (Greater, Equal) => Some(Direction::Right),
            _ => None,
        }
    }

    pub fn offset(self, cols: i8, rows: i8) -> Option<Cell> {
        Some(Cell::new(self.col.checked_add_signed(cols)?, self.row.checked_add_signed(rows)?))
    }
}

/// The letters of a column: a…z, aa, ab, …
pub fn column_name(col: u8) -> String {
    let letter = |index: u8| char::from(b'a' + index);
    match col / 26 {
        0 => letter(col).to_string(),
        block => [letter(block - 1), letter(col % 26)].iter().collect(),
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", column_name(self.col), u16::from(self.row) + 1)
    }
}

/// The derived order is the one in which Rams of one head are taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Direction; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn id(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// The change of column and row in one step.
    pub fn delta(self) -> (i8, i8) {
        [(0, 1), (0, -1), (-1, 0), (1, 0)][self as usize]
    }

    pub fn opposite(self) -> Direction {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }
}

/// A Ram as a player names it: by its head and the way it points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Aim {
    pub head: Cell,
    pub direction: Direction,
}

/// A rectangle of cells, corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Range {
    pub low: Cell,
    pub high: Cell,
}

impl Range {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self { low: Cell::new(a.col.min(b.col), a.row.min(b.row)), high: Cell::new(a.col.max(b.col), a.row.max(b.row)) }
    }

    /// The smallest rectangle that holds all the cells.
    pub fn around(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        cells
            .into_iter()
            .map(|cell| Self::between(cell, cell))
            .reduce(|a, b| Self { low: Self::between(a.low, b.low).low, high: Self::between(a.high, b.high).high })
    }

    /// The least that holds both.
    pub fn union(self, other: Range) -> Self {
        Self::around([self.low, self.high, other.low, other.high]).unwrap_or(self)
    }

    pub fn cols(self) -> usize {
        usize::from(self.high.col - self.low.col) + 1
    }

    pub fn rows(self) -> usize {
        usize::from(self.high.row - self.low.row) + 1
    }

    /// The longer one, in cells.
    pub fn side(self) -> usize {
        self.cols().max(self.rows())
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.low.col..=self.high.col).contains(&cell.col) && (self.low.row..=self.high.row).contains(&cell.row)
    }

    /// So many cells wider on each side, as far as `within` goes.
    pub fn grown(self, by: u8, within: Range) -> Self {
        let low = |at: u8, least: u8| at.saturating_sub(by).max(least);
        let high = |at: u8, most: u8| at.saturating_add(by).min(most);
        Self::between(
            Cell::new(low(self.low.col, within.low.col), low(self.low.row, within.low.row)),
            Cell::new(high(self.high.col, within.high.col), high(self.high.row, within.high.row)),
        )
    }

    /// So many columns and rows around the same middle, moved and cut to lie `within`.
    pub fn resized(self, cols: usize, rows: usize, within: Range) -> Self {
        let ends = |length: usize, axis: fn(Cell) -> u8| {
            let [low, high, least, most] =
                [self.low, self.high, within.low, within.high].map(|it| usize::from(axis(it)));
            let length = length.min(most + 1 - least);
            let start = ((low + high + 1).saturating_sub(length) / 2).clamp(least, most + 1 - length);
            [start as u8, (start + length - 1) as u8]
        };
        let (cols, rows) = (ends(cols, |cell| cell.col), ends(rows, |cell| cell.row));
        Self { low: Cell::new(cols[0], rows[0]), high: Cell::new(cols[1], rows[1]) }
    }

    /// The cells, in cell order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        // Not `flat_map`, which is compiled anew, and slowly, for each of the many callers.
        let Self { low, high } = self;
        std::iter::successors(Some(low), move |cell| {
            if cell.row < high.row {
                Some(Cell::new(cell.col, cell.row + 1))
            } else {
                (cell.col < high.col).then(|| Cell::new(cell.col + 1, low.row))
            }
        })
    }
}

impl fmt::Display for Range {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high { write!(f, "{}", self.low) } else { write!(f, "{}:{}", self.low, self.high) }
    }
}

/// Names cells that are in cell order. Neighbours in a column, or else in a row, become one range.
pub fn ranges(cells: &[Cell]) -> String {
    let columns = cells
        .chunk_by(|a, b| a.col == b.col && a.row + 1 == b.row)
        .filter_map(|run| Range::around(run.iter().copied()));
    let mut joined: Vec<Range> = Vec::new();
    for column in columns {
        let continues = |range: &&mut Range| {
            range.high.col + 1 == column.low.col && (range.low.row, range.high.row) == (column.low.row, column.high.row)
        };
        match joined.iter_mut().rev().find(continues) {
            Some(range) => range.high = column.high,
            None => joined.push(column),
        }
    }
    joined.iter().map(Range::to_string).collect::<Vec<String>>().join(" ")
}
