//! What a turn nearly did: the places where a player may expect a kill or a win that does not come.

use std::collections::BTreeSet;

use crate::rules::kills::pairs::Flanks;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::ram::{self, RamJudge, SINGLE_RAM_LENGTH};
use crate::rules::turn::record::TurnRecord;
use crate::rules::turn::victory::{self, BESIEGERS, Siege};
use crate::rules::turn::violation::NoPair;
use crate::rules::{Aim, Cell, Direction, Judge, Position, Range, Readings, Side, Violation};

/// A line of enemies with one of the mover's pieces at each end.
#[derive(Clone, Debug, PartialEq)]
pub struct HeldLine {
    pub line: Range,
    pub ends: [Cell; 2],
}

impl HeldLine {
    /// The lines of two or more through `cell`, which holds an enemy of `side`.
    pub fn through(position: &Position, side: Side, cell: Cell) -> impl Iterator<Item = Self> {
        let reach = move |direction| {
            let run = position.board().ray(cell, direction).take_while(|&next| position.holds(next, side.enemy()));
            let last = run.last().unwrap_or(cell);
            Some((last, position.board().step(last, direction).filter(|&end| position.holds(end, side))?))
        };
        [Direction::Down, Direction::Left].into_iter().filter_map(move |direction| {
            let ((low, first), (high, second)) = (reach(direction)?, reach(direction.opposite())?);
            (low != high).then_some(Self { line: Range::between(low, high), ends: [first, second] })
        })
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
    let lacking =
        |set: Vec<Cell>| match set.into_iter().filter(|&cell| !position.holds(cell, side)).collect::<Vec<_>>()[..] {
            [cell] => Some(cell),
            _ => None,
        };
    let cells: BTreeSet<Cell> =
        victory::winning_sets(position.board(), side, judge).into_iter().filter_map(lacking).collect();
    cells.into_iter().filter(|&cell| position.board().terrain(cell).is_none()).collect()
}

/// The near misses of a turn that began in `start`. If it had moves, only those in which a moved piece has a part.
pub fn of_turn(start: &Position, record: &TurnRecord, readings: Readings) -> Vec<NearMiss> {
    if record.is_pass || record.foul.is_some() || record.victory.is_some() {
        return Vec::new();
    }
    let (side, judge, removed) = (record.side, Judge::new(readings), record.strike.removed());
    let mut position = start.clone();
    record.apply_moves(&mut position);
    let mut after = position.clone();
    record.strike.apply(&mut after);
    let arrived: BTreeSet<Cell> = record.walks().map(Walk::end).collect();
    let is_new = |cells: &[Cell]| arrived.is_empty() || cells.iter().any(|cell| arrived.contains(cell));

    let mut misses = Vec::from_iter(Siege::of(&after, side).and_then(|siege| match siege.besiegers.len() {
        count if count >= BESIEGERS => Some(NearMiss::WrongPlaces(siege)),
        count if count + 1 == BESIEGERS && is_new(&siege.besiegers) => {
            Some(completing_cells(&after, side, &judge)).filter(|cells| !cells.is_empty()).map(NearMiss::OneShort)
        }
        _ => None,
    }));

    let rams = RamJudge::new(start, &position, side, &judge);
    for aim in ram::contacts(&position, side) {
        let line = ram::line(&position, side, aim);
        if line.len() + 1 >= SINGLE_RAM_LENGTH
            && is_new(&line)
            && ram::wall(&position, side, aim).iter().any(|cell| !removed.contains(cell))
        {
            misses.extend(rams.check(aim).err().map(|violation| NearMiss::NoRam { aim, violation }));
        }
    }

    let flanks = Flanks::new(&position, &record.strike.rams, side, &judge);
    for cell in after.pieces_of(side.enemy()) {
        let Err(why) = flanks.check(cell) else { continue };
        let is_intact =
            |held: &HeldLine| held.line.low == cell && held.line.cells().all(|cell| !removed.contains(&cell));
        let held = HeldLine::through(&position, side, cell).filter(|held| is_intact(held) && is_new(&held.ends));
        misses.extend(held.map(NearMiss::HeldAtEnds));
        // Where two fronts touch, every piece has a neighbour and a diagonal one. Only a turn of a few moves aims at that.
        let is_near = match &why {
            NoPair::CornerOnly(pair) => is_new(pair),
            NoPair::TooFew { attacker: Some(attacker), diagonal }
                if removed.is_empty() && matches!(arrived.len(), 1 | 2) =>
            {
                diagonal.len() == 1 && (is_new(diagonal) || is_new(&[*attacker]))
            }
            _ => false,
        };
        misses.extend(is_near.then_some(NearMiss::NoPair { cell, why }));
    }
    misses
}
