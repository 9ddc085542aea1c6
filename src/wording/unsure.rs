//! Cells that may have been misread.

use std::collections::{BTreeMap, BTreeSet};

use crate::analysis::dispute::{Dispute, Table};
use crate::rules::{Cell, Violation};
use crate::words::{Message, joined, msg, phrases};

/// Which cells to look at, and in which table.
pub fn look_at(dispute: &Dispute, doubtful: &BTreeSet<(Table, Cell)>) -> Message {
    let mut by_table: BTreeMap<Table, Vec<Cell>> = BTreeMap::new();
    for &(table, cell) in doubtful {
        by_table.entry(table).or_default().push(cell);
    }
    let has_one_turn = dispute.by_default().turns.len() <= 1;
    let place = |(table, cells): (Table, Vec<Cell>)| match table {
        Table::Before(_) if has_one_turn => msg!("unsure-before", cells = cells),
        Table::After(_) if has_one_turn => msg!("unsure-after", cells = cells),
        Table::Before(turn) => msg!("unsure-before-turn", cells = cells, turn = turn),
        Table::After(turn) => msg!("unsure-after-turn", cells = cells, turn = turn),
    };
    msg!("dispute-unsure", count = doubtful.len(), places = joined("as-well", by_table.into_iter().map(place)))
}

/// The doubtful cells on which no outcome turns.
pub fn passed_over(dispute: &Dispute) -> Option<Message> {
    let mut cells = dispute.by_default().unsure.harmless.clone();
    for (_, cell) in dispute.unsure() {
        cells.remove(&cell);
    }
    (!cells.is_empty()).then(|| msg!("unsure-harmless", cells = Vec::from_iter(cells)))
}

/// A foul that may be no more than a misreading.
pub fn seeming(violation: &Violation) -> Message {
    msg!("unsure-seeming", seen = phrases::violation(violation))
}

/// For an answer that takes the doubtful cells as they were read.
pub fn unchecked(cells: BTreeSet<Cell>) -> Option<Message> {
    (!cells.is_empty()).then(|| msg!("unsure-unchecked", cells = Vec::from_iter(cells)))
}
