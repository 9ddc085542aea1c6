//! The board: its size, castles, villages and camps.

use crate::rules::{Cell, Colour, Direction, Range, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    Castle(Side),
    Village,
}

/// What may lie past the top and the right edge. Play always ends at the edge; a ruling has to know how sure that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PastEdge {
    Nothing,
    /// The size is only that of a diagram, which may show a corner of the table.
    Unknown,
    /// The same, but the diagram is said to hold every piece.
    EmptyCells,
}

#[derive(Clone, Debug, Eq)]
pub struct Board {
    cols: u8,
    rows: u8,
    terrain: Vec<Option<Terrain>>,
    castles: [Option<Range>; 2],
    camps: [Option<Range>; 4],
    past_edge: PastEdge,
}

/// The same cells, however their number was given.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.range() == other.range()
            && self.terrain == other.terrain
            && self.castles == other.castles
            && self.camps == other.camps
    }
}

impl Board {
    pub const STANDARD_NAME: &str = "war-of-the-roses";

    /// A board with no terrain. Both sizes are at least 1.
    pub fn plain(cols: u8, rows: u8) -> Self {
        let terrain = vec![None; usize::from(cols) * usize::from(rows)];
        Self { cols, rows, terrain, castles: [None; 2], camps: [None; 4], past_edge: PastEdge::Nothing }
    }

    /// `war-of-the-roses`. No source gives these sizes: they are our assumption.
    pub fn standard() -> Self {
        let square =
            |col, row, size: u8| Range::between(Cell::new(col, row), Cell::new(col + size - 1, row + size - 1));
        let mut board = Self::plain(26, 26);
        board.set_castle(Side::RedBlack, square(12, 1, 2));
        board.set_castle(Side::SilverGold, square(12, 23, 2));
        board.camps = [(1, 1), (19, 1), (1, 19), (19, 19)].map(|(col, row)| Some(square(col, row, 6)));
        board
    }

    pub fn set_castle(&mut self, side: Side, cells: Range) {
        self.castles[side as usize] = Some(cells);
        for cell in cells.cells() {
            let index = self.index(cell);
            self.terrain[index] = Some(Terrain::Castle(side));
        }
    }

    pub fn set_village(&mut self, cell: Cell) {
        let index = self.index(cell);
        self.terrain[index] = Some(Terrain::Village);
    }

    pub fn set_camp(&mut self, colour: Colour, cells: Range) {
        self.camps[colour as usize] = Some(cells);
    }

    pub fn set_past_edge(&mut self, past_edge: PastEdge) {
        self.past_edge = past_edge;
    }

    pub fn past_edge(&self) -> PastEdge {
        self.past_edge
    }

    pub fn cols(&self) -> u8 {
        self.cols
    }

    pub fn rows(&self) -> u8 {
        self.rows
    }

    pub fn area(&self) -> usize {
        self.terrain.len()
    }

    pub fn range(&self) -> Range {
        Range::between(Cell::new(0, 0), Cell::new(self.cols - 1, self.rows - 1))
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.col < self.cols && cell.row < self.rows
    }

    /// A cell's place in a table of the whole board, which is in cell order.
    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.col) * usize::from(self.rows) + usize::from(cell.row)
    }

    pub fn cell_at(&self, index: usize) -> Cell {
        let rows = usize::from(self.rows);
        Cell::new((index / rows) as u8, (index % rows) as u8)
    }

    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        self.terrain[self.index(cell)]
    }

    pub fn castle(&self, side: Side) -> Option<Range> {
        self.castles[side as usize]
    }

    pub fn camp(&self, colour: Colour) -> Option<Range> {
        self.camps[colour as usize]
    }

    /// The next cell, unless it is off the board.
    pub fn step(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (cols, rows) = direction.delta();
        cell.offset(cols, rows).filter(|&next| self.contains(next))
    }

    /// The cells from `cell`, itself left out, to the edge.
    pub fn ray(&self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        std::iter::successors(self.step(cell, direction), move |&cell| self.step(cell, direction))
    }

    pub fn beside(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |direction| self.step(cell, direction))
    }

    pub fn diagonals(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        [(-1, -1), (-1, 1), (1, -1), (1, 1)]
            .into_iter()
            .filter_map(move |(cols, rows)| cell.offset(cols, rows))
            .filter(|&cell| self.contains(cell))
    }

    /// The cells beside a castle, in cell order: eight, unless it touches an edge.
    pub fn around(&self, castle: Range) -> Vec<Cell> {
        let mut cells: Vec<Cell> =
            castle.cells().flat_map(|cell| self.beside(cell)).filter(|&cell| !castle.contains(cell)).collect();
        cells.sort();
        cells
    }
}
