//! The cells that a side can walk on once its own pieces have made way, by their places in the board's table.

use std::cell::OnceCell;

use crate::rules::kills::work::Work;
use crate::rules::table::route;
use crate::rules::{Cell, Position, Side};

pub struct Ground<'a> {
    pub position: &'a Position,
    pub side: Side,
    pub work: Work,
    /// The side's pieces, in cell order.
    pub pieces: Vec<usize>,
    beside: Vec<Vec<usize>>,
    to_pieces: Vec<OnceCell<Vec<i64>>>,
}

impl<'a> Ground<'a> {
    pub fn new(position: &'a Position, side: Side) -> Self {
        let board = position.board();
        let open = |cell: Cell| {
            board.beside(cell).filter(|&next| position.is_passable(next, side)).map(|next| board.index(next)).collect()
        };
        Self {
            position,
            side,
            work: Work::default(),
            pieces: position.pieces_of(side).map(|cell| board.index(cell)).collect(),
            beside: board.range().cells().map(open).collect(),
            to_pieces: vec![OnceCell::new(); board.area()],
        }
    }

    pub fn area(&self) -> usize {
        self.beside.len()
    }

    pub fn index(&self, cell: Cell) -> usize {
        self.position.board().index(cell)
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.position.board().cell_at(index)
    }

    pub fn beside(&self, index: usize) -> &[usize] {
        &self.beside[index]
    }

    /// For every cell, the least of a source's price plus the steps from it. A source is a price and a cell.
    pub fn spread(&self, sources: Vec<(i64, usize)>) -> Vec<i64> {
        self.work.charge(6 * self.area());
        route::spread(self.area(), sources, |at| self.beside[at].iter().map(|&next| (next, 1)), |_| false).0
    }

    /// The steps from each piece to a cell.
    pub fn steps_to(&self, cell: usize) -> &[i64] {
        self.to_pieces[cell].get_or_init(|| {
            let steps = self.spread(vec![(0, cell)]);
            self.pieces.iter().map(|&piece| steps[piece]).collect()
        })
    }
}
