//! Changes the board and the opening position.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::{copies, doubts, tables, tree};
use crate::editor::protocol::Brush;
use crate::replay::{Replay, course};
use crate::rules::table::board::PastEdge;
use crate::rules::{Board, Cell, Colour, Position, Range, Side, Terrain};
use crate::scenario::Address;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print;
use crate::words::{Message, msg};

/// A set-up whose every part can be changed.
struct Setup {
    size: (u8, u8),
    castles: BTreeMap<Side, Range>,
    villages: BTreeSet<Cell>,
    camps: BTreeMap<Colour, Range>,
    pieces: Position,
    /// These cells have been looked at, and are no longer in doubt.
    checked: Vec<Cell>,
}

impl Setup {
    fn of(position: &Position) -> Self {
        let board = position.board();
        Self {
            size: (board.cols(), board.rows()),
            castles: Side::ALL.into_iter().filter_map(|side| Some((side, board.castle(side)?))).collect(),
            villages: print::villages(board).into_iter().collect(),
            camps: Colour::ALL.into_iter().filter_map(|colour| Some((colour, board.camp(colour)?))).collect(),
            pieces: position.clone(),
            checked: Vec::new(),
        }
    }

    fn clear(&mut self, cell: Cell) {
        self.checked.push(cell);
        self.pieces.take(cell);
        self.villages.remove(&cell);
        self.castles.retain(|_, castle| !castle.contains(cell));
    }

    fn place_castle(&mut self, side: Side, low: Cell) -> Result<(), Message> {
        let board = self.pieces.board().clone();
        let high = low.offset(1, 1).filter(|&high| board.contains(high));
        let castle = Range::between(low, high.ok_or_else(|| msg!("editor-castle-off-board", cell = low))?);
        if let Some(cell) = castle.cells().find(|&cell| board.terrain(cell) == Some(Terrain::Castle(side.enemy()))) {
            return Err(msg!("terrain-overlap", cell = cell));
        }
        for cell in castle.cells() {
            self.clear(cell);
        }
        self.castles.insert(side, castle);
        Ok(())
    }

    /// Clears the cells of a stroke and gives them back. A castle that it crosses stays standing.
    fn clear_stroke(&mut self, cells: &[Cell]) -> Result<Vec<Cell>, Message> {
        let mut open = cells.to_vec();
        open.retain(|&cell| !self.castles.values().any(|castle| castle.contains(cell)));
        if open.is_empty() {
            return Err(msg!("editor-on-castle", cell = cells[0]));
        }
        for &cell in &open {
            self.clear(cell);
        }
        Ok(open)
    }

    /// What no longer fits on the board is left out.
    fn position(&self) -> Position {
        let (cols, rows) = self.size;
        let mut board = Board::plain(cols, rows);
        let whole = board.range();
        for (&side, &castle) in self.castles.iter().filter(|(_, castle)| whole.contains(castle.high)) {
            board.set_castle(side, castle);
        }
        for (&colour, &camp) in self.camps.iter().filter(|(_, camp)| whole.contains(camp.high)) {
            board.set_camp(colour, camp);
        }
        for &cell in self.villages.iter().filter(|&&cell| whole.contains(cell)) {
            board.set_village(cell);
        }
        let mut position = Position::empty(Arc::new(board));
        for (cell, colour) in self.pieces.pieces().filter(|&(cell, _)| whole.contains(cell)) {
            position.put(cell, colour);
        }
        position
    }

    fn write(&self, draft: &mut Draft, replay: &Replay) -> Result<(), Message> {
        let position = self.position();
        keep_sides(draft, replay, &position)?;
        let old = &replay.script().position;
        let mut doubtful = replay.opening().doubts();
        doubtful.retain(|&cell| position.board().contains(cell) && !self.checked.contains(&cell));
        if doubtful != replay.opening().doubts() {
            doubts::write(draft, Address::MAIN, &doubtful, old.board())?;
        }
        copies::correct(draft, replay, Address::MAIN, old, &position)?;
        tables::write_opening(draft, replay.script(), &position)
    }
}

