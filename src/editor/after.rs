//! The table after a turn whose moves nobody wrote down, which the file has under the turn's `reach`.

use super::request::Brush;
use super::setup;
use super::tree::{self, Shift, Written};
use crate::picture::content::board_view::BoardView;
use crate::picture::content::sign::Sign;
use crate::replay::{Node, Replay};
use crate::rules::{Cell, Position, Range, Side, Terrain};
use crate::scenario::notation::diagram::Diagram;
use crate::scenario::notation::repaint::repainted;
use crate::scenario::write::draft::{Draft, key_of};
use crate::words::{Message, msg};

/// The game's last turn, if it has such a table or nothing at all yet; or else a new one. Nothing has moved on its table.
pub fn begin(draft: &mut Draft, replay: &Replay) -> Result<Written, Message> {
    let last = replay.main_line().last();
    let ((turn, shift), table) = match last.played {
        Some(played) if played.slot.turn.reach.is_some() => return Ok((last.address(), Shift::None)),
        Some(played) if played.is_blank() && played.record.strike.kills.is_empty() => {
            ((last.address(), Shift::None), last.start())
        }
        _ => (tree::insert_after(draft, last, None)?, last.left()),
    };
    draft.set(&key_of(turn, &["reach"]), setup::armies(&table.position)).map(|()| (turn, shift))
}

pub fn paint(draft: &mut Draft, node: Node, cells: &[Cell], brush: Brush) -> Result<(), Message> {
    let (played, start) = (node.played.ok_or_else(|| msg!("editor-needs-turn"))?, node.start().position);
    let old = played.slot.turn.reach.as_ref().ok_or_else(|| msg!("editor-no-such-item"))?.on(start.board());
    let mut new = old.clone();
    for &cell in cells {
        match (brush, start.board().terrain(cell)) {
            (Brush::Erase, None) => _ = new.take(cell),
            (Brush::Piece(colour), None) => new.put(cell, colour),
            (Brush::Piece(_), Some(Terrain::Castle(_))) if cells.len() == 1 => {
                return Err(msg!("editor-on-castle", cell = cell));
            }
            _ => {}
        }
    }
    // Only the side that moves can have a piece on a new cell.
    let has_moved = |side: &Side| new.pieces_of(*side).any(|cell| start.at(cell) != new.at(cell));
    if let [side] = Vec::from_iter(Side::ALL.into_iter().filter(has_moved))[..]
        && side != played.slot.side
        && played.is_blank()
        && node.start().may_move(side).is_ok()
    {
        draft.set(&key_of(node.address(), &["side"]), side.id().into())?;
    }
    write(draft, node, &old, &new)
}

/// In the form that the file has.
pub fn write(draft: &mut Draft, node: Node, old: &Position, new: &Position) -> Result<(), Message> {
    let path = key_of(node.address(), &["reach"]);
    let typed = draft.node(&path).and_then(|node| node.text()).map(str::to_owned);
    match typed.and_then(|text| Some((Diagram::parse(&text).ok()?, text))) {
        _ if old == new => Ok(()),
        Some((diagram, text)) => {
            let drawn = diagram.range();
            let window = Range::around(new.pieces().map(|(cell, _)| cell).chain([drawn.low, drawn.high]));
            draft.set(&path, repainted(&text, &diagram, old, new, window.unwrap_or(drawn)).into())
        }
        None => setup::write_armies(draft, &path, old, new),
    }
}

/// That table, with what differs from the one before the turn.
pub fn view<'a>(node: Node) -> Option<BoardView<'a>> {
    let slot = node.played.filter(|played| played.slot.turn.reach.is_some())?.slot;
    let start = node.start().position;
    let table = slot.turn.table_after(&start, slot.side)?;
    let changed = start.board().range().cells().filter(|&cell| start.at(cell) != table.at(cell));
    Some(BoardView { signs: changed.map(Sign::Changed).collect(), ..BoardView::plain(table) })
}
