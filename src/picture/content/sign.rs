//! What the engine reported, as things to draw on a board.

use crate::picture::style::look::Look;
use crate::rules::kills::pairs::Kill;
use crate::rules::turn::ram::Ram;
use crate::rules::{Cell, Colour, Direction, Range};
use crate::scenario::Part;
use crate::words::{Message, msg};

/// More numbers than this would crowd a board, so they are drawn only on request.
pub const MOST_NUMBERED_MOVES: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RamState {
    Fires,
    /// Built in this turn, but not fired.
    Held,
    /// A line that already stood, such as a wall, and was not fired.
    Standing,
    Illegal,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RamSign {
    /// Head first.
    pub body: Vec<Cell>,
    pub direction: Direction,
    /// The pieces ahead that it is about to pierce.
    pub wall: Vec<Cell>,
    pub state: RamState,
    pub is_counted: bool,
}

impl RamSign {
    pub fn of(ram: &Ram, state: RamState) -> Self {
        let wall = if state == RamState::Fires { ram.pierced.clone() } else { Vec::new() };
        Self { body: ram.body.clone(), direction: ram.aim.direction, wall, state, is_counted: true }
    }

    /// Once it has gone `cells` forward.
    pub fn advanced(ram: &Ram, cells: usize) -> Self {
        let wall = ram.pierced.iter().skip(cells).copied().collect();
        Self { body: ram.body_after(cells), wall, is_counted: false, ..Self::of(ram, RamState::Fires) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveSign {
    /// From 1.
    pub number: usize,
    /// It is the turn's only one.
    pub is_alone: bool,
    /// Its number is drawn without being asked for.
    pub shows_number: bool,
    /// Every cell of each piece's way.
    pub ways: Vec<Vec<Cell>>,
}

impl MoveSign {
    /// One of `count` in the turn.
    pub fn new(number: usize, count: usize, ways: Vec<Vec<Cell>>) -> Self {
        Self { number, is_alone: count == 1, shows_number: (2..=MOST_NUMBERED_MOVES).contains(&count), ways }
    }

    pub fn steps(&self) -> usize {
        self.ways.iter().map(|way| way.len() - 1).sum()
    }

    pub fn is_numbered(&self, look: &Look) -> bool {
        look.insists_on(Part::Numbers) || (look.shows(Part::Numbers) && self.shows_number)
    }

    /// How far it goes, and perhaps where.
    pub fn words(&self, names_cells: bool) -> Message {
        let steps = msg!("steps", steps = self.steps());
        match &self.ways[..] {
            [_] if !names_cells => steps,
            [way] => msg!("move-of-one", from = way[0], to = way[way.len() - 1], steps = steps),
            ways => msg!("move-of-many", pieces = msg!("pieces", count = ways.len()), steps = steps),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    Move(MoveSign),
    Ram(RamSign),
    /// A piece of a Ram, while it is being counted.
    Number(Cell, usize),
    /// A Ram's tail before and after.
    Advance(Cell, Cell),
    Pierced(Cell),
    Victim(Cell),
    Pair(Kill),
    Spared(Cell),
    /// Where a piece stood until it was removed.
    Gone(Cell, Colour),
    /// A removed piece that is shown only under the board.
    SetOut(Cell, Colour),
    /// The wall that stops a line which is aimed that way, nearest piece first.
    Holds(Vec<Cell>, Direction),
    /// A piece that the other side may neither move nor remove.
    Stays(Cell),
    /// A piece that was removed against the rules, and is put back.
    Back(Cell),
    /// A castle's cell and its two besiegers.
    Struck(Kill),
    Fault(Cell),
    /// The corners of a way that breaks a rule.
    WrongWay(Vec<Cell>),
    /// One more besieger here would take the castle.
    Lacking(Cell),
    /// The mover has left it or entered it, by moves that are not known.
    Changed(Cell),
    /// It falls in this outcome and not in the default's, or the other way round.
    Disputed(Cell),
    /// Shades all that lies outside the position's window.
    Fog,
    /// A cell out there on which the answer rests.
    Unseen(Cell),
    /// A cell that may have been misread, on which the answer rests.
    Unsure(Cell),
}

impl Sign {
    pub fn is_of_siege(&self) -> bool {
        matches!(self, Self::Struck(_))
    }

    pub fn as_move(&mut self) -> Option<&mut MoveSign> {
        if let Self::Move(sign) = self { Some(sign) } else { None }
    }

    /// The piece that it tells has been removed.
    pub fn dead(&self) -> Option<(Cell, Colour)> {
        if let Self::Gone(cell, colour) | Self::SetOut(cell, colour) = *self { Some((cell, colour)) } else { None }
    }

    pub fn is_shown(&self, look: &Look) -> bool {
        match self {
            Self::Move(_) | Self::Advance(..) => look.shows(Part::Routes),
            Self::Ram(RamSign { state: RamState::Held, .. }) => look.shows(Part::Unfired),
            Self::Ram(RamSign { state: RamState::Standing, .. }) => look.insists_on(Part::Unfired),
            Self::Number(..) => look.shows(Part::Numbers),
            _ => true,
        }
    }

    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Fog => Vec::new(),
            Self::Move(sign) => sign.ways.concat(),
            Self::WrongWay(cells) | Self::Holds(cells, _) | Self::Ram(RamSign { body: cells, .. }) => cells.clone(),
            Self::Advance(from, to) => Range::between(*from, *to).cells().collect(),
            Self::Pair(kill) | Self::Struck(kill) => vec![kill.victim, kill.by[0], kill.by[1]],
            Self::Number(cell, _)
            | Self::Pierced(cell)
            | Self::Victim(cell)
            | Self::Spared(cell)
            | Self::Gone(cell, _)
            | Self::SetOut(cell, _)
            | Self::Stays(cell)
            | Self::Lacking(cell)
            | Self::Changed(cell)
            | Self::Disputed(cell)
            | Self::Unseen(cell)
            | Self::Unsure(cell)
            | Self::Back(cell)
            | Self::Fault(cell) => vec![*cell],
        }
    }
}
