//! The fewest steps in all that bring a piece to each of many cells, without saying who goes where.
//!
//! It is a cheapest flow over the board. Each round sends along all the shortest ways at once, so its time grows with
//! the board, where an assignment's grows with the cube of the pieces.

use crate::rules::table::route::{self, NO_WAY};
use crate::rules::{Board, Cell, Direction};

struct Flow {
    /// The cells beside each one, in the order of the directions, where they are open.
    beside: Vec<[Option<usize>; 4]>,
    /// How many ways leave a cell in each direction, less those that enter it from there.
    ways: Vec<[i32; 4]>,
    /// The price of the cheapest way to each cell from a target that is still unserved.
    price: Vec<i64>,
    has_piece: Vec<bool>,
}

/// Gives the steps, or a target that no piece is left to reach.
pub fn fewest_steps(
    board: &Board,
    open: impl Fn(Cell) -> bool,
    targets: &[Cell],
    pieces: &[Cell],
) -> Result<usize, Cell> {
    let next = |cell, direction| board.step(cell, direction).filter(|&next| open(next)).map(|next| board.index(next));
    let mut flow = Flow {
        beside: board.range().cells().map(|cell| Direction::ALL.map(|direction| next(cell, direction))).collect(),
        ways: vec![[0; 4]; board.area()],
        price: vec![0; board.area()],
        has_piece: vec![false; board.area()],
    };
    let pieces: Vec<usize> = pieces.iter().map(|&cell| board.index(cell)).collect();
    for &piece in &pieces {
        flow.has_piece[piece] = true;
    }
    let mut unserved: Vec<usize> = targets.iter().map(|&cell| board.index(cell)).collect();
    let mut steps = 0;
    while let Some(&first) = unserved.first() {
        flow.reprice(&unserved);
        let unused = pieces.iter().filter(|&&piece| flow.has_piece[piece]);
        let cheapest = unused.map(|&piece| flow.price[piece]).min().unwrap_or(NO_WAY);
        if cheapest >= NO_WAY {
            return Err(board.cell_at(first));
        }
        let count_before = unserved.len();
        let mut is_tried = vec![false; board.area()];
        unserved.retain(|&target| !flow.serve(target, cheapest, &mut is_tried));
        steps += (count_before - unserved.len()) * cheapest as usize;
    }
    Ok(steps)
}

impl Flow {
    /// A step against an earlier way cancels one of its steps.
    fn cost(&self, cell: usize, direction: usize) -> i64 {
        if self.ways[cell][direction] < 0 { -1 } else { 1 }
    }

    fn reprice(&mut self, targets: &[usize]) {
        let step = |cell: usize, direction: usize| Some((self.beside[cell][direction]?, self.cost(cell, direction)));
        let steps_from = |cell| (0..4).filter_map(move |direction| step(cell, direction));
        let sources = targets.iter().map(|&cell| (0, cell)).collect();
        (self.price, _) = route::spread(self.beside.len(), sources, steps_from, |_| false);
    }

    /// Joins a target to a piece at this price by cheapest steps, if a way is left that has not been tried in vain.
    fn serve(&mut self, target: usize, price: i64, is_tried: &mut [bool]) -> bool {
        // Each cell of the way, with the direction of the step into it.
        let mut way = vec![(target, 0)];
        is_tried[target] = true;
        let piece = loop {
            let Some(&(cell, _)) = way.last() else { return false };
            if self.has_piece[cell] && self.price[cell] == price {
                break cell;
            }
            match self.cheapest_step(cell, is_tried) {
                Some((next, direction)) => {
                    is_tried[next] = true;
                    way.push((next, direction));
                }
                None => {
                    way.pop();
                }
            }
        };
        for (&(from, _), &(to, direction)) in way.iter().zip(&way[1..]) {
            self.ways[from][direction] += 1;
            self.ways[to][Direction::ALL[direction].opposite() as usize] -= 1;
        }
        // Only dead ends stay marked, so that other ways may use these cells too.
        for &(cell, _) in &way {
            is_tried[cell] = false;
        }
        self.has_piece[piece] = false;
        true
    }

    /// An untried neighbour whose cheapest way leads through `cell`, and its direction.
    fn cheapest_step(&self, cell: usize, is_tried: &[bool]) -> Option<(usize, usize)> {
        for (direction, &next) in self.beside[cell].iter().enumerate() {
            if let Some(next) = next
                && !is_tried[next]
                && self.price[cell] + self.cost(cell, direction) == self.price[next]
            {
                return Some((next, direction));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::analysis::plan::walking::assignment;
    use crate::rules::table::route::Distances;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1455), ..ProptestConfig::default() })]

        #[test]
        fn the_flow_costs_what_the_best_assignment_does(letters in "[..#tpp]{81}") {
            let board = Board::plain(9, 9);
            let has = |cell: Cell, letter: u8| letters.as_bytes()[board.index(cell)] == letter;
            let cells_with = |letter| Vec::from_iter(board.range().cells().filter(|&cell| has(cell, letter)));
            let pieces = cells_with(b'p');
            let mut targets = cells_with(b't');
            targets.truncate(pieces.len());
            let open = |cell| !has(cell, b'#');
            let ways = Vec::from_iter(targets.iter().map(|&cell| Distances::everywhere(&board, [cell], open)));
            let steps = |target: usize, piece: usize| ways[target].to(pieces[piece]).unwrap_or(1 << 20) as i64;
            let least = assignment::cheapest(targets.len(), pieces.len(), steps).cost as usize;
            prop_assert_eq!(fewest_steps(&board, open, &targets, &pieces).ok(), (least < 1 << 20).then_some(least));
        }
    }
}
