//! What one view of the board shows, in the game's terms and not yet in pixels.

use crate::rules::kills::pairs::Kill;
use crate::rules::turn::ram::{self, Ram};
use crate::rules::turn::record::{Foul, TurnRecord};
use crate::rules::turn::strike::Strike;
use crate::rules::turn::victory::{Siege, Victory};
use crate::rules::{Cell, Colour, Position, Violation};
use crate::scenario::Mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RamState {
    Fires,
    Declined,
    Illegal,
}

/// Something that the engine reported, drawn on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Sign {
    /// Every cell of a piece's way.
    Route(Vec<Cell>),
    /// A line of pieces, head first, with its length shown if `is_counted`.
    Ram {
        body: Vec<Cell>,
        kind: RamState,
        is_counted: bool,
    },
    Number(Cell, usize),
    /// A Ram's tail before and after.
    Advance(Cell, Cell),
    Pierced(Cell),
    Victim(Cell),
    Pair(Kill),
    Spared(Cell),
    Ghost(Cell, Colour),
    Struck(Cell),
    Besieger(Cell),
    Fault(Cell),
    /// The corners of a way that breaks a rule.
    WrongWay(Vec<Cell>),
}

impl Sign {
    pub fn is_of_siege(&self) -> bool {
        matches!(self, Self::Struck(_) | Self::Besieger(_))
    }

    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::Route(cells) | Self::WrongWay(cells) | Self::Ram { body: cells, .. } => cells.clone(),
            Self::Advance(from, to) => vec![*from, *to],
            Self::Pair(kill) => vec![kill.victim, kill.by[0], kill.by[1]],
            Self::Number(cell, _)
            | Self::Pierced(cell)
            | Self::Victim(cell)
            | Self::Spared(cell)
            | Self::Ghost(cell, _)
            | Self::Struck(cell)
            | Self::Besieger(cell)
            | Self::Fault(cell) => vec![*cell],
        }
    }
}

#[derive(Clone, Debug)]
pub struct BoardView<'a> {
    pub position: Position,
    pub signs: Vec<Sign>,
    pub marks: Vec<&'a Mark>,
    /// Cells that pieces cross in an animation. Labels keep off them.
    pub traffic: Vec<Cell>,
}

impl<'a> BoardView<'a> {
    pub fn plain(position: Position) -> Self {
        Self { position, signs: Vec::new(), marks: Vec::new(), traffic: Vec::new() }
    }

    pub fn with_marks(mut self, marks: impl IntoIterator<Item = &'a Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    /// The position in which a turn's moves end, with what is about to happen.
    pub fn before_strike(start: &Position, record: &TurnRecord) -> Self {
        let mut position = start.clone();
        record.apply_moves(&mut position);
        let strike = &record.strike;
        let mut signs = routes(record);
        signs.extend(threats(strike));
        if let Some(foul) = &record.foul {
            signs.extend(faults(foul, &position, record));
        }
        if strike.removed().is_empty() {
            signs.extend(record.victory.iter().flat_map(siege));
        }
        Self { signs, ..Self::plain(position) }
    }

    /// The position after removal, with what has just happened.
    pub fn after_strike(start: &Position, record: &TurnRecord) -> Self {
        let mut before = start.clone();
        record.apply_moves(&mut before);
        let mut position = before.clone();
        let strike = &record.strike;
        strike.apply(&mut position);
        let mut signs = Vec::new();
        for ram in &strike.rams {
            let body = ram.body_after(ram.entered.len());
            signs.extend(ram.body.last().zip(body.last()).map(|(&from, &to)| Sign::Advance(from, to)));
            signs.push(Sign::Ram { body, kind: RamState::Fires, is_counted: false });
        }
        for &kill in &strike.kills {
            signs.extend(before.at(kill.victim).map(|colour| Sign::Ghost(kill.victim, colour)));
            signs.extend(kill.by.iter().all(|&cell| position.holds(cell, record.side)).then_some(Sign::Pair(kill)));
        }
        signs.extend(record.victory.iter().flat_map(siege));
        signs.extend(record.foul.iter().flat_map(|foul| faults(foul, &position, record)));
        Self { signs, ..Self::plain(position) }
    }
}

pub fn routes(record: &TurnRecord) -> Vec<Sign> {
    record.walks().map(|walk| Sign::Route(walk.cells.clone())).collect()
}

pub fn counted(ram: &Ram, kind: RamState) -> Sign {
    Sign::Ram { body: ram.body.clone(), kind, is_counted: true }
}

/// Whether a kill's attackers stand beside the victim only once a Ram has advanced.
pub fn follows_advance(kill: &Kill, strike: &Strike) -> bool {
    strike.rams.iter().any(|ram| kill.by.iter().any(|cell| ram.entered.contains(cell)))
}

/// The Rams and the doomed, before anything leaves.
pub fn threats(strike: &Strike) -> Vec<Sign> {
    let declined = strike.declined.iter().map(|ram| counted(ram, RamState::Declined));
    let pairs = strike.kills.iter().filter(|kill| !follows_advance(kill, strike));
    declined
        .chain(strike.rams.iter().map(|ram| counted(ram, RamState::Fires)))
        .chain(strike.pierced().map(Sign::Pierced))
        .chain(strike.kills.iter().map(|kill| Sign::Victim(kill.victim)))
        .chain(pairs.copied().map(Sign::Pair))
        .chain(strike.spared.iter().copied().map(Sign::Spared))
        .collect()
}

pub fn siege(victory: &Victory) -> Vec<Sign> {
    victory.siege.iter().flat_map(siege_signs).collect()
}

pub fn siege_signs(siege: &Siege) -> Vec<Sign> {
    siege.besiegers.iter().copied().map(Sign::Besieger).chain(siege.struck.iter().copied().map(Sign::Struck)).collect()
}

/// Marks the offending step, Ram or removal.
pub fn faults(foul: &Foul, position: &Position, record: &TurnRecord) -> Vec<Sign> {
    let violation = &foul.violation;
    if let Some(aim) = violation.aim() {
        let body = ram::line(position, record.side, aim);
        let wall = ram::wall(position, record.side, aim);
        let spots = if wall.is_empty() { vec![aim.head] } else { wall };
        let line = (!body.is_empty()).then_some(Sign::Ram { body, kind: RamState::Illegal, is_counted: true });
        return line.into_iter().chain(spots.into_iter().map(Sign::Fault)).collect();
    }
    let mut way = foul.attempt.last().map(|walk| walk.cells.clone()).unwrap_or_default();
    let spots = match violation {
        Violation::OrthogonalStep { from, to } => {
            way = vec![*from, *to];
            vec![*to]
        }
        Violation::FreeCell { cell, .. } => {
            way.extend(way.last().is_some_and(|last| last != cell).then_some(*cell));
            vec![*cell]
        }
        Violation::Budget { .. } => way.last().copied().into_iter().collect(),
        Violation::NoOwnPieceIn { range } => vec![range.low, range.high],
        Violation::OneKillEach { contested, .. } => contested.clone(),
        _ => violation.cell().into_iter().collect(),
    };
    (way.len() > 1)
        .then(|| Sign::WrongWay(crate::rules::table::route::corners(&way)))
        .into_iter()
        .chain(spots.into_iter().map(Sign::Fault))
        .collect()
}
