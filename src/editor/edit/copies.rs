//! Carries a correction of one table into the later tables that were copied from it.

use std::collections::BTreeMap;

use super::{doubts, tables};
use crate::replay::course::Slot;
use crate::replay::{Node, Replay};
use crate::rules::{Cell, Position};
use crate::scenario::Address;
use crate::scenario::write::draft::{Draft, key_of};
use crate::words::Message;

/// The table of `source`, which is the opening position or the one after a turn, has been changed from `old` to `new`.
pub fn correct(
    draft: &mut Draft,
    replay: &Replay,
    source: Address,
    old: &Position,
    new: &Position,
) -> Result<(), Message> {
    let has_tables = replay
        .slots
        .iter()
        .any(|slot| slot.address > source && (slot.turn.reach.is_some() || slot.turn.reset.is_some()));
    if !has_tables {
        return Ok(());
    }
    let cells = old.board().range().cells().filter(|&cell| new.board().contains(cell) && old.at(cell) != new.at(cell));
    let mut correction = Correction { draft, old, new };
    // For each turn, the corrected cells that it hands on to the next still as they were.
    let mut handed_on = BTreeMap::from([(source, Vec::from_iter(cells))]);
    for played in replay.turns.iter().filter(|played| played.slot.address > source) {
        let slot = &played.slot;
        let Some(inherited) = handed_on.get(&slot.previous).cloned() else { continue };
        let left = correction.carry(replay.node(played), slot, inherited.clone())?;
        handed_on.insert(slot.address, if slot.stands { left } else { inherited });
    }
    Ok(())
}

struct Correction<'a> {
    draft: &'a mut Draft,
    old: &'a Position,
    new: &'a Position,
}

impl Correction<'_> {
    /// Through one turn. Gives those of the `cells` that are still to be corrected after it.
    fn carry(&mut self, node: Node, slot: &Slot, mut cells: Vec<Cell>) -> Result<Vec<Cell>, Message> {
        let start = node.start().position;
        // A `position` is a copy only if it repeats the table that was seen after the turn before.
        if slot.reset.is_some() && node.replay.nearest(slot.previous).table_after().as_ref() != Some(&start) {
            return Ok(Vec::new());
        }
        if slot.turn.reset.is_some() {
            tables::write_table(
                self.draft,
                &key_of(slot.address, &["position"]),
                &start,
                &self.applied(&start, &cells),
            )?;
        }
        let Some(table) = slot.turn.reach.as_ref().map(|table| table.on(start.board())) else {
            let end = node.end().position;
            cells.retain(|&cell| end.at(cell) == self.old.at(cell));
            return Ok(cells);
        };
        let corrected_start = self.applied(&start, &cells);
        // A piece that was missing from the count has been found, so the two tables were never alike on its cell.
        let mends_count = |colour| {
            let after = table.army(colour).count();
            slot.side.colours().contains(&colour)
                && start.army(colour).count() != after
                && corrected_start.army(colour).count() == after
        };
        cells.retain(|&cell| {
            let is_alike = table.at(cell) == self.old.at(cell) && !table.is_unseen(cell);
            is_alike && !self.old.at(cell).into_iter().chain(self.new.at(cell)).any(mends_count)
        });
        let path = key_of(slot.address, &["reach"]);
        if self.draft.is_map(&path) {
            tables::write_table(self.draft, &path, &table, &self.applied(&table, &cells))?;
            return Ok(cells);
        }
        // A diagram is a photo or a copy of the real table, so it is not changed. But it may have the same mistake.
        if !cells.is_empty() {
            let mut doubtful = node.doubts();
            doubtful.extend(cells);
            doubts::write(self.draft, slot.address, &doubtful, start.board())?;
        }
        Ok(Vec::new())
    }

    fn applied(&self, table: &Position, cells: &[Cell]) -> Position {
        let mut table = table.clone();
        for &cell in cells {
            table.take(cell);
            if let Some(colour) = self.new.at(cell) {
                table.put(cell, colour);
            }
        }
        table
    }
}
