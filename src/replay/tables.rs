//! What the tables before and after a turn show by themselves, with no search for moves.

use std::collections::BTreeSet;

use crate::rules::{Cell, Position, Side};
use crate::scenario::Turn;

/// The side that played, unless the tables leave that open. An `unsure` cell counts only if no other tells.
pub fn mover(start: &Position, after: &Position, unsure: &[Cell]) -> Option<Side> {
    let arrivals = |side: Side| after.pieces_of(side).filter(|&cell| start.is_free(cell) && !start.is_unseen(cell));
    let has_surely_moved = |side: Side| arrivals(side).any(|cell| !unsure.contains(&cell));
    let has_moved = |side: Side| arrivals(side).next().is_some();
    let in_sight = |table: &Position, side: Side| {
        table.pieces_of(side).filter(|&cell| !start.is_unseen(cell) && !after.is_unseen(cell)).count()
    };
    let has_killed = |side: Side| {
        let enemy = side.enemy();
        in_sight(after, enemy) < in_sight(start, enemy)
            && start.pieces_of(enemy).any(|cell| is_taken(start, after, cell, side))
    };
    let signs: [&dyn Fn(Side) -> bool; 3] = [&has_surely_moved, &has_moved, &has_killed];
    for sign in signs {
        match Side::ALL.map(sign) {
            [true, true] => return None,
            [false, false] => {}
            _ => return Side::ALL.into_iter().find(|&side| sign(side)),
        }
    }
    None
}

/// Whether `side` has taken the enemy that stood on `cell`. From a part of the table it may just have walked away.
fn is_taken(start: &Position, after: &Position, cell: Cell, side: Side) -> bool {
    if after.holds(cell, side.enemy()) || after.is_unseen(cell) {
        return false;
    }
    let attackers = after.board().beside(cell).filter(|&next| after.holds(next, side)).count();
    !start.is_fragment() || after.holds(cell, side) || attackers >= 2
}

/// The pieces that seem to have changed their colour in a turn of `side`, as glare makes them do.
pub fn recoloured(start: &Position, after: &Position, side: Side) -> BTreeSet<Cell> {
    // The mover's piece may stand where another did, if it has come from somewhere.
    let is_unexplained =
        |colour| !side.colours().contains(&colour) || after.army(colour).count() > start.army(colour).count();
    let changed = after.pieces().filter(|&(cell, colour)| start.at(cell).is_some_and(|old| old != colour));
    changed.filter(|&(_, colour)| is_unexplained(colour)).map(|(cell, _)| cell).collect()
}

/// The doubtful cells of the table after a turn. A turn that lists none itself still has those that are recoloured.
pub fn doubts_after(turn: &Turn, start: &Position, side: Side) -> BTreeSet<Cell> {
    match (turn.table_after(start, side), &turn.unsure) {
        (None, _) => BTreeSet::new(),
        (Some(_), Some(listed)) => listed.iter().copied().collect(),
        (Some(after), None) => recoloured(start, &after, side),
    }
}

/// Those of a `photo` that is new to the game: what it lists, and what is recoloured.
pub fn doubts_of_photo(start: &Position, photo: &Position, side: Side, listed: &[Cell]) -> BTreeSet<Cell> {
    let mut doubts = recoloured(start, &start.as_in(photo, side), side);
    doubts.extend(listed);
    doubts
}
