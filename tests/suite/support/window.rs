//! Seeded chance, and windows cut from the standard board.

use std::collections::BTreeMap;

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::model::Cell;

pub type Pieces = BTreeMap<Cell, char>;

pub struct Dice(TestRng);

impl Dice {
    pub fn new() -> Self {
        Self(TestRng::from_seed(RngAlgorithm::XorShift, b"the roses, 1455."))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let items = Vec::from_iter(items);
        items.get(self.below(items.len().max(1))).copied()
    }

    /// One that holds `cell`, and ends less than `reach` cells from it. One in five begins at a1.
    pub fn window(&mut self, cell: Cell, reach: usize) -> Window {
        let mut side = |at: i32| ((at - self.below(reach) as i32).max(0), (at + self.below(reach) as i32).min(25));
        let ((left, right), (bottom, top)) = (side(cell.0), side(cell.1));
        Window([if self.below(5) == 0 { (0, 0) } else { (left, bottom) }, (right, top)])
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Window(pub [Cell; 2]);

impl Window {
    pub const WHOLE: Self = Self([(0, 0), (25, 25)]);

    pub fn shows(&self, (col, row): Cell) -> bool {
        let [low, high] = self.0;
        (low.0..=high.0).contains(&col) && (low.1..=high.1).contains(&row)
    }

    pub fn is_at_a1(&self) -> bool {
        self.0[0] == (0, 0) && *self != Self::WHOLE
    }

    pub fn diagram(&self, pieces: &Pieces) -> String {
        let [low, high] = self.0;
        let across =
            |letter: &dyn Fn(i32) -> char| (low.0..=high.0).map(|col| format!(" {}", letter(col))).collect::<String>();
        let row = |row: i32| format!("  {:2}{}\n", row + 1, across(&|col| *pieces.get(&(col, row)).unwrap_or(&'.')));
        let rows: String = (low.1..=high.1).rev().map(row).collect();
        format!("{rows}    {}\n", across(&|col| (b'a' + col as u8) as char))
    }

    /// As a file that says what it is a window on.
    pub fn yaml(&self, pieces: &Pieces) -> String {
        let fragment = if self.is_at_a1() { "fragment: true\n" } else { "" };
        format!("board: war-of-the-roses\n{fragment}position: |2\n{}", self.diagram(pieces))
    }

    /// As a referee copies it: with no `board`, unless that has to give a castle in sight.
    pub fn typed(&self, pieces: &Pieces) -> String {
        let shows_castle = self.shows((12, 1)) || self.shows((12, 23));
        if shows_castle || !self.is_at_a1() {
            self.yaml(pieces)
        } else {
            format!("position: |2\n{}", self.diagram(pieces))
        }
    }
}
