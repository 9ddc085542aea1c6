//! The cells that a side can walk on once its own pieces have made way, by their places in the board's table.

use std::cell::OnceCell;

use crate::rules::kills::work::Work;
use crate::rules::table::route::{self, NO_WAY};
use crate::rules::{Cell, Position, Side};

/// A sum of steps this large has a [`NO_WAY`] in it, even if other steps were taken off it since.
pub const TOO_FAR: i64 = NO_WAY / 2;
/// The work of finding the distance to one cell.
const SPREAD_WORK_A_CELL: usize = 6;

pub struct Ground<'a> {
    pub position: &'a Position,
    pub side: Side,
    /// What the search on this ground has spent.
    pub work: Work,
    /// The side's pieces, in cell order.
    pub pieces: Vec<usize>,
    beside: Vec<Vec<usize>>,
    /// What `steps_to` has worked out, for each cell.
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

    /// For every cell, the least of a piece's price plus the steps from that piece.
    pub fn spread_from_pieces(&self, prices: &[i64]) -> Vec<i64> {
        self.spread(prices.iter().copied().zip(self.pieces.iter().copied()).collect())
    }

    /// The steps from `cell` to every cell.
    pub fn steps_from(&self, cell: usize) -> Vec<i64> {
        self.spread(vec![(0, cell)])
    }

    /// The steps from each piece to a cell.
    pub fn steps_to(&self, cell: usize) -> &[i64] {
        self.to_pieces[cell].get_or_init(|| {
            let steps = self.steps_from(cell);
            self.pieces.iter().map(|&piece| steps[piece]).collect()
        })
    }

    /// A source is a price and a cell.
    fn spread(&self, sources: Vec<(i64, usize)>) -> Vec<i64> {
        self.work.charge(SPREAD_WORK_A_CELL * self.area());
        let steps_from = |at: usize| self.beside[at].iter().map(|&next| (next, 1));
        let (prices, _) = route::spread(self.area(), sources, steps_from, |_| false);
        prices
    }
}
