//! Changes the board and the opening position, and writes them in the form that the file has.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_yaml::Value as Data;

use super::request::Brush;
use super::sheet::{Sheet, key_of, mapping};
use crate::rules::table::cell;
use crate::rules::{Board, Cell, Colour, Position, Range, Side, Terrain};
use crate::scenario::Script;
use crate::scenario::notation::diagram::{self, Diagram};
use crate::scenario::yaml::Value;
use crate::words::{Message, msg};

/// A set-up whose every part can be changed.
struct Tabletop {
    size: (u8, u8),
    castles: [Option<Range>; 2],
    villages: BTreeSet<Cell>,
    camps: [Option<Range>; 4],
    pieces: Position,
}

impl Tabletop {
    fn of(position: &Position) -> Self {
        let board = position.board();
        Self {
            size: (board.cols(), board.rows()),
            castles: Side::ALL.map(|side| board.castle(side)),
            villages: villages(board).into_iter().collect(),
            camps: Colour::ALL.map(|colour| board.camp(colour)),
            pieces: position.clone(),
        }
    }

    fn clear(&mut self, cell: Cell) {
        self.pieces.take(cell);
        self.villages.remove(&cell);
        self.castles = self.castles.map(|castle| castle.filter(|castle| !castle.contains(cell)));
    }

    /// What no longer fits on the board is left out.
    fn position(&self) -> Position {
        let mut board = Board::plain(self.size.0, self.size.1);
        let whole = board.range();
        let fitting = |range: Option<Range>| range.filter(|range| whole.contains(range.high));
        for side in Side::ALL {
            fitting(self.castles[side as usize]).into_iter().for_each(|castle| board.set_castle(side, castle));
        }
        for colour in Colour::ALL {
            fitting(self.camps[colour as usize]).into_iter().for_each(|camp| board.set_camp(colour, camp));
        }
        self.villages.iter().filter(|&&cell| whole.contains(cell)).for_each(|&cell| board.set_village(cell));
        let mut position = Position::empty(Arc::new(board));
        let pieces = self.pieces.pieces().filter(|&(cell, _)| whole.contains(cell));
        pieces.for_each(|(cell, colour)| position.put(cell, colour));
        position
    }
}

pub fn paint(sheet: &mut Sheet, script: &Script, cells: &[Cell], brush: Brush) -> Result<(), Message> {
    let (mut table, board) = (Tabletop::of(&script.position), script.position.board());
    let is_castle = |cell: Cell| matches!(board.terrain(cell), Some(Terrain::Castle(_)));
    let colour = match brush {
        Brush::Red => Some(Colour::Red),
        Brush::Black => Some(Colour::Black),
        Brush::Silver => Some(Colour::Silver),
        Brush::Gold => Some(Colour::Gold),
        _ => None,
    };
    match (brush, cells.first()) {
        (_, None) => {}
        (Brush::Erase, _) => cells.iter().for_each(|&cell| table.clear(cell)),
        (Brush::CastleRedBlack | Brush::CastleSilverGold, Some(&low)) => {
            let side = if matches!(brush, Brush::CastleRedBlack) { Side::RedBlack } else { Side::SilverGold };
            let high = low.offset(1, 1).filter(|&high| board.contains(high));
            let castle = Range::between(low, high.ok_or_else(|| msg!("editor-castle-off-board", cell = low))?);
            if let Some(cell) = castle.cells().find(|&cell| board.terrain(cell) == Some(Terrain::Castle(side.enemy())))
            {
                return Err(msg!("terrain-overlap", cell = cell));
            }
            castle.cells().for_each(|cell| table.clear(cell));
            table.castles[side as usize] = Some(castle);
        }
        (_, Some(&first)) if cells.iter().copied().all(is_castle) => {
            return Err(msg!("editor-on-castle", cell = first));
        }
        // A stroke that crosses a castle leaves it standing.
        _ => {
            for &cell in cells.iter().filter(|&&cell| !is_castle(cell)) {
                table.clear(cell);
                match colour {
                    Some(colour) => table.pieces.put(cell, colour),
                    None => table.villages.extend([cell]),
                }
            }
        }
    }
    write(sheet, script, &table.position())
}

