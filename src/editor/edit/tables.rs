//! Writes a board or a position in the form that the file has.

use serde_yaml::Value as Data;

use crate::rules::{Board, Cell, Colour, Position, Range, Side};
use crate::scenario::notation::diagram::{self, Diagram};
use crate::scenario::notation::repaint::repainted;
use crate::scenario::write::draft::{Draft, below, key_of};
use crate::scenario::write::edit::Key;
use crate::scenario::write::print::{self, mapping};
use crate::scenario::{Address, Script};
use crate::words::Message;

/// A diagram as the file has it.
struct TypedDiagram {
    text: String,
    diagram: Diagram,
}

impl TypedDiagram {
    fn at(draft: &Draft, path: &[Key]) -> Option<Self> {
        let text = draft.node(path)?.text()?;
        Some(Self { diagram: Diagram::parse(text).ok()?, text: text.to_owned() })
    }

    /// What it draws, grown to hold every piece of `position`.
    fn window_for(&self, position: &Position) -> Range {
        let drawn = self.diagram.range();
        Range::around(position.pieces().map(|(cell, _)| cell).chain([drawn.low, drawn.high])).unwrap_or(drawn)
    }

    /// In the same hand, and with the same notes.
    fn repainted(&self, old: &Position, new: &Position, window: Range) -> Data {
        repainted(&self.text, &self.diagram, old, new, window).into()
    }
}

/// As a diagram of its window, whatever was there.
pub fn draw(draft: &mut Draft, path: &[Key], old: &Position, new: &Position) -> Result<(), Message> {
    let window = new.window().unwrap_or(new.board().range());
    let drawn = match TypedDiagram::at(draft, path) {
        Some(typed) => typed.repainted(old, new, window),
        None => diagram::write_window(new, window, |_, text| text.to_owned()).into(),
    };
    draft.set(path, drawn)
}

/// A turn's `reach` or `position`.
pub fn write_table(draft: &mut Draft, path: &[Key], old: &Position, new: &Position) -> Result<(), Message> {
    if old == new {
        return Ok(());
    }
    match TypedDiagram::at(draft, path) {
        Some(typed) => draft.set(path, typed.repainted(old, new, typed.window_for(new))),
        None => write_armies(draft, path, old, new),
    }
}

/// The opening position with its board.
pub fn write_opening(draft: &mut Draft, script: &Script, new: &Position) -> Result<(), Message> {
    let old = &script.position;
    if old == new {
        return Ok(());
    }
    if old.board() != new.board() {
        write_board(draft, old.board(), new.board())?;
    }
    let path = key_of(Address::MAIN, &["position"]);
    if let Some(typed) = TypedDiagram::at(draft, &path).filter(|_| !script.is_from_camps) {
        return write_opening_diagram(draft, &typed, old, new);
    }
    // `start` fills whatever camps the board has.
    let are_camps_same = Colour::ALL.iter().all(|&colour| old.board().camp(colour) == new.board().camp(colour));
    let is_still_true = old.pieces().eq(new.pieces()) && (are_camps_same || !script.is_from_camps);
    if is_still_true { Ok(()) } else { write_armies(draft, &path, old, new) }
}

fn write_opening_diagram(
    draft: &mut Draft,
    typed: &TypedDiagram,
    old: &Position,
    new: &Position,
) -> Result<(), Message> {
    let key = |name| key_of(Address::MAIN, &[name]);
    let drawn = typed.diagram.range();
    let whole = new.board().range();
    let mut window = typed.window_for(new);
    if drawn == old.board().range() || !whole.contains(window.high) {
        window = whole;
    }
    // A window that has grown to a1 is no longer known for one by its numbers.
    if window.low == whole.low && drawn.low != whole.low {
        if draft.node(&key("board")).is_none() {
            draft.set(&key("board"), Board::STANDARD_NAME.into())?;
        }
        if !old.is_fragment() {
            window = whole;
        } else if draft.node(&key("fragment")).is_none() {
            draft.set(&key("fragment"), true.into())?;
        }
    }
    draft.set(&key("position"), typed.repainted(old, new, window))
}

fn write_armies(draft: &mut Draft, path: &[Key], old: &Position, new: &Position) -> Result<(), Message> {
    let is_empty = new.pieces().next().is_none();
    if !draft.is_map(path) || (is_empty && !draft.has_comments(path)) {
        return draft.set(path, print::armies(new));
    }
    let mut armies = Colour::ALL.map(|colour| (colour, new.army(colour).collect::<Vec<Cell>>()));
    // Deletions come last, so that the map is never empty.
    armies.sort_by_key(|(_, cells)| cells.is_empty());
    for (colour, cells) in armies {
        if !old.army(colour).eq(cells.iter().copied()) {
            write_cells(draft, &below(path, Key::Name(colour.id())), &cells, old.board(), new.board())?;
        }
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
pub fn write_board(draft: &mut Draft, old: &Board, new: &Board) -> Result<(), Message> {
    let key = |names: &[&'static str]| key_of(Address::MAIN, &[&["board"], names].concat());
    let is_one_word = draft.node(&key(&[])).is_some() && !draft.is_map(&key(&[]));
    if is_one_word && *new == Board::plain(new.cols(), new.rows()) {
        return draft.set(&key(&[]), print::size(new));
    }
    if is_one_word {
        draft.set(&key(&[]), mapping([("size", print::size(new))]))?;
    } else if old.range() != new.range() || draft.node(&key(&["size"])).is_none() {
        draft.set(&key(&["size"]), print::size(new))?;
    }
    let castles = Side::ALL.map(|side| (key(&["castles", side.id()]), old.castle(side), new.castle(side)));
    let camps = Colour::ALL.map(|colour| (key(&["camps", colour.id()]), old.camp(colour), new.camp(colour)));
    let mut places: Vec<_> = castles.into_iter().chain(camps).collect();
    // Deletions come last, so that a map is never empty.
    places.sort_by_key(|(.., now)| now.is_none());
    for (path, was, now) in places {
        if was != now || draft.node(&path).is_none() {
            draft.put(&path, now.map(|range| range.to_string().into()))?;
        }
    }
    let villages = print::villages(new);
    if print::villages(old) != villages || draft.node(&key(&["villages"])).is_none() {
        write_cells(draft, &key(&["villages"]), &villages, old, new)?;
    }
    Ok(())
}
