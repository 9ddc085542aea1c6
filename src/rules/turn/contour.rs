//! The Contour: whether a side has walled the enemy off from its castle.

use std::collections::BTreeSet;

use crate::rules::table::route::Distances;
use crate::rules::{Cell, Position, Side};

pub enum Contour {
    /// The rows that hold the enemy off, from the outside in. Each would do so without those before it.
    Closed(Vec<BTreeSet<Cell>>),
    /// A shortest way for an enemy piece through the gap.
    Open(Vec<Cell>),
}

/// The cells beside the side's castle or, without one, its home row.
pub fn home(position: &Position, side: Side) -> Vec<Cell> {
    let board = position.board();
    let row = if side == Side::RedBlack { 0 } else { board.rows() - 1 };
    match board.castle(side) {
        Some(castle) => board.around(castle),
        None => (0..board.cols()).map(|col| Cell::new(col, row)).collect(),
    }
}

/// Spreads from home as an enemy could walk, up to the nearest enemy piece.
fn inside(position: &Position, side: Side) -> (Distances<'_>, Option<Cell>) {
    let open = |cell| position.is_passable(cell, side.enemy());
    let sources = home(position, side).into_iter().filter(|&cell| open(cell));
    Distances::spread(position.board(), sources, open, |cell| position.holds(cell, side.enemy()))
}

pub fn is_closed(position: &Position, side: Side) -> bool {
    inside(position, side).1.is_none()
}

/// The unseen cells on which its being open or closed rests.
pub fn unseen(position: &Position, side: Side) -> Vec<Cell> {
    let (board, enemy) = (position.board(), side.enemy());
    let is_seen_open = |cell| position.is_passable(cell, enemy) && !position.is_unseen(cell);
    let sources = home(position, side).into_iter().filter(|&cell| is_seen_open(cell));
    if Distances::spread(board, sources, is_seen_open, |cell| position.holds(cell, enemy)).1.is_some() {
        return Vec::new();
    }
    let (inside, intruder) = inside(position, side);
    let mut cells = match intruder {
        Some(intruder) => inside.way_from(intruder).unwrap_or_default(),
        None => board.range().cells().filter(|&cell| inside.to(cell).is_some()).collect(),
    };
    cells.retain(|&cell| position.is_unseen(cell));
    cells
}

pub fn trace(position: &Position, side: Side) -> Contour {
    let (inside, intruder) = inside(position, side);
    if let Some(way) = intruder.and_then(|cell| inside.way_from(cell)) {
        return Contour::Open(way);
    }
    let mut rest = position.clone();
    let peel = || {
        let row = outer_row(&rest, side).filter(|row| !row.is_empty())?;
        row.iter().for_each(|&cell| _ = rest.take(cell));
        Some(row)
    };
    Contour::Closed(std::iter::from_fn(peel).collect())
}

/// None if the Contour is open.
fn outer_row(position: &Position, side: Side) -> Option<BTreeSet<Cell>> {
    let board = position.board();
    let (inside, None) = inside(position, side) else { return None };
    let outside =
        Distances::everywhere(board, position.pieces_of(side.enemy()), |cell| position.is_passable(cell, side.enemy()));
    let touches = |region: &Distances<'_>, cell: Cell| board.beside(cell).any(|next| region.to(next).is_some());
    // Stray pieces out in the field touch the enemy's ground too, but are no part of the wall.
    let home = home(position, side);
    let mut wall: BTreeSet<Cell> =
        position.pieces_of(side).filter(|&cell| touches(&inside, cell) || home.contains(&cell)).collect();
    let mut pending: Vec<Cell> = wall.iter().copied().collect();
    while let Some(cell) = pending.pop() {
        pending.extend(
            board
                .beside(cell)
                .chain(board.diagonals(cell))
                .filter(|&next| position.holds(next, side) && wall.insert(next)),
        );
    }
    wall.retain(|&cell| touches(&outside, cell));
    Some(wall)
}
