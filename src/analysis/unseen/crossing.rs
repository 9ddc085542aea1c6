//! Whether pieces that cross a window's edge could explain two positions that the pieces in sight cannot.

use crate::analysis::plan::surplus;
use crate::analysis::plan::walking::assignment;
use crate::rules::table::route::{Distances, NO_WAY};
use crate::rules::turn::ram::SINGLE_RAM_LENGTH;
use crate::rules::{Cell, Colour, Direction, Position, Side};

/// The unseen cells from which a piece of `side` could step into the window.
pub fn rim(position: &Position, side: Side) -> Vec<Cell> {
    let board = position.board();
    let inside = position.window().into_iter().flat_map(|window| window.cells());
    let beside = inside.filter(|&cell| position.is_passable(cell, side)).flat_map(|cell| board.beside(cell));
    beside.filter(|&cell| position.is_unseen(cell)).collect()
}

/// Where a piece stands in an enemy's place, in a line that runs out of sight: the unseen cells on which that Ram stood.
pub fn tails_of_rams(start: &Position, after: &Position, side: Side) -> Vec<Cell> {
    let tail = |breach, direction| {
        let line = start.board().ray(breach, direction).take(SINGLE_RAM_LENGTH + 1);
        line.skip_while(move |&cell| after.holds(cell, side)).take_while(|&cell| after.is_unseen(cell))
    };
    let breaches = start.pieces_of(side.enemy()).filter(|&cell| after.holds(cell, side));
    breaches.flat_map(|breach| Direction::ALL.into_iter().flat_map(move |direction| tail(breach, direction))).collect()
}

pub fn could_explain(start: &Position, after: &Position, side: Side, budget: usize) -> bool {
    // A Ram advances for nothing, so then steps prove nothing.
    let has_breach = start.pieces_of(side.enemy()).any(|cell| after.holds(cell, side));
    has_breach
        || side.colours().into_iter().map(|colour| fewest_steps(start, after, colour)).sum::<i64>() <= budget as i64
}

/// If any piece may leave by the rim, and any place be filled from there.
fn fewest_steps(start: &Position, after: &Position, colour: Colour) -> i64 {
    let (pieces, places, side) = (surplus(start, after, colour), surplus(after, start, colour), colour.side());
    let from = |cells: Vec<Cell>| Distances::everywhere(start.board(), cells, |cell| start.is_passable(cell, side));
    let (outside, to_places) = (from(rim(start, side)), Vec::from_iter(places.iter().map(|&cell| from(vec![cell]))));
    let count = pieces.len() + places.len();
    let steps = |place: usize, piece: usize| match (places.get(place), pieces.get(piece)) {
        (Some(_), Some(&piece)) => to_places[place].to(piece),
        (Some(&cell), None) | (None, Some(&cell)) => outside.to(cell),
        (None, None) => Some(0),
    };
    assignment::cheapest(count, count, |place, piece| steps(place, piece).map_or(NO_WAY, |steps| steps as i64)).0
}
