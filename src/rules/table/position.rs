//! Which piece stands where.

use std::sync::Arc;

use crate::rules::{Board, Cell, Colour, Side};

#[derive(Clone, Debug, Eq)]
pub struct Position {
    board: Arc<Board>,
    cells: Vec<Option<Colour>>,
    /// One bit a cell, so that listing the pieces of a large, sparse board is quick.
    occupied: Vec<u64>,
    /// More pieces stand out of sight.
    is_fragment: bool,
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
        }
    }

    pub fn with_fragment(self, is_fragment: bool) -> Self {
        Self { is_fragment, ..self }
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
        self.occupied
            .iter()
            .enumerate()
            .flat_map(|(word, &bits)| {
                let rest = |bits: u64| (bits != 0).then_some(bits);
                std::iter::successors(rest(bits), move |&bits| rest(bits & (bits - 1)))
                    .map(move |bits| word * 64 + bits.trailing_zeros() as usize)
            })
            .filter_map(|index| Some((self.board.cell_at(index), self.cells[index]?)))
    }

    pub fn army(&self, colour: Colour) -> impl Iterator<Item = Cell> {
        self.pieces().filter(move |&(_, other)| other == colour).map(|(cell, _)| cell)
    }

    pub fn pieces_of(&self, side: Side) -> impl Iterator<Item = Cell> {
        self.pieces().filter(move |(_, colour)| colour.side() == side).map(|(cell, _)| cell)
    }
}
