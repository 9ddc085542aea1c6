//! Rams: which lines are Rams, which of them fire, and how far they go.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::contour;
use crate::rules::rulebook::readings::{Advance, DoubleRam, RamColours, RamLine, RamTarget};
use crate::rules::{Aim, Cell, Direction, Judge, Position, Side, Violation};

/// The shortest Ram, which pierces a single wall.
pub const SINGLE_RAM_LENGTH: usize = 9;
pub const DOUBLE_RAM_LENGTH: usize = 11;
pub const DEEPEST_WALL: usize = 2;

/// The pieces that it takes to pierce a wall so deep.
pub fn needed(depth: usize, judge: &Judge) -> usize {
    if depth > 1 && judge.double_ram() == DoubleRam::Eleven { DOUBLE_RAM_LENGTH } else { SINGLE_RAM_LENGTH }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ram {
    pub aim: Aim,
    /// The 9 or 11 pieces, head first.
    pub body: Vec<Cell>,
    /// The wall, nearest piece first.
    pub pierced: Vec<Cell>,
    /// The cells that the head enters, in order. Empty for a Ram that does not fire.
    pub entered: Vec<Cell>,
}

impl Ram {
    /// Whether the line already stood, as a wall does, when the turn began in `start`.
    pub fn stood_in(&self, start: &Position, side: Side) -> bool {
        self.body.iter().all(|&cell| start.holds(cell, side))
    }

    /// The body once the Ram has gone `cells` forward, head first.
    pub fn body_after(&self, cells: usize) -> Vec<Cell> {
        self.entered.iter().take(cells).rev().chain(&self.body).take(self.body.len()).copied().collect()
    }

    /// Takes the pierced pieces off and moves the body.
    pub fn advance(&self, position: &mut Position) {
        for &cell in &self.pierced {
            position.take(cell);
        }
        for (&from, to) in self.body.iter().zip(self.body_after(self.entered.len())) {
            position.shift(from, to);
        }
    }

    pub fn overlaps(&self, other: &Ram) -> bool {
        self.cells().any(|cell| other.cells().any(|others| others == cell))
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.body.iter().chain(&self.pierced).copied()
    }
}

/// The unbroken line of `side` that ends in the head, head first.
pub fn line(position: &Position, side: Side, aim: Aim) -> Vec<Cell> {
    let backwards = std::iter::once(aim.head).chain(position.board().ray(aim.head, aim.direction.opposite()));
    backwards.take_while(|&cell| position.holds(cell, side)).collect()
}

/// The enemies straight ahead of the head.
pub fn wall(position: &Position, side: Side, aim: Aim) -> Vec<Cell> {
    position.board().ray(aim.head, aim.direction).take_while(|&cell| position.holds(cell, side.enemy())).collect()
}

/// Every place where a piece of `side` touches an enemy, in the order in which Rams are taken.
pub fn contacts(position: &Position, side: Side) -> impl Iterator<Item = Aim> {
    position.pieces_of(side).flat_map(|head| Direction::ALL.map(|direction| Aim { head, direction })).filter(
        move |aim| {
            position.board().step(aim.head, aim.direction).is_some_and(|ahead| position.holds(ahead, side.enemy()))
        },
    )
}

/// If `cell` lies in the wall between two Rams that strike side by side, the number of cells between those.
pub fn gap_between_twins(rams: &[Ram], cell: Cell) -> Option<usize> {
    let gap = |one: &Ram, other: &Ram| {
        let across = one.pierced.iter().zip(&other.pierced).find(|&(&own, &others)| {
            own.direction_to(others).is_some()
                && own.direction_to(cell) == own.direction_to(others)
                && own.distance(cell) < own.distance(others)
        })?;
        Some(across.0.distance(*across.1) - 1).filter(|_| one.aim.direction == other.aim.direction)
    };
    rams.iter().flat_map(|one| rams.iter().filter_map(move |other| gap(one, other))).min()
}

/// Judges Rams on the position in which the moves end.
pub struct RamJudge<'a> {
    at_start: &'a Position,
    position: &'a Position,
    side: Side,
    judge: &'a Judge,
    contour_is_closed: OnceCell<bool>,
}

