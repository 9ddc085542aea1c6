//! Follows the pieces that were spared, since a player may think that they are safe ever after.

use std::collections::BTreeMap;

use crate::replay::course::Slot;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Position};
use crate::scenario::Address;

/// Each piece by the cell that it stands on now, with the turn that last spared it.
#[derive(Clone, Debug, Default)]
pub struct Spared(BTreeMap<Cell, Address>);

impl Spared {
    /// Those of `victims` that were spared before.
    pub fn among(&self, victims: &[Cell]) -> Vec<(Cell, Address)> {
        victims.iter().filter_map(|cell| Some((*cell, *self.0.get(cell)?))).collect()
    }

    /// Whether one of them moves, kills or falls in the turn.
    pub fn have_part_in(&self, record: &TurnRecord) -> bool {
        let strike = &record.strike;
        let walkers = record.walks().map(|walk| walk.start());
        let attackers = strike.kills.iter().flat_map(|kill| kill.by);
        walkers.chain(attackers).chain(strike.removed()).any(|cell| self.0.contains_key(&cell))
    }

    /// `end` is where the turn leaves the pieces.
    pub fn follow(&mut self, slot: &Slot, record: &TurnRecord, end: &Position) {
        let walks = record.walks().map(|walk| (walk.start(), walk.end()));
        let rams = record.strike.rams.iter();
        let advances = rams.flat_map(|ram| ram.body.iter().copied().zip(ram.body_after(ram.entered.len())));
        for cell in record.strike.removed() {
            self.0.remove(&cell);
        }
        for (from, to) in walks.chain(advances) {
            if let Some(turn) = self.0.remove(&from) {
                self.0.insert(to, turn);
            }
        }
        self.0.retain(|&cell, _| end.at(cell).is_some());
        self.0.extend(record.strike.spared.iter().map(|&cell| (cell, slot.address)));
    }
}