pub fn paint(draft: &mut Draft, replay: &Replay, cells: &[Cell], brush: Brush) -> Result<(), Message> {
    let Some(&first) = cells.first() else { return Ok(()) };
    let mut setup = Setup::of(&replay.script().position);
    match brush {
        Brush::Erase => {
            for &cell in cells {
                setup.clear(cell);
            }
        }
        Brush::Castle(side) => setup.place_castle(side, first)?,
        Brush::Village => {
            let open = setup.clear_stroke(cells)?;
            setup.villages.extend(open);
        }
        Brush::Piece(colour) => {
            for cell in setup.clear_stroke(cells)? {
                setup.pieces.put(cell, colour);
            }
        }
    }
    setup.write(draft, replay)
}

/// Moves a colour's camp here, with the pieces in it, and fills it. One cell of the camp itself takes the camp away.
pub fn camp(draft: &mut Draft, replay: &Replay, colour: Colour, range: Range) -> Result<(), Message> {
    let position = &replay.script().position;
    let mut setup = Setup::of(position);
    if let Some(old) = setup.camps.remove(&colour) {
        if range.low == range.high && old.contains(range.low) {
            return setup.write(draft, replay);
        }
        for cell in old.cells().filter(|&cell| position.at(cell) == Some(colour)) {
            setup.pieces.take(cell);
        }
    }
    for cell in range.cells() {
        if position.board().terrain(cell).is_some() || setup.pieces.at(cell).is_some_and(|other| other != colour) {
            return Err(msg!("editor-camp-taken", cell = cell));
        }
        setup.pieces.put(cell, colour);
    }
    setup.camps.insert(colour, range);
    setup.write(draft, replay)
}

pub fn resize(draft: &mut Draft, replay: &Replay, size: (u8, u8)) -> Result<(), Message> {
    let position = &replay.script().position;
    let board = position.board();
    let setup = Setup::of(position);
    // So far only a diagram has given the size, and that might show just a corner of the table.
    if size == setup.size && board.past_edge() != PastEdge::Nothing {
        return tables::write_board(draft, board, board);
    }
    Setup { size, ..setup }.write(draft, replay)
}

/// Puts what a photo shows in the place of the opening position.
pub fn replace(draft: &mut Draft, replay: &Replay, photo: &Position, unsure: &[Cell]) -> Result<(), Message> {
    let board = photo.board();
    let key = |name| key_of(Address::MAIN, &[name]);
    keep_sides(draft, replay, photo)?;
    // The old diagram may have been all that told the board.
    if **board != Board::standard() {
        tables::write_board(draft, board, board)?;
    } else if draft.node(&key("board")).is_none() {
        draft.set(&key("board"), Board::STANDARD_NAME.into())?;
    }
    let is_corner = photo.window().is_some_and(|window| window.low == board.range().low);
    draft.put(&key("fragment"), is_corner.then_some(true.into()))?;
    let old = &replay.script().position;
    copies::correct(draft, replay, Address::MAIN, old, photo)?;
    tables::draw(draft, &key("position"), old, photo)?;
    doubts::write(draft, Address::MAIN, &unsure.iter().copied().collect(), board)
}

/// A first turn may have its side only from the piece that it moves first, which `new` may no longer have.
fn keep_sides(draft: &mut Draft, replay: &Replay, new: &Position) -> Result<(), Message> {
    let old = &replay.script().position;
    // The moves name cells of the old board.
    let mut left = Position::empty(old.board().clone());
    for (cell, colour) in new.pieces().filter(|&(cell, _)| old.board().contains(cell)) {
        left.put(cell, colour);
    }
    for slot in replay.slots.iter().filter(|slot| slot.due.is_none() && slot.reset.is_none()) {
        let Some(first_move) = slot.turn.orders.moves.first() else { continue };
        if course::first_owner(first_move, old) != course::first_owner(first_move, &left) {
            tree::name_side(draft, slot)?;
        }
    }
    Ok(())
}
