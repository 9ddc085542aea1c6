//! Which piece stands where.

use std::sync::Arc;

use super::route;
use crate::rules::{Board, BySide, Cell, Colour, Range, Side};

#[derive(Clone, Debug, Eq)]
pub struct Position {
    board: Arc<Board>,
    cells: Vec<Option<Colour>>,
    /// One bit a cell, so that listing the pieces of a large, sparse board is quick.
    occupied: Vec<u64>,
    /// More pieces stand out of sight.
    is_fragment: bool,
    /// The part of a fragment that was in sight, if that is known.
    window: Option<Range>,
}

/// The same pieces on the same board, however they were entered.
impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.board == other.board && self.cells == other.cells
    }
}

impl Position {
    pub fn empty(board: Arc<Board>) -> Self {
        Self {
            cells: vec![None; board.area()],
            occupied: vec![0; board.area().div_ceil(64)],
            board,
            is_fragment: false,
            window: None,
        }
    }

    /// `drawn` is the part of the board that its diagram shows.
    pub fn with_fragment(self, is_fragment: bool, drawn: Option<Range>) -> Self {
        Self { is_fragment, window: drawn.filter(|&drawn| is_fragment && drawn != self.board.range()), ..self }
    }

    pub fn window(&self) -> Option<Range> {
        self.window
    }

    /// It counts as empty only because nobody looked.
    pub fn is_unseen(&self, cell: Cell) -> bool {
        self.window.is_some_and(|window| !window.contains(cell)) && self.is_free(cell)
    }

    /// A shortest way over free cells; of those, one that stays in sight.
    pub fn free_way(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let way = route::shortest(&self.board, from, to, |cell| self.is_free(cell))?;
        let seen = || route::shortest(&self.board, from, to, |cell| self.is_free(cell) && !self.is_unseen(cell));
        let seen = way.iter().any(|&cell| self.is_unseen(cell)).then(seen).flatten();
        Some(seen.filter(|seen| seen.len() == way.len()).unwrap_or(way))
    }

    /// The table after a turn of `side`, as `photo` shows it. Where their windows differ, what only this one shows has
    /// stayed, and what only the photo shows was there already, unless the side lacks such a piece.
    pub fn as_in(&self, photo: &Position, side: Side) -> Position {
        let mut after = Self::empty(self.board.clone()).with_fragment(self.is_fragment, self.window);
        let differ = self.window != photo.window;
        let (unseen, seen): (Vec<_>, Vec<_>) = photo.pieces().partition(|&(cell, _)| differ && self.is_unseen(cell));
        let stayed = self.pieces().filter(|&(cell, _)| differ && photo.is_unseen(cell));
        stayed.chain(seen).for_each(|(cell, colour)| after.put(cell, colour));
        for colour in side.colours() {
            let left: Vec<Cell> = self.army(colour).filter(|&cell| after.at(cell) != Some(colour)).collect();
            let mut arrivals: Vec<Cell> = unseen.iter().filter(|it| it.1 == colour).map(|it| it.0).collect();
            arrivals.sort_by_key(|&cell| left.iter().map(|from| from.distance(cell)).min());
            arrivals.truncate(self.army(colour).count().saturating_sub(after.army(colour).count()));
            arrivals.into_iter().for_each(|cell| after.put(cell, colour));
        }
        after
    }

    /// What is left in sight through `window` as well.
    pub fn within(&self, window: Range) -> Position {
        let in_both = window.cells().filter(|&cell| self.window.is_none_or(|own| own.contains(cell)));
        let shared = Range::around(in_both).unwrap_or(window);
        let mut part = Self::empty(self.board.clone()).with_fragment(true, Some(shared));
        self.pieces().filter(|&(cell, _)| shared.contains(cell)).for_each(|(cell, colour)| part.put(cell, colour));
        part
    }

    /// The same cells, as a window on a larger board.
    pub fn as_corner_of(&self, board: Arc<Board>) -> Position {
        let mut corner = Self::empty(board).with_fragment(true, self.window.or(Some(self.board.range())));
        self.pieces().for_each(|(cell, colour)| corner.put(cell, colour));
        corner
    }

    /// Whether it was entered as only a part of what is on the table.
    pub fn is_fragment(&self) -> bool {
        self.is_fragment
    }

    /// Every piece is in sight. A board without both castles is a fragment too.
    pub fn is_whole_game(&self) -> bool {
        !self.is_fragment && Side::ALL.into_iter().all(|side| self.board.castle(side).is_some())
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.board
    }

    pub fn at(&self, cell: Cell) -> Option<Colour> {
        self.cells[self.board.index(cell)]
    }

    pub fn holds(&self, cell: Cell, side: Side) -> bool {
        self.at(cell).is_some_and(|colour| colour.side() == side)
    }

    /// No piece and no terrain.
    pub fn is_free(&self, cell: Cell) -> bool {
        self.at(cell).is_none() && self.board.terrain(cell).is_none()
    }

    /// Open to `side` once its own pieces have made way.
    pub fn is_passable(&self, cell: Cell, side: Side) -> bool {
        !self.holds(cell, side.enemy()) && self.board.terrain(cell).is_none()
    }

    pub fn put(&mut self, cell: Cell, colour: Colour) {
        let index = self.board.index(cell);
        self.cells[index] = Some(colour);
        self.occupied[index / 64] |= 1 << (index % 64);
    }

    pub fn take(&mut self, cell: Cell) -> Option<Colour> {
        let index = self.board.index(cell);
        self.occupied[index / 64] &= !(1 << (index % 64));
        self.cells[index].take()
    }

    pub fn shift(&mut self, from: Cell, to: Cell) {
        if let Some(colour) = self.take(from) {
            self.put(to, colour);
        }
    }

    /// All pieces, in cell order.
    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Colour)> {
        // Not `flat_map`, which is compiled anew, and slowly, for each of the many callers.
        let mut next_word = 0;
        let mut bits = 0_u64;
        std::iter::from_fn(move || {
            while bits == 0 {
                bits = *self.occupied.get(next_word)?;
                next_word += 1;
            }
            let index = (next_word - 1) * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some((self.board.cell_at(index), self.cells[index]?))
        })
    }

    pub fn army(&self, colour: Colour) -> impl Iterator<Item = Cell> {
        self.pieces().filter(move |&(_, other)| other == colour).map(|(cell, _)| cell)
    }

    pub fn army_sizes(&self) -> BySide<usize> {
        BySide::new(|side| self.pieces_of(side).count())
    }

    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = Cell> {
        self.pieces().filter(move |(_, colour)| colour.side() == side).map(|(cell, _)| cell)
    }
}
