//! What one view of the board shows, in the game's terms and not yet in pixels.

use super::fouls;
use super::sign::{MoveSign, RamSign, RamState, Sign};
use crate::analysis::unseen::{self, Unseen};
use crate::picture::style::look::Look;
use crate::rules::kills::pairs::Kill;
use crate::rules::table::route;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::strike::Strike;
use crate::rules::turn::victory::{Siege, Victory};
use crate::rules::{Cell, Colour, Position};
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

    /// The dead who lie under the board: all of them, unless each can be shown by a cross on its own empty cell.
    pub fn tray(&self) -> Vec<(Cell, Colour)> {
        let is_crossed = |sign: &Sign| matches!(*sign, Sign::Gone(cell, _) if self.position.is_free(cell));
        let mut dead = self.signs.iter().filter(|sign| sign.dead().is_some());
        if dead.all(is_crossed) { Vec::new() } else { self.signs.iter().filter_map(Sign::dead).collect() }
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
            signs.extend(fouls::signs(foul, &position, record.side));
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
        signs.extend(record.foul.iter().flat_map(|foul| fouls::signs(foul, &position, record.side)));
        Self { signs, ..Self::plain(position) }
    }

    /// The same as a panel of its own. No trace of the dead is left on the board, so that it differs at a glance from the panel before.
    pub fn result(start: &Position, record: &TurnRecord) -> Self {
        let mut view = Self::after_strike(start, record);
        view.signs.retain(|sign| !matches!(sign, Sign::Pair(_)));
        view.set_out();
        view
    }

    fn set_out(&mut self) {
        for sign in &mut self.signs {
            if let Sign::Gone(cell, colour) = *sign {
                *sign = Sign::SetOut(cell, colour);
            }
        }
    }

    /// Where there is a tray, none of the dead is also a cross on the board.
    pub fn set_out_if_any(&mut self) {
        if !self.tray().is_empty() {
            self.set_out();
        }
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
    moves.iter().zip(1..).map(|(walks, number)| Sign::Move(MoveSign::new(number, moves.len(), ways(walks)))).collect()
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
