//! What a turn nearly did: the places where a player may expect a kill or a win that does not come.

use std::collections::BTreeSet;

use crate::rules::kills::pairs::Flanks;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::ram::{self, RamJudge, SINGLE_RAM_LENGTH};
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::victory::{self, BESIEGERS, Siege};
use crate::rules::turn::violation::NoPair;
use crate::rules::{Aim, Cell, Direction, Judge, Position, Range, Readings, Side, Violation};

/// Where two fronts touch, every piece has a neighbour and a diagonal one. That is a near miss only in a turn that
/// moves so few pieces.
const FEW_MOVED_PIECES: usize = 2;

/// A line of enemies with one of the mover's pieces at each end.
#[derive(Clone, Debug, PartialEq)]
pub struct HeldLine {
    pub line: Range,
    pub ends: [Cell; 2],
}

impl HeldLine {
    /// The lines of two or more through `cell`, which holds an enemy of `side`.
    pub fn through(position: &Position, side: Side, cell: Cell) -> impl Iterator<Item = Self> {
        let board = position.board();
        // The last enemy of the line in one direction, and the mover's piece beyond it.
        let end_towards = move |direction| {
            let enemies = board.ray(cell, direction).take_while(|&next| position.holds(next, side.enemy()));
            let last = enemies.last().unwrap_or(cell);
            let holder = board.step(last, direction).filter(|&next| position.holds(next, side))?;
            Some((last, holder))
        };
        [Direction::Down, Direction::Left].into_iter().filter_map(move |direction| {
            let (low, low_holder) = end_towards(direction)?;
            let (high, high_holder) = end_towards(direction.opposite())?;
            (low != high).then_some(Self { line: Range::between(low, high), ends: [low_holder, high_holder] })
        })
    }

    pub fn is_intact(&self, removed: &[Cell]) -> bool {
        self.line.cells().all(|cell| !removed.contains(&cell))
    }
}

/// The cells on which a turn's moves ended.
pub struct Arrivals(BTreeSet<Cell>);

impl Arrivals {
    pub fn of(record: &TurnRecord) -> Self {
        Self(record.walks().map(Walk::end).collect())
    }

    /// Whether a piece that moved is on one of the cells.
    pub fn is_on(&self, cells: &[Cell]) -> bool {
        cells.iter().any(|cell| self.0.contains(cell))
    }

    /// The same, but in a turn without moves all pieces count.
    pub fn is_new(&self, cells: &[Cell]) -> bool {
        self.0.is_empty() || self.is_on(cells)
    }
}

#[derive(Debug, PartialEq)]
pub enum NearMiss {
    /// Enough pieces are at the castle, but not where they win.
    WrongPlaces(Siege),
    /// One more piece, on any of these cells, would take the castle.
    OneShort(Vec<Cell>),
    NoRam {
        aim: Aim,
        violation: Violation,
    },
    NoPair {
        cell: Cell,
        why: NoPair,
    },
    HeldAtEnds(HeldLine),
}

/// The empty or enemy-held cells on which one more piece of `side` would take the castle.
pub fn completing_cells(position: &Position, side: Side, judge: &Judge) -> Vec<Cell> {
    let mut completing = BTreeSet::new();
    for mut lacking in victory::winning_sets(position.board(), side, judge) {
        lacking.retain(|&cell| !position.holds(cell, side));
        if let [cell] = lacking[..]
            && position.board().terrain(cell).is_none()
        {
            completing.insert(cell);
        }
    }
    completing.into_iter().collect()
}

/// The near misses of a turn that began in `start`. If it had moves, only those in which a moved piece has a part.
pub fn of_turn(start: &Position, record: &TurnRecord, readings: Readings) -> Vec<NearMiss> {
    if record.is_pass || record.foul.is_some() || record.victory.is_some() {
        return Vec::new();
    }
    let mut position = start.clone();
    record.apply_moves(&mut position);
    let mut after = position.clone();
    record.strike.apply(&mut after);
    let ending = Ending {
        start,
        position,
        after,
        record,
        judge: Judge::new(readings),
        removed: record.strike.removed(),
        arrived: Arrivals::of(record),
    };
    ending.at_castle().into_iter().chain(ending.of_rams()).chain(ending.of_pairs()).collect()
}

/// A turn whose moves have ended in `position`, and whose strike leaves `after`.
struct Ending<'a> {
    start: &'a Position,
    position: Position,
    after: Position,
    record: &'a TurnRecord,
    judge: Judge,
    removed: Vec<Cell>,
    arrived: Arrivals,
}

impl Ending<'_> {
    fn at_castle(&self) -> Option<NearMiss> {
        let siege = Siege::of(&self.after, self.record.side)?;
        if siege.besiegers.len() >= BESIEGERS {
            return Some(NearMiss::WrongPlaces(siege));
        }
        if siege.besiegers.len() + 1 < BESIEGERS || !self.arrived.is_new(&siege.besiegers) {
            return None;
        }
        let cells = completing_cells(&self.after, self.record.side, &self.judge);
        (!cells.is_empty()).then_some(NearMiss::OneShort(cells))
    }

    fn of_rams(&self) -> Vec<NearMiss> {
        let side = self.record.side;
        let rams = RamJudge::new(self.start, &self.position, side, &self.judge);
        let mut misses = Vec::new();
        for aim in ram::contacts(&self.position, side) {
            let line = ram::line(&self.position, side, aim);
            if line.len() + 1 >= SINGLE_RAM_LENGTH
                && self.arrived.is_new(&line)
                && ram::wall(&self.position, side, aim).iter().any(|cell| !self.removed.contains(cell))
                && let Err(violation) = rams.check(aim)
            {
                misses.push(NearMiss::NoRam { aim, violation });
            }
        }
        misses
    }

    fn of_pairs(&self) -> Vec<NearMiss> {
        let side = self.record.side;
        let flanks = Flanks::new(&self.position, &self.record.strike.rams, side, &self.judge);
        let is_small_turn = self.removed.is_empty() && (1..=FEW_MOVED_PIECES).contains(&self.arrived.0.len());
        let mut misses = Vec::new();
        for cell in self.after.pieces_of(side.enemy()) {
            let Err(why) = flanks.check(cell) else { continue };
            // A line is told once, at its first cell.
            for held in HeldLine::through(&self.position, side, cell).filter(|held| held.line.low == cell) {
                if held.is_intact(&self.removed) && self.arrived.is_new(&held.ends) {
                    misses.push(NearMiss::HeldAtEnds(held));
                }
            }
            let is_near = match &why {
                NoPair::CornerOnly(pair) => self.arrived.is_new(pair),
                NoPair::TooFew { attacker: Some(attacker), diagonal } => {
                    is_small_turn && diagonal.len() == 1 && self.arrived.is_new(&[*attacker, diagonal[0]])
                }
                _ => false,
            };
            if is_near {
                misses.push(NearMiss::NoPair { cell, why });
            }
        }
        misses
    }
}
