//! Changes the board and the opening position, and writes them in the form that the file has.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_yaml::Value as Data;

use crate::editor::protocol::Brush;
use crate::rules::{Board, Cell, Colour, Position, Range, Side, Terrain};
use crate::scenario::notation::diagram::{self, Diagram};
use crate::scenario::notation::repaint::repainted;
use crate::scenario::write::draft::{Draft, below, key_of};
use crate::scenario::write::edit::Key;
use crate::scenario::write::print::{self, mapping, villages};
use crate::scenario::{Address, Script};
use crate::words::{Message, msg};

/// A set-up whose every part can be changed.
struct Setup {
    size: (u8, u8),
    castles: [Option<Range>; 2],
    villages: BTreeSet<Cell>,
    camps: [Option<Range>; 4],
    pieces: Position,
}

impl Setup {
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

pub fn paint(draft: &mut Draft, script: &Script, cells: &[Cell], brush: Brush) -> Result<(), Message> {
    let (mut table, board) = (Setup::of(&script.position), script.position.board());
    let is_castle = |cell: Cell| matches!(board.terrain(cell), Some(Terrain::Castle(_)));
    match (brush, cells.first()) {
        (_, None) => {}
        (Brush::Erase, _) => cells.iter().for_each(|&cell| table.clear(cell)),
        (Brush::Castle(side), Some(&low)) => {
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
                match brush {
                    Brush::Piece(colour) => table.pieces.put(cell, colour),
                    _ => table.villages.extend([cell]),
                }
            }
        }
    }
    write(draft, script, &table.position())
}

/// Moves a colour's camp here, with the pieces in it, and fills it. One cell of the camp itself takes the camp away.
pub fn camp(draft: &mut Draft, script: &Script, colour: Colour, range: Range) -> Result<(), Message> {
    let (mut table, board) = (Setup::of(&script.position), script.position.board());
    let old = table.camps[colour as usize].take();
    if range.low != range.high || !old.is_some_and(|old| old.contains(range.low)) {
        let housed = old.into_iter().flat_map(Range::cells).filter(|&cell| script.position.at(cell) == Some(colour));
        housed.for_each(|cell| _ = table.pieces.take(cell));
        let is_taken =
            |&cell: &Cell| board.terrain(cell).is_some() || table.pieces.at(cell).is_some_and(|other| other != colour);
        range.cells().find(is_taken).map_or(Ok(()), |cell| Err(msg!("editor-camp-taken", cell = cell)))?;
        range.cells().for_each(|cell| table.pieces.put(cell, colour));
        table.camps[colour as usize] = Some(range);
    }
    write(draft, script, &table.position())
}

pub fn resize(draft: &mut Draft, script: &Script, size: (u8, u8)) -> Result<(), Message> {
    write(draft, script, &Setup { size, ..Setup::of(&script.position) }.position())
}

/// Puts what a photo shows in the place of the opening position.
pub fn replace(draft: &mut Draft, script: &Script, photo: &Position) -> Result<(), Message> {
    let (board, key) = (photo.board(), |name| key_of(Address::MAIN, &[name]));
    // The old diagram may have been all that told the board.
    if **board != Board::standard() {
        write_board(draft, board, board)?;
    } else if draft.node(&key("board")).is_none() {
        draft.set(&key("board"), Board::STANDARD_NAME.into())?;
    }
    let is_corner = photo.window().is_some_and(|window| window.low == board.range().low);
    draft.put(&key("fragment"), is_corner.then_some(true.into()))?;
    draw(draft, &key("position"), &script.position, photo)
}

/// As a diagram of its window, in the hand and with the notes of the one that was there.
pub fn draw(draft: &mut Draft, path: &[Key], old: &Position, new: &Position) -> Result<(), Message> {
    let window = new.window().unwrap_or(new.board().range());
    let typed = draft.node(path).and_then(|node| node.text());
    let text = match typed.and_then(|text| Some((text, Diagram::parse(text).ok()?))) {
        Some((text, drawn)) => repainted(text, &drawn, old, new, window),
        None => diagram::write_window(new, window, |_, text| text.to_owned()),
    };
    draft.set(path, text.into())
}

