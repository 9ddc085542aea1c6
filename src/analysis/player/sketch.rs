//! A position in the form that is quickest to copy and to walk over, since the player weighs thousands of them.

use crate::rules::{Cell, Position, Side};

/// A cell's place in a [`Sketch`].
pub type Spot = usize;

/// The distance to a cell that cannot be walked to.
pub const UNREACHED: u16 = u16::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Square {
    Free,
    /// Terrain, or the frame round the board.
    Closed,
    Held(Side),
}

/// The board in a frame of closed cells, so that every cell has four neighbours. Colours are left out.
#[derive(Clone)]
pub struct Sketch {
    squares: Vec<Square>,
    /// The spots in a column.
    height: usize,
}

impl Sketch {
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        let height = usize::from(board.rows()) + 2;
        let width = usize::from(board.cols()) + 2;
        let mut sketch = Self { squares: vec![Square::Closed; width * height], height };
        for cell in board.range().cells().filter(|&cell| board.terrain(cell).is_none()) {
            let square = position.at(cell).map_or(Square::Free, |colour| Square::Held(colour.side()));
            sketch.set(sketch.spot(cell), square);
        }
        sketch
    }

    pub fn area(&self) -> usize {
        self.squares.len()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (usize::from(cell.col) + 1) * self.height + usize::from(cell.row) + 1
    }

    pub fn spots(&self, cells: &[Cell]) -> Vec<Spot> {
        cells.iter().map(|&cell| self.spot(cell)).collect()
    }

    /// The spot is not in the frame.
    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot / self.height - 1) as u8, (spot % self.height - 1) as u8)
    }

    /// Each is opposite to the one two places on.
    pub fn beside(&self, spot: Spot) -> [Spot; 4] {
        [spot + 1, spot + self.height, spot - 1, spot - self.height]
    }

    pub fn at(&self, spot: Spot) -> Square {
        self.squares[spot]
    }

    pub fn set(&mut self, spot: Spot, square: Square) {
        self.squares[spot] = square;
    }

    pub fn holds(&self, spot: Spot, side: Side) -> bool {
        self.at(spot) == Square::Held(side)
    }

    /// Open to `side` once its own pieces have made way.
    pub fn is_passable(&self, spot: Spot, side: Side) -> bool {
        self.at(spot) == Square::Free || self.holds(spot, side)
    }

    /// On how many sides of a spot a piece of `side` could stand.
    pub fn sides_open_to(&self, spot: Spot, side: Side) -> usize {
        self.beside(spot).into_iter().filter(|&next| self.is_passable(next, side)).count()
    }

    pub fn pieces_of(&self, side: Side) -> Vec<Spot> {
        (0..self.area()).filter(|&spot| self.holds(spot, side)).collect()
    }

    /// For every spot, the steps that `side` takes between it and the nearest of `sources`.
    pub fn distances(&self, sources: &[Spot], side: Side) -> Vec<u16> {
        let mut distances = vec![UNREACHED; self.area()];
        let mut queue = Vec::with_capacity(self.area());
        for &source in sources {
            distances[source] = 0;
            queue.push(source);
        }
        let mut done = 0;
        while let Some(&spot) = queue.get(done) {
            done += 1;
            for next in self.beside(spot) {
                if distances[next] == UNREACHED && self.is_passable(next, side) {
                    distances[next] = distances[spot] + 1;
                    queue.push(next);
                }
            }
        }
        distances
    }
}
