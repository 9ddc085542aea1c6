//! The Rams that may have fired between two positions, partly out of sight.
//!
//! They left the window, entered it, or struck outside.

use std::collections::BTreeMap;

use crate::rules::turn::ram::{DEEPEST_WALL, DOUBLE_RAM_LENGTH, SINGLE_RAM_LENGTH};
use crate::rules::{Aim, Cell, Direction, Position, Side};

/// From further off, a Ram's head has no part of its Ram in the window.
const RAM_REACH: u8 = 12;

#[derive(Clone, Copy)]
struct Shape {
    length: usize,
    wall_depth: usize,
}

/// Every Ram that some reading allows.
const SHAPES: [Shape; 3] = [
    Shape { length: SINGLE_RAM_LENGTH, wall_depth: 1 },
    Shape { length: SINGLE_RAM_LENGTH, wall_depth: DEEPEST_WALL },
    Shape { length: DOUBLE_RAM_LENGTH, wall_depth: DEEPEST_WALL },
];

/// The cells in sight on which a hidden Ram could have an attacker, each with an unseen cell of that Ram.
pub type Landings = BTreeMap<Cell, Cell>;

pub struct HiddenRam {
    /// Head first, where the moves ended and where the turn did.
    pub body_before: Vec<Cell>,
    pub body_after: Vec<Cell>,
    /// The cells that its tail has left.
    vacated: Vec<Cell>,
    /// Of all those, the cells that nobody saw. There is at least one.
    pub unseen: Vec<Cell>,
}

/// Every head and direction from which a Ram could touch the window.
pub fn aims_near(position: &Position) -> impl Iterator<Item = Aim> + use<> {
    let near = position.window().map(|window| window.grown(RAM_REACH, position.board().range()));
    let heads = near.into_iter().flat_map(|near| near.cells());
    heads.flat_map(|head| Direction::ALL.map(|direction| Aim { head, direction }))
}

pub fn between(start: &Position, after: &Position, side: Side) -> Vec<HiddenRam> {
    let mut rams = Vec::new();
    for aim in aims_near(start) {
        for shape in SHAPES {
            // The head stops in the breach, or one cell beyond it.
            for advance in [shape.wall_depth, shape.wall_depth + 1] {
                rams.extend(HiddenRam::fitting(start, after, side, aim, shape, advance));
            }
        }
    }
    rams
}

/// The cells from which the Rams' tails attacked before they left. A Ram counts only if a position shows some sign of
/// it.
pub fn tails(rams: &[HiddenRam], start: &Position, after: &Position, side: Side) -> Landings {
    let mut landings = Landings::new();
    for ram in rams {
        let has_tail_gone = ram.vacated.iter().any(|&cell| start.holds(cell, side));
        if has_tail_gone || ram.pieces_seen(start, after, side) > 1 {
            let nearest = ram.unseen[ram.unseen.len() - 1];
            landings.extend(ram.vacated.iter().map(|&cell| (cell, nearest)));
        }
    }
    landings
}

impl HiddenRam {
    /// None unless both positions agree with such a Ram wherever they were seen, and some of it was not.
    fn fitting(start: &Position, after: &Position, side: Side, aim: Aim, shape: Shape, advance: usize) -> Option<Self> {
        let Shape { length, wall_depth } = shape;
        let board = start.board();
        let front = board.ray(aim.head, aim.direction).nth(advance - 1)?;
        // From where its head stopped back to where its tail began.
        let mut cells = std::iter::once(front).chain(board.ray(front, aim.direction.opposite()));
        let wall = advance - wall_depth..advance;
        let mut track = Vec::new();
        for place in 0..advance + length {
            let cell = cells.next()?;
            let fits_before = start.holds(cell, side.enemy()) == wall.contains(&place);
            let fits_after = if place < length { after.holds(cell, side) } else { after.is_free(cell) };
            if !(after.is_unseen(cell) || (fits_before && fits_after)) {
                return None;
            }
            track.push(cell);
        }
        let unseen: Vec<Cell> = track.iter().copied().filter(|&cell| after.is_unseen(cell)).collect();
        if unseen.is_empty() || unseen.len() == track.len() {
            return None;
        }
        Some(Self {
            body_before: track[advance..].to_vec(),
            body_after: track[..length].to_vec(),
            vacated: track[length..].to_vec(),
            unseen,
        })
    }

    pub fn has_breach_in_sight(&self, start: &Position, side: Side) -> bool {
        self.body_after.iter().any(|&cell| start.holds(cell, side.enemy()))
    }

    /// How many of its pieces were seen, before the turn on the cells that it left and after it on the rest.
    pub fn pieces_seen(&self, start: &Position, after: &Position, side: Side) -> usize {
        let gone = self.vacated.iter().filter(|&&cell| start.holds(cell, side));
        let standing = self.body_after.iter().filter(|&&cell| after.holds(cell, side));
        gone.count() + standing.count()
    }
}
