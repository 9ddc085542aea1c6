//! Keeps the list of a table's doubtful cells, under `unsure`.

use std::collections::BTreeSet;

use crate::replay::tables::recoloured;
use crate::rules::{Board, Cell, Position, Side};
use crate::scenario::Address;
use crate::scenario::write::draft::{Draft, key_of};
use crate::words::Message;

/// For the opening position, or for the table of a turn. With no cell left, the key goes.
pub fn write(draft: &mut Draft, table: Address, cells: &BTreeSet<Cell>, board: &Board) -> Result<(), Message> {
    let path = key_of(table, &["unsure"]);
    if cells.is_empty() {
        return draft.put(&path, None);
    }
    draft.set_cells(&path, &Vec::from_iter(cells.iter().copied()), board, board)
}

/// For the table `after` a turn. If a piece has changed its colour there, only `none` can say that this was checked.
pub fn write_after(
    draft: &mut Draft,
    turn: Address,
    cells: &BTreeSet<Cell>,
    start: &Position,
    after: &Position,
) -> Result<(), Message> {
    let has_recoloured = Side::ALL.into_iter().any(|side| !recoloured(start, after, side).is_empty());
    if cells.is_empty() && has_recoloured {
        return draft.set(&key_of(turn, &["unsure"]), "none".into());
    }
    write(draft, turn, cells, start.board())
}
