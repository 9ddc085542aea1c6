//! Moving pieces.

use super::violation::Obstacle;
use crate::rules::table::route;
use crate::rules::{Cell, Colour, Direction, Position, Range, Side, Violation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// One piece along straight legs, given by at least two corners.
    Legs(Vec<Cell>),
    /// One piece by a shortest route.
    Route { from: Cell, to: Cell },
    /// The mover's pieces in a range, all the same way.
    March { range: Range, direction: Direction, distance: usize },
}

impl Move {
    /// Where its one piece starts and ends. None for a march.
    pub fn ends(&self) -> Option<(Cell, Cell)> {
        match *self {
            Self::Legs(ref corners) => Some((corners[0], corners[corners.len() - 1])),
            Self::Route { from, to } => Some((from, to)),
            Self::March { .. } => None,
        }
    }
}

/// One piece's way, from its start to its last cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    pub colour: Colour,
    pub cells: Vec<Cell>,
}

impl Walk {
    pub fn start(&self) -> Cell {
        self.cells[0]
    }

    pub fn end(&self) -> Cell {
        self.cells[self.steps()]
    }

    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }
}

/// A move that breaks a rule, and how far it got.
#[derive(Debug)]
pub struct FailedMove {
    pub violation: Violation,
    pub attempt: Vec<Walk>,
}

/// Plays one side's moves against a budget.
pub struct Mover<'a> {
    pub position: &'a mut Position,
    pub side: Side,
    pub budget: usize,
    pub spent: usize,
}

impl Mover<'_> {
    /// Plays a move whole or, if it breaks a rule, leaves the position as it was.
    pub fn play(&mut self, wanted: &Move) -> Result<Vec<Walk>, FailedMove> {
        let spent = self.spent;
        let mut walks = Vec::new();
        let Err(violation) = self.try_move(wanted, &mut walks) else { return Ok(walks) };
        for walk in walks.iter().rev() {
            self.position.shift(walk.end(), walk.start());
        }
        self.spent = spent;
        Err(FailedMove { violation, attempt: walks })
    }

    fn try_move(&mut self, wanted: &Move, walks: &mut Vec<Walk>) -> Result<(), Violation> {
        let board = self.position.board().clone();
        match *wanted {
            Move::Legs(ref corners) => {
                let colour = self.own_piece(corners[0])?;
                if let Some(leg) = corners.windows(2).find(|leg| leg[0].direction_to(leg[1]).is_none()) {
                    return Err(Violation::OrthogonalStep { from: leg[0], to: leg[1] });
                }
                let needed = self.spent + corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum::<usize>();
                let way = corners.windows(2).flat_map(|leg| route::leg(&board, leg[0], leg[1]));
                self.walk(colour, corners[0], way.map(Some), needed, walks)
            }
            Move::Route { from, to } => {
                let colour = self.own_piece(from)?;
                let way = self.position.free_way(from, to).ok_or_else(|| Violation::FreeCell {
                    cell: to,
                    obstacle: self.obstacle(to).unwrap_or(Obstacle::NoRoute),
                })?;
                self.walk(colour, from, way[1..].iter().copied().map(Some), self.spent + way.len() - 1, walks)
            }
            Move::March { range, direction, distance } => {
                let mut pieces: Vec<Cell> =
                    range.cells().filter(|&cell| self.position.holds(cell, self.side)).collect();
                if pieces.is_empty() {
                    return Err(Violation::NoOwnPieceIn { range });
                }
                let (cols, rows) = direction.delta();
                pieces.sort_by_key(|cell| {
                    -(i32::from(cell.col) * i32::from(cols) + i32::from(cell.row) * i32::from(rows))
                });
                let needed = self.spent.saturating_add(pieces.len().saturating_mul(distance));
                for start in pieces {
                    let way = board.ray(start, direction).map(Some).chain([None]).take(distance);
                    self.walk(self.own_piece(start)?, start, way, needed, walks)?;
                }
                Ok(())
            }
        }
    }

    fn own_piece(&self, cell: Cell) -> Result<Colour, Violation> {
        let found = self.position.at(cell);
        found.filter(|colour| colour.side() == self.side).ok_or(Violation::OwnPiece { cell, found })
    }

    fn obstacle(&self, cell: Cell) -> Option<Obstacle> {
        let terrain = self.position.board().terrain(cell).map(Obstacle::Terrain);
        terrain.or(self.position.at(cell).map(Obstacle::Piece))
    }

    /// Takes one piece along `way`, in which `None` is a step off the board.
    fn walk(
        &mut self,
        colour: Colour,
        start: Cell,
        mut way: impl Iterator<Item = Option<Cell>>,
        needed: usize,
        walks: &mut Vec<Walk>,
    ) -> Result<(), Violation> {
        let mut walk = Walk { colour, cells: vec![start] };
        let result = way.try_for_each(|next| {
            let next = next.ok_or(Violation::FreeCell { cell: walk.end(), obstacle: Obstacle::Edge })?;
            if let Some(obstacle) = self.obstacle(next) {
                return Err(Violation::FreeCell { cell: next, obstacle });
            }
            if self.spent == self.budget {
                return Err(Violation::Budget { budget: self.budget, needed });
            }
            self.position.shift(walk.end(), next);
            self.spent += 1;
            walk.cells.push(next);
            Ok(())
        });
        walks.push(walk);
        result
    }
}
