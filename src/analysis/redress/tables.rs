//! Puts right a turn that is known by its tables: mends the second, piece by piece, until moves can lead there.

use super::strike::Claims;
use super::undoing::{Redress, Undone};
use crate::analysis::between;
use crate::analysis::plan::proposal::{NoPlan, Proposal};
use crate::analysis::plan::search::reach::{ReachSearch, UnknownTurn, blame};
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::misplaced::Misplaced;
use crate::rules::turn::strike::Choice;
use crate::rules::turn::violation::Obstacle;
use crate::rules::{Cell, Judge, Position, Violation};

/// With more pieces astray than this, the table is too far from any turn to tell what stands.
const MOST_MENDS: usize = 12;

pub fn redress(from: TurnStart, table: &Position, budget: usize, judge: &Judge, search: &mut ReachSearch) -> Redress {
    let mut mender = Mender { from, table: table.clone(), budget, judge, redress: Redress::default() };
    for _ in 0..=MOST_MENDS {
        let Err(violation) = mender.sort_strike(search) else { break };
        if !mender.mend(violation) {
            break;
        }
    }
    let mut redress = mender.redress;
    if redress.rest.is_none() && !redress.is_cut {
        redress.returned = from.enemies();
        redress.returned.retain(|&cell| !mender.table.holds(cell, from.side.enemy()));
    }
    redress.returned.sort();
    redress
}

struct Mender<'a> {
    from: TurnStart<'a>,
    table: Position,
    budget: usize,
    judge: &'a Judge,
    redress: Redress,
}

impl Mender<'_> {
    /// Fails with what is wrong with the moves.
    fn sort_strike(&mut self, search: &mut ReachSearch) -> Result<(), Violation> {
        let Self { from, budget, judge, .. } = *self;
        if let Some(violation) = blame::of_armies(from.position, &self.table, from.side) {
            return Err(violation);
        }
        let turn = UnknownTurn::new(from, &self.table, judge);
        let ending = blame::likeliest_ending(&turn)?;
        let remove = Choice::Listed(turn.removed);
        let walked = self.walk_to(&ending.position, search);
        if let Err(walled_off @ Violation::FreeCell { .. }) = walked {
            return Err(walled_off);
        }
        // What is wrong with the strike is wrong however the pieces got there.
        let moves = walked.iter().flatten().flat_map(|found| found.record.moves.clone()).collect();
        let rams = Choice::Listed(ending.rams);
        let position = &ending.position;
        Claims { from, moves, budget, position, rams: Some(&rams), remove: &remove, judge }
            .sort_into(&mut self.redress);
        if matches!(walked, Ok(Some(_))) {
            self.blame_advances();
        } else {
            self.redress.rest = None;
            self.redress.is_cut = walked.is_ok();
        }
        walked.map(|_| ())
    }

    /// None if the search gives up.
    fn walk_to(&mut self, end: &Position, search: &mut ReachSearch) -> Result<Option<Proposal>, Violation> {
        let at_least = match search.turn_to(self.from, end, self.judge) {
            Ok(found) if found.steps() <= self.budget => return Ok(Some(found)),
            Ok(found) if found.at_least <= self.budget => return Ok(None),
            Ok(found) => {
                self.redress.overspent = found.record.moves;
                found.at_least
            }
            Err(NoPlan::WalledOff(cell)) => return Err(Violation::FreeCell { cell, obstacle: Obstacle::NoRoute }),
            Err(NoPlan::Jammed) => {
                return self.arrivals().first().map_or(Ok(None), |&cell| Err(Violation::Jammed { cell }));
            }
            Err(why) => why.at_least().unwrap_or(0),
        };
        between::proven_too_far(at_least, self.budget).map_or(Ok(None), Err)
    }

    /// A Ram may be lawful, and yet stand on the wrong cells.
    fn blame_advances(&mut self) {
        let Some(rest) = self.redress.rest.clone() else { return };
        let start = self.from.position;
        let mut end = start.clone();
        rest.apply(&mut end);
        let mut table = self.table.clone();
        for (cell, colour) in start.pieces().filter(|(cell, _)| self.redress.returned.contains(cell)) {
            table.put(cell, colour);
        }
        for ram in &rest.strike.rams {
            if let Some(violation @ Violation::RamAdvance { cell, .. }) = blame::wrong_advance(ram, &end, &table) {
                self.redress.blame(cell, violation);
            }
        }
    }

    /// The mover's pieces on new cells.
    fn arrivals(&self) -> Vec<Cell> {
        let start = self.from.position;
        self.table.pieces_of(self.from.side).filter(|&cell| start.at(cell) != self.table.at(cell)).collect()
    }

    /// Notes the fault, and undoes it on the table if it is clear how.
    fn mend(&mut self, violation: Violation) -> bool {
        let start = self.from.position;
        match violation {
            Violation::EnemyMoved { cell, .. } | Violation::FreeCell { cell, .. } => {
                let origin = between::origin(start, &self.table, cell).map(|walk| walk.start());
                self.redress.blame(cell, violation);
                self.send_back(cell, origin)
            }
            Violation::ArmyChanged { cell: Some(cell), .. } => {
                self.redress.blame(cell, violation);
                self.send_back(cell, None)
            }
            Violation::ArmyChanged { colour, before, after, cell: None } => {
                // Any of these may be the one.
                let Misplaced { pieces, places } = Misplaced::of(colour, start, &self.table);
                for cell in if after < before { pieces } else { places } {
                    self.redress.blame(cell, violation.clone());
                }
                false
            }
            _ => {
                for cell in violation.cell().map_or_else(|| self.arrivals(), |cell| vec![cell]) {
                    self.redress.blame(cell, violation.clone());
                }
                false
            }
        }
    }

    /// Makes `place` as it was before the turn, and puts its piece on `origin`. False if another has gone there.
    fn send_back(&mut self, place: Cell, origin: Option<Cell>) -> bool {
        let piece = self.table.take(place);
        if let Some(old) = self.from.position.at(place) {
            let is_missing = self.table.army(old).count() < self.from.position.army(old).count();
            if is_missing {
                self.table.put(place, old);
            }
            if is_missing && old.side() != self.from.side {
                self.redress.returned.push(place);
            }
        }
        let Some((colour, origin)) = piece.zip(origin) else { return true };
        if !self.table.is_free(origin) {
            return false;
        }
        self.table.put(origin, colour);
        self.redress.undone.push(Undone { origin, place });
        true
    }
}
