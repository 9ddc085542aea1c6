//! Puts an illegal turn right: names every piece at fault, undoes just what breaks a rule, and keeps the rest.
//!
//! `recorded` does so for a turn with moves, and `tables` for one without. Both end in `strike`.

mod recorded;
mod strike;
mod tables;
mod undoing;

use super::plan::search::reach::ReachSearch;
use super::plan::start::TurnStart;
use super::unseen;
use crate::rules::turn::record::{Foul, Orders, Phase, TurnRecord};
use crate::rules::{Judge, Position};
pub use undoing::{Fault, Redress, Undone};

/// A turn, with what the engine made of it.
pub struct JudgedTurn<'a> {
    pub start: &'a Position,
    pub orders: &'a Orders,
    pub record: &'a TurnRecord,
    /// The table afterwards, as it was seen.
    pub photo: Option<&'a Position>,
    pub judge: &'a Judge,
}

impl JudgedTurn<'_> {
    /// None for a legal turn. `search` is one from the same start.
    pub fn redress(&self, search: &mut ReachSearch) -> Option<Redress> {
        let Self { start, orders, record, photo, judge } = *self;
        let foul = record.foul.as_ref()?;
        let from = TurnStart { position: start, side: record.side, readings: judge.readings() };
        let mut redress = match (foul.phase, photo) {
            (Phase::Start, _) => Redress::default(),
            (Phase::Reach, Some(photo)) => {
                tables::redress(from, &start.as_in(photo, from.side), record.budget, judge, search)
            }
            _ => recorded::redress(from, orders, record.budget, judge),
        };
        // Mending a table may stop short of the fault that the engine found first.
        if let Some(cell) = foul.violation.cell()
            && foul.phase == Phase::Reach
            && redress.faults.iter().all(|fault| fault.cell != cell)
        {
            redress.faults.insert(0, Fault { cell, violation: foul.violation.clone() });
        }
        self.withhold_unseen(&mut redress, foul);
        Some(redress)
    }

    /// The first foul is known to be sure, but cells that nobody saw may excuse another.
    fn withhold_unseen(&self, redress: &mut Redress, first: &Foul) {
        let Self { start, orders, record, photo, judge } = *self;
        let is_excusable = |fault: &mut Fault| {
            if fault.violation == first.violation || matches!(first.phase, Phase::Move(_)) {
                return false;
            }
            let phase = if first.phase == Phase::Reach { Phase::Reach } else { Phase::Removal };
            let foul = Foul { violation: fault.violation.clone(), phase, attempt: Vec::new() };
            let alone = TurnRecord { foul: Some(foul), ..record.clone() };
            unseen::of_ruling(start, orders, &alone, photo, judge).behind(&fault.violation).is_some()
        };
        redress.unjudged = redress.faults.extract_if(.., is_excusable).map(|fault| fault.cell).collect();
        redress.returned.retain(|cell| !redress.unjudged.contains(cell));
    }
}
