//! Shortest ways over the board.

use std::collections::VecDeque;

use crate::rules::{Board, Cell, Direction};

/// Longer than all true distances of a turn together.
pub const NO_WAY: i64 = 1 << 32;

/// The one walk over the grid. Cells go by their places in the board's table; a source is a price and a cell, and a
/// step is a cell and its cost. Gives each cell's least price, and the first `goal` that was met, where it stops.
///
/// Steps cost the same or nearly, so few cells are priced twice, and a plain queue beats a heap.
pub fn spread<Steps: Iterator<Item = (usize, i64)>>(
    area: usize,
    mut sources: Vec<(i64, usize)>,
    steps_from: impl Fn(usize) -> Steps,
    goal: impl Fn(usize) -> bool,
) -> (Vec<i64>, Option<usize>) {
    let (mut prices, mut queue) = (vec![NO_WAY; area], VecDeque::<(i64, usize)>::new());
    sort_by_price(&mut sources);
    sources.iter().rev().for_each(|&(price, cell)| prices[cell] = price);
    let mut sources = sources.into_iter().peekable();
    while let Some((price, cell)) =
        sources.next_if(|source| queue.front().is_none_or(|next| source.0 <= next.0)).or_else(|| queue.pop_front())
    {
        if price > prices[cell] {
            continue;
        } else if goal(cell) {
            return (prices, Some(cell));
        }
        steps_from(cell).for_each(|(next, cost)| {
            if price + cost < prices[next] {
                prices[next] = price + cost;
                queue.push_back((price + cost, next));
            }
        });
    }
    (prices, None)
}

/// Apart from [`spread`], so that the sort is compiled once and not for each of its callers.
fn sort_by_price(sources: &mut [(i64, usize)]) {
    sources.sort_by_key(|&(price, _)| price);
}

/// Walking distances to the nearest of some cells.
pub struct Distances<'a> {
    board: &'a Board,
    steps: Vec<i64>,
}

impl<'a> Distances<'a> {
    /// Spreads from `sources` over `open` cells, and stops at the first cell that is a `goal`.
    pub fn spread(
        board: &'a Board,
        sources: impl IntoIterator<Item = Cell>,
        open: impl Fn(Cell) -> bool,
        goal: impl Fn(Cell) -> bool,
    ) -> (Self, Option<Cell>) {
        let sources = sources.into_iter().map(|cell| (0, board.index(cell))).collect();
        let steps_from = |at| {
            let (cell, mut steps) = (board.cell_at(at), [None; 4]);
            // A loop is unrolled, and a chain of iterators is not.
            for (step, direction) in steps.iter_mut().zip(Direction::ALL) {
                *step = board.step(cell, direction).filter(|&next| open(next)).map(|next| (board.index(next), 1));
            }
            steps.into_iter().flatten()
        };
        let (steps, met) = spread(board.area(), sources, steps_from, |at| goal(board.cell_at(at)));
        (Self { board, steps }, met.map(|at| board.cell_at(at)))
    }

    pub fn everywhere(board: &'a Board, sources: impl IntoIterator<Item = Cell>, open: impl Fn(Cell) -> bool) -> Self {
        Self::spread(board, sources, open, |_| false).0
    }

    pub fn to(&self, cell: Cell) -> Option<usize> {
        Some(self.steps[self.board.index(cell)]).filter(|&steps| steps != NO_WAY).map(|steps| steps as usize)
    }

    /// A shortest way from `start` to a source, both included; of those, one with the fewest corners.
    pub fn way_from(&self, start: Cell) -> Option<Vec<Cell>> {
        #[derive(Clone, Copy)]
        struct Arrival {
            cell: Cell,
            heading: Option<Direction>,
            corners: usize,
            previous: usize,
        }
        let mut layers = vec![vec![Arrival { cell: start, heading: None, corners: 0, previous: 0 }]];
        for left in (0..self.to(start)?).rev() {
            let mut layer = Vec::new();
            for (previous, from) in layers.last()?.iter().enumerate() {
                for heading in Direction::ALL {
                    if let Some(cell) = self.board.step(from.cell, heading).filter(|&cell| self.to(cell) == Some(left))
                    {
                        let corners = from.corners + usize::from(from.heading.is_some_and(|old| old != heading));
                        layer.push(Arrival { cell, heading: Some(heading), corners, previous });
                    }
                }
            }
            layer.sort_by_key(|arrival| (arrival.cell, arrival.heading, arrival.corners));
            layer.dedup_by_key(|arrival| (arrival.cell, arrival.heading));
            layers.push(layer);
        }
        let (mut index, _) = layers.last()?.iter().enumerate().min_by_key(|(_, arrival)| arrival.corners)?;
        let mut way = Vec::new();
        for layer in layers.iter().rev() {
            way.push(layer[index].cell);
            index = layer[index].previous;
        }
        way.reverse();
        Some(way)
    }
}

/// A shortest way over `open` cells, both ends included, with the fewest corners.
pub fn shortest(board: &Board, from: Cell, to: Cell, open: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
    // Most ways have one corner at most, and need no search.
    for corner in [Cell::new(from.col, to.row), Cell::new(to.col, from.row)] {
        let way = along_legs(board, &[from, corner, to]);
        if way[1..].iter().all(|&cell| open(cell)) {
            return Some(way);
        }
    }
    if !open(to) {
        return None;
    }
    Distances::spread(board, [to], |cell| cell == from || open(cell), |cell| cell == from).0.way_from(from)
}

/// The cells of one straight leg, its start left out.
pub fn leg(board: &Board, from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    from.direction_to(to).into_iter().flat_map(move |direction| board.ray(from, direction).take(from.distance(to)))
}

/// Every cell of a way that is given by its corners.
pub fn along_legs(board: &Board, corners: &[Cell]) -> Vec<Cell> {
    let legs = corners.windows(2).flat_map(|ends| leg(board, ends[0], ends[1]));
    corners.first().copied().into_iter().chain(legs).collect()
}

/// The ends of a way and the cells where it turns.
pub fn corners(way: &[Cell]) -> Vec<Cell> {
    let turns = |index: usize| way[index - 1].direction_to(way[index]) != way[index].direction_to(way[index + 1]);
    (0..way.len())
        .filter(|&index| index == 0 || index + 1 == way.len() || turns(index))
        .map(|index| way[index])
        .collect()
}