fn write(draft: &mut Draft, script: &Script, new: &Position) -> Result<(), Message> {
    let (old, path) = (&script.position, key_of(Address::MAIN, &["position"]));
    if old.board() != new.board() {
        write_board(draft, old.board(), new.board())?;
    }
    let typed = draft.node(&path).and_then(|node| node.text()).filter(|_| !script.is_from_camps);
    match typed.and_then(|text| Some((text.to_owned(), Diagram::parse(text).ok()?))) {
        _ if old == new => Ok(()),
        Some((text, diagram)) => write_diagram(draft, &text, &diagram, old, new),
        None => {
            // `start` fills whatever camps the board has.
            let are_camps_same = Colour::ALL.iter().all(|&colour| old.board().camp(colour) == new.board().camp(colour));
            let is_same = old.pieces().eq(new.pieces()) && (are_camps_same || !script.is_from_camps);
            if is_same { Ok(()) } else { write_armies(draft, &path, old, new) }
        }
    }
}

fn write_diagram(
    draft: &mut Draft,
    text: &str,
    diagram: &Diagram,
    old: &Position,
    new: &Position,
) -> Result<(), Message> {
    let (drawn, whole) = (diagram.range(), new.board().range());
    let mut window = Range::around(new.pieces().map(|(cell, _)| cell).chain([drawn.low, drawn.high]))
        .filter(|window| drawn != old.board().range() && whole.contains(window.high))
        .unwrap_or(whole);
    // A window that has grown to a1 is no longer known for one by its numbers.
    if window.low == whole.low && drawn.low != whole.low {
        if draft.node(&key_of(Address::MAIN, &["board"])).is_none() {
            draft.set(&key_of(Address::MAIN, &["board"]), Board::STANDARD_NAME.into())?;
        }
        if !old.is_fragment() {
            window = whole;
        } else if draft.node(&key_of(Address::MAIN, &["fragment"])).is_none() {
            draft.set(&key_of(Address::MAIN, &["fragment"]), true.into())?;
        }
    }
    draft.set(&key_of(Address::MAIN, &["position"]), repainted(text, diagram, old, new, window).into())
}

pub fn write_armies(draft: &mut Draft, path: &[Key], old: &Position, new: &Position) -> Result<(), Message> {
    let mut armies = Colour::ALL.map(|colour| (colour, new.army(colour).collect::<Vec<Cell>>()));
    if !draft.is_map(path) || (new.pieces().next().is_none() && !draft.has_comments(path)) {
        return draft.set(path, print::armies(new));
    }
    // Deletions come last, so that the map is never empty.
    armies.sort_by_key(|(_, cells)| cells.is_empty());
    for (colour, cells) in armies.iter().filter(|(colour, cells)| !old.army(*colour).eq(cells.iter().copied())) {
        write_cells(draft, &below(path, Key::Name(colour.id())), cells, old.board(), new.board())?;
    }
    Ok(())
}

/// Among comments, a key with no cells left stays, so that they are still about what they were.
fn write_cells(draft: &mut Draft, path: &[Key], cells: &[Cell], old: &Board, new: &Board) -> Result<(), Message> {
    match cells {
        [] if draft.node(path).is_some() && draft.has_comments(&path[..path.len() - 1]) => {
            draft.set(path, Data::Sequence(Vec::new()))
        }
        [] => draft.delete(path),
        _ => draft.set_cells(path, cells, old, new),
    }
}

/// Writes what differs, and what only a diagram or the standard board's name has said so far.
fn write_board(draft: &mut Draft, old: &Board, new: &Board) -> Result<(), Message> {
    let key = |names: &[&'static str]| key_of(Address::MAIN, &[&["board"], names].concat());
    let size = Data::from(format!("{}x{}", new.cols(), new.rows()));
    let is_named = draft.node(&key(&[])).is_some() && !draft.is_map(&key(&[]));
    if is_named && *new == Board::plain(new.cols(), new.rows()) {
        return draft.set(&key(&[]), size);
    } else if is_named {
        draft.set(&key(&[]), mapping([("size", size)]))?;
    } else if old.range() != new.range() || draft.node(&key(&["size"])).is_none() {
        draft.set(&key(&["size"]), size)?;
    }
    let castles = Side::ALL.map(|side| (key(&["castles", side.id()]), old.castle(side), new.castle(side)));
    let camps = Colour::ALL.map(|colour| (key(&["camps", colour.id()]), old.camp(colour), new.camp(colour)));
    let mut places: Vec<_> = castles.into_iter().chain(camps).collect();
    places.sort_by_key(|(.., now)| now.is_none());
    for (path, was, now) in places {
        if was != now || draft.node(&path).is_none() {
            draft.put(&path, now.map(|range| range.to_string().into()))?;
        }
    }
    if villages(old) != villages(new) || draft.node(&key(&["villages"])).is_none() {
        write_cells(draft, &key(&["villages"]), &villages(new), old, new)?;
    }
    Ok(())
}
