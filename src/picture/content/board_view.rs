//! What one view of the board shows, in the game's terms and not yet in pixels.

use super::sign::{MoveSign, RamSign, RamState, Sign};
use crate::analysis::unseen::{self, Unseen};
use crate::picture::style::look::Look;
use crate::rules::kills::pairs::Kill;
use crate::rules::table::route;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::ram::{self, Ram};
use crate::rules::turn::record::{Foul, TurnRecord};
use crate::rules::turn::strike::Strike;
use crate::rules::turn::victory::{Siege, Victory};
use crate::rules::{Aim, Cell, Colour, Position, Side, Violation};
use crate::scenario::Mark;

#[derive(Clone, Debug)]
pub struct BoardView<'a> {
    pub position: Position,
    pub signs: Vec<Sign>,
    pub marks: Vec<&'a Mark>,
    /// Cells that pieces cross in an animation. Labels keep off them.
    pub traffic: Vec<Cell>,
    /// It is not how the game went.
    pub is_variation: bool,
}

impl<'a> BoardView<'a> {
    pub fn plain(position: Position) -> Self {
        Self { position, signs: Vec::new(), marks: Vec::new(), traffic: Vec::new(), is_variation: false }
    }

    pub fn shown_signs(&self, look: &Look) -> impl Iterator<Item = &Sign> {
        self.signs.iter().filter(|sign| sign.is_shown(look))
    }

    pub fn removed(&self) -> impl Iterator<Item = (Cell, Colour)> {
        self.signs
            .iter()
            .filter_map(|sign| if let Sign::Gone(cell, colour) = *sign { Some((cell, colour)) } else { None })
    }

    /// All who have been removed, if a living piece stands where any of them did. Otherwise their cells can show them.
    pub fn tray(&self) -> Vec<(Cell, Colour)> {
        if self.removed().all(|(cell, _)| self.position.is_free(cell)) { Vec::new() } else { self.removed().collect() }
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
        signs.extend(threats(start, record));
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
            let moved = RamSign::advanced(ram, ram.entered.len());
            signs.extend(ram.body.last().zip(moved.body.last()).map(|(&from, &to)| Sign::Advance(from, to)));
            signs.push(Sign::Ram(moved));
        }
        signs.extend(strike.removed().into_iter().filter_map(|cell| Some(Sign::Gone(cell, before.at(cell)?))));
        let pairs = strike.kills.iter().filter(|kill| kill.by.iter().all(|&cell| position.holds(cell, record.side)));
        signs.extend(pairs.copied().map(Sign::Pair));
        signs.extend(record.victory.iter().flat_map(siege));
        signs.extend(record.foul.iter().flat_map(|foul| faults(foul, &position, record)));
        Self { signs, ..Self::plain(position) }
    }
}

/// The moves of a turn that cannot be played, so that they do not pass for legal ones.
pub fn wrong_ways(record: &TurnRecord) -> impl Iterator<Item = Sign> {
    record.walks().map(|walk| Sign::WrongWay(route::corners(&walk.cells)))
}

/// Adds what the window hides, and the cells there that an answer rests on. A diagram is then drawn as a corner of the table.
/// `all` has the doubts of every panel of the figure, since they share one board.
pub fn add_unseen(view: &mut BoardView, unseen: &Unseen, all: &Unseen) {
    if all.diagram().is_some() {
        view.position = unseen::on_table(&view.position).into_owned();
    }
    view.signs.extend(view.position.window().map(|_| Sign::Fog));
    view.signs.extend(unseen.cells().into_iter().map(Sign::Unseen));
}

pub fn routes(record: &TurnRecord) -> Vec<Sign> {
    numbered_routes(&record.moves)
}

pub fn numbered_routes(moves: &[Vec<Walk>]) -> Vec<Sign> {
    let ways = |walks: &[Walk]| walks.iter().map(|walk| walk.cells.clone()).collect();
    moves
        .iter()
        .zip(1..)
        .map(|(walks, number)| Sign::Move(MoveSign { number, count: moves.len(), ways: ways(walks) }))
        .collect()
}

/// Whether a kill's attackers stand beside the victim only once a Ram has advanced.
pub fn follows_advance(kill: &Kill, strike: &Strike) -> bool {
    strike.rams.iter().any(|ram| kill.by.iter().any(|cell| ram.entered.contains(cell)))
}

/// The Rams and the doomed, before anything leaves.
pub fn threats(start: &Position, record: &TurnRecord) -> Vec<Sign> {
    let strike = &record.strike;
    let unfired = |ram: &Ram| {
        RamSign::of(ram, if ram.stood_in(start, record.side) { RamState::Standing } else { RamState::Held })
    };
    let rams =
        strike.declined.iter().map(unfired).chain(strike.rams.iter().map(|ram| RamSign::of(ram, RamState::Fires)));
    rams.map(Sign::Ram)
        .chain(strike.pierced().map(Sign::Pierced))
        .chain(strike.kills.iter().map(|kill| Sign::Victim(kill.victim)))
        .chain(strike.kills.iter().copied().map(Sign::Pair))
        .chain(strike.spared.iter().copied().map(Sign::Spared))
        .collect()
}

pub fn siege(victory: &Victory) -> Vec<Sign> {
    victory.siege.iter().flat_map(siege_signs).collect()
}

pub fn siege_signs(siege: &Siege) -> Vec<Sign> {
    let struck = |&victim: &Cell| {
        let mut beside = siege.besiegers.iter().copied().filter(|cell| cell.distance(victim) == 1);
        Some(Sign::Struck(Kill { victim, by: [beside.next()?, beside.next()?] }))
    };
    siege.struck.iter().filter_map(struck).collect()
}

/// Marks the offending step, Ram or removal.
pub fn faults(foul: &Foul, position: &Position, record: &TurnRecord) -> Vec<Sign> {
    let violation = &foul.violation;
    if let Some(aim) = violation.aim() {
        return false_ram(position, record.side, aim);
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
        Violation::EnemyMoved { cell, .. } | Violation::Jammed { cell } => {
            way.push(*cell);
            vec![*cell]
        }
        _ => violation.cell().into_iter().collect(),
    };
    (way.len() > 1)
        .then(|| Sign::WrongWay(route::corners(&way)))
        .into_iter()
        .chain(spots.into_iter().map(Sign::Fault))
        .collect()
}

/// A line that was fired as a Ram, and is none. Its wall has done no wrong.
pub fn false_ram(position: &Position, side: Side, aim: Aim) -> Vec<Sign> {
    line_that_is_no_ram(position, side, aim).into_iter().chain([Sign::Fault(aim.head)]).collect()
}

/// It is counted, since its length is the likeliest fault.
pub fn line_that_is_no_ram(position: &Position, side: Side, aim: Aim) -> Option<Sign> {
    let body = ram::line(position, side, aim);
    let sign = RamSign { body, direction: aim.direction, wall: Vec::new(), state: RamState::Illegal, is_counted: true };
    (!sign.body.is_empty()).then_some(Sign::Ram(sign))
}
