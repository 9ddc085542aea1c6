//! The cells that a side can walk on once its own pieces have made way, by their places in the board's table.

use std::cell::OnceCell;
use std::collections::VecDeque;

use super::effort::Effort;
use crate::rules::{Cell, Position, Side};

/// Longer than all true distances of a turn together.
pub const NO_WAY: i64 = 1 << 32;

pub struct Ground<'a> {
    pub position: &'a Position,
    pub side: Side,
    pub effort: Effort,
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
            effort: Effort::default(),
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
    pub fn spread(&self, mut sources: Vec<(i64, usize)>) -> Vec<i64> {
        self.effort.spend(6 * self.area());
        sources.sort_unstable_by(|a, b| b.cmp(a));
        let (mut prices, mut queue) = (vec![NO_WAY; self.area()], VecDeque::new());
        loop {
            let is_source_next = sources.last().is_some_and(|source| queue.front().is_none_or(|next| source < next));
            let Some((price, cell)) = (if is_source_next { sources.pop() } else { queue.pop_front() }) else {
                return prices;
            };
            prices[cell] = prices[cell].min(price);
            for &next in &self.beside[cell] {
                if price + 1 < prices[next] {
                    prices[next] = price + 1;
                    queue.push_back((price + 1, next));
                }
            }
        }
    }

    /// The steps from each piece to a cell.
    pub fn steps_to(&self, cell: usize) -> &[i64] {
        self.to_pieces[cell].get_or_init(|| {
            let steps = self.spread(vec![(0, cell)]);
            self.pieces.iter().map(|&piece| steps[piece]).collect()
        })
    }
}
