//! Whether pieces that cross a window's edge could explain two positions that the pieces in sight cannot.

use super::rams::HiddenRam;
use crate::analysis::plan::walking::assignment;
use crate::analysis::plan::walking::misplaced::Misplaced;
use crate::rules::table::route::{Distances, NO_WAY};
use crate::rules::{Cell, Colour, Position, Side};

/// The unseen cells from which a piece of `side` could step into the window.
pub fn rim(position: &Position, side: Side) -> Vec<Cell> {
    let board = position.board();
    let inside = position.window().into_iter().flat_map(|window| window.cells());
    let beside = inside.filter(|&cell| position.is_passable(cell, side)).flat_map(|cell| board.beside(cell));
    beside.filter(|&cell| position.is_unseen(cell)).collect()
}

/// It errs towards yes: all of `rams` may have fired, and each may have carried any number of pieces.
pub fn could_explain(start: &Position, after: &Position, side: Side, budget: usize, rams: &[HiddenRam]) -> bool {
    // A Ram advances for nothing, so then steps prove nothing.
    let has_breach = start.pieces_of(side.enemy()).any(|cell| after.holds(cell, side));
    let steps = side.colours().into_iter().map(|colour| fewest_steps(start, after, colour, rams));
    has_breach || steps.sum::<i64>() <= budget as i64
}

/// If any piece may leave by the rim or with a Ram, and any place be filled from the rim or by a Ram.
fn fewest_steps(start: &Position, after: &Position, colour: Colour, rams: &[HiddenRam]) -> i64 {
    let side = colour.side();
    let Misplaced { pieces, places } = Misplaced::of(colour, start, after);
    let from = |cells: &[Cell]| {
        Distances::everywhere(start.board(), cells.iter().copied(), |cell| start.is_passable(cell, side))
    };
    let mut exits = rim(start, side);
    let mut entries = exits.clone();
    for ram in rams {
        exits.extend(&ram.body_before);
        entries.extend(&ram.body_after);
    }
    let to_exits = from(&exits);
    let from_entries = from(&entries);
    let to_places: Vec<Distances> = places.iter().map(|&cell| from(&[cell])).collect();
    // The pieces and places past the end of their lists are those outside the window.
    let count = pieces.len() + places.len();
    let steps = |place: usize, piece: usize| match (places.get(place), pieces.get(piece)) {
        (Some(_), Some(&piece)) => to_places[place].to(piece),
        (Some(&place), None) => from_entries.to(place),
        (None, Some(&piece)) => to_exits.to(piece),
        (None, None) => Some(0),
    };
    assignment::cheapest(count, count, |place, piece| steps(place, piece).map_or(NO_WAY, |steps| steps as i64)).cost
}