pub fn resize(sheet: &mut Sheet, script: &Script, size: (u8, u8)) -> Result<(), Message> {
    write(sheet, script, &Tabletop { size, ..Tabletop::of(&script.position) }.position())
}

fn write(sheet: &mut Sheet, script: &Script, new: &Position) -> Result<(), Message> {
    let (old, path) = (&script.position, key_of(0, &["position"]));
    if old == new {
        return Ok(());
    }
    if old.board() != new.board() {
        write_keys(sheet, "board", &board_keys(old.board()), &board_keys(new.board()))?;
    }
    let drawn = match sheet.node(&path).map(|node| &node.value) {
        Some(Value::Scalar(text, _)) if !script.is_from_camps => Diagram::parse(text).ok().map(|old| old.range()),
        _ => None,
    };
    let Some(drawn) = drawn else { return write_keys(sheet, "position", &army_keys(old), &army_keys(new)) };
    let whole = new.board().range();
    let window = Range::around(new.pieces().map(|(cell, _)| cell).chain([drawn.low, drawn.high]))
        .filter(|window| drawn != old.board().range() && whole.contains(window.high))
        .unwrap_or(whole);
    // A window that has grown to a1 is no longer known for one by its numbers.
    if window.low == whole.low && drawn.low != whole.low {
        if sheet.node(&key_of(0, &["board"])).is_none() {
            sheet.set(&key_of(0, &["board"]), Board::STANDARD_NAME.into())?;
        }
        if !old.is_fragment() {
            return sheet.set(&path, diagram::write(new, |_, square| square.to_owned()).into());
        }
        sheet.set(&key_of(0, &["fragment"]), true.into())?;
    }
    sheet.set(&path, diagram::write_window(new, window, |_, square| square.to_owned()).into())
}

type KeyValues = [(&'static str, Option<Data>); 4];

/// Changes only the keys that differ, if the file has them as a map.
fn write_keys(sheet: &mut Sheet, name: &str, old: &KeyValues, new: &KeyValues) -> Result<(), Message> {
    let path = key_of(0, &[name]);
    let whole = || mapping(new.iter().filter_map(|(key, value)| Some((*key, value.clone()?))));
    // A diagram may have given the board what its map lacks.
    let is_complete = old.iter().all(|(key, value)| value.is_none() || sheet.node(&key_of(0, &[name, key])).is_some());
    let is_empty = new.iter().all(|(_, value)| value.is_none());
    if is_empty || !is_complete || !sheet.has_only(&path, &new.each_ref().map(|(key, _)| *key)) {
        return sheet.set(&path, whole());
    }
    let mut changed: Vec<_> = new.iter().filter(|entry| !old.contains(entry)).collect();
    // Deletions come last, so that the map is never empty.
    changed.sort_by_key(|(_, value)| value.is_none());
    changed.into_iter().try_for_each(|(key, value)| sheet.put(&key_of(0, &[name, key]), value.clone()))
}

fn villages(board: &Board) -> Vec<Cell> {
    board.range().cells().filter(|&cell| board.terrain(cell) == Some(Terrain::Village)).collect()
}

fn listed(cells: &[Cell]) -> Option<Data> {
    (!cells.is_empty()).then(|| cell::ranges(cells).into())
}

fn army_keys(position: &Position) -> KeyValues {
    Colour::ALL.map(|colour| (colour.id(), listed(&position.army(colour).collect::<Vec<Cell>>())))
}

fn board_keys(board: &Board) -> KeyValues {
    let places = |owned: &[(&'static str, Option<Range>)]| {
        let entries = owned.iter().filter_map(|&(owner, range)| Some((owner, range?.to_string().into())));
        owned.iter().any(|(_, range)| range.is_some()).then(|| mapping(entries))
    };
    [
        ("size", Some(format!("{}x{}", board.cols(), board.rows()).into())),
        ("castles", places(&Side::ALL.map(|side| (side.id(), board.castle(side))))),
        ("villages", listed(&villages(board))),
        ("camps", places(&Colour::ALL.map(|colour| (colour.id(), board.camp(colour))))),
    ]
}