impl<'a> RamJudge<'a> {
    pub fn new(at_start: &'a Position, position: &'a Position, side: Side, judge: &'a Judge) -> Self {
        Self { at_start, position, side, judge, contour_is_closed: OnceCell::new() }
    }

    /// The Ram, or the first rule that says why there is none.
    pub fn check(&self, aim: Aim) -> Result<Ram, Violation> {
        let mut body = line(self.position, self.side, aim);
        let pierced = wall(self.position, self.side, aim);
        let depth = pierced.len();
        if body.is_empty() || depth == 0 {
            return Err(Violation::RamContact { aim, has_head: !body.is_empty() });
        }
        if depth > DEEPEST_WALL {
            return Err(Violation::RamDepth { aim, depth });
        }
        let needed = needed(depth, self.judge);
        if body.len() < needed {
            return Err(Violation::RamLength { aim, length: body.len(), needed, depth });
        }
        body.truncate(needed);
        let is_mixed = body.iter().any(|&cell| self.position.at(cell) != self.position.at(aim.head));
        if is_mixed && self.judge.ram_colours() == RamColours::Single {
            return Err(Violation::RamColours { aim });
        }
        let was_standing = body.iter().all(|&cell| self.at_start.holds(cell, self.side));
        if was_standing && self.judge.ram_line() == RamLine::Built {
            return Err(Violation::RamLine { aim });
        }
        if self.judge.ram_target() == RamTarget::ClosedContour
            && !self.contour_is_closed.get_or_init(|| contour::is_closed(self.position, self.side.enemy()))
        {
            return Err(Violation::RamTarget { aim });
        }
        Ok(Ram { aim, body, pierced, entered: Vec::new() })
    }

    /// Whether the defender's Contour is what makes this line a Ram, or what keeps it from being one.
    pub fn turns_on_contour(&self, aim: Aim) -> bool {
        line(self.position, self.side, aim).len() >= SINGLE_RAM_LENGTH
            && matches!(self.check(aim), Ok(_) | Err(Violation::RamTarget { .. }))
            && self.judge.ram_target() == RamTarget::ClosedContour
    }

    /// Every legal Ram, in the order in which they are taken.
    pub fn all(&self) -> Vec<Ram> {
        let is_long = |aim: &Aim| {
            let behind = self.position.board().ray(aim.head, aim.direction.opposite());
            behind.take_while(|&cell| self.position.holds(cell, self.side)).nth(SINGLE_RAM_LENGTH - 2).is_some()
        };
        contacts(self.position, self.side).filter(is_long).filter_map(|aim| self.check(aim).ok()).collect()
    }
}

/// The Rams that fire in one turn.
#[derive(Default)]
pub struct Volley {
    pub rams: Vec<Ram>,
    /// The pieces that these Rams use or pierce, and the empty cells that they enter.
    taken: FxHashMap<Cell, Aim>,
}

impl Volley {
    pub fn fire(&mut self, mut ram: Ram, position: &Position, judge: &Judge) -> Result<(), Violation> {
        if let Some((shared, &earlier)) = ram.cells().find_map(|cell| Some((cell, self.taken.get(&cell)?))) {
            return Err(Violation::RamOverlap { aim: ram.aim, earlier, shared });
        }
        let depth = ram.pierced.len();
        let passes_wall = || match judge.advance() {
            Advance::Literal => depth == DEEPEST_WALL,
            Advance::Breach => false,
            Advance::Beyond => true,
        };
        let beyond = position
            .board()
            .ray(ram.aim.head, ram.aim.direction)
            .nth(depth)
            .filter(|&cell| position.is_free(cell) && !self.taken.contains_key(&cell) && passes_wall());
        ram.entered = ram.pierced.iter().copied().chain(beyond).collect();
        self.taken.extend(ram.cells().chain(beyond).map(|cell| (cell, ram.aim)));
        self.rams.push(ram);
        Ok(())
    }
}
