//! The table after a turn whose moves nobody wrote down, which the file has under the turn's `reach`.

use super::shift::{Shift, Written};
use super::{setup, tree};
use crate::editor::protocol::Brush;
use crate::replay::{Node, PlayedTurn, Replay};
use crate::rules::turn::game::Game;
use crate::rules::{Cell, Position, Range, Side, Terrain};
use crate::scenario::Address;
use crate::scenario::notation::diagram::Diagram;
use crate::scenario::notation::repaint::repainted;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print;
use crate::words::{Message, msg};

/// The game's last turn, if it has such a table or nothing at all yet.
fn open_turn<'a>(replay: &'a Replay) -> Option<Node<'a>> {
    let last = replay.main_line().last();
    let is_open = |played: &PlayedTurn| played.is_blank() && played.record.strike.kills.is_empty();
    (has_table(last) || last.played.is_some_and(is_open)).then_some(last)
}

fn has_table(node: Node) -> bool {
    node.played.is_some_and(|played| played.slot.turn.reach.is_some())
}

/// A game goes on from the table that was seen, even if the moves that led there are not known.
pub fn add_turn(draft: &mut Draft, last: Node) -> Result<Written, Message> {
    let (turn, shift) = tree::insert_after(draft, last, None)?;
    let seen = last.played.filter(|played| played.awaits_moves()).and_then(|_| last.table_after());
    let seen = seen.filter(|seen| *seen != last.left().position);
    draft.put(&key_of(turn, &["position"]), seen.map(|seen| print::armies(&seen))).map(|()| (turn, shift))
}

/// That turn, or else a new one. Nothing has moved on its table.
pub fn begin(draft: &mut Draft, replay: &Replay) -> Result<Written, Message> {
    let last = replay.main_line().last();
    let ((turn, shift), table) = match open_turn(replay) {
        Some(open) if has_table(open) => return Ok((open.address(), Shift::None)),
        Some(open) => ((open.address(), Shift::None), open.start()),
        None => (tree::insert_after(draft, last, None)?, last.left()),
    };
    draft.set(&key_of(turn, &["reach"]), print::armies(&table.position)).map(|()| (turn, shift))
}

/// Puts what a photo shows in the place of the table that is `shown`, or else of the one that `begin` would give.
pub fn replace(draft: &mut Draft, replay: &Replay, shown: Address, photo: &Position) -> Result<Written, Message> {
    let last = replay.main_line().last();
    let node = replay.find(shown).filter(|&node| has_table(node)).or(open_turn(replay));
    let start = node.map_or_else(|| last.left(), Node::start);
    let (turn, shift) = match node {
        Some(node) => choose_side(draft, node, photo).map(|()| (node.address(), Shift::None))?,
        None => tree::insert_after(draft, last, mover(&start, photo))?,
    };
    // `fragment: false` says of every table that it has all the pieces, so those out of sight are drawn too.
    let is_said_whole =
        draft.node(&key_of(Address::MAIN, &["fragment"])).is_some() && !replay.script().position.is_fragment();
    let mut table = photo.clone();
    if is_said_whole {
        let out_of_sight = start.position.pieces().filter(|&(cell, _)| photo.is_unseen(cell));
        out_of_sight.for_each(|(cell, colour)| table.put(cell, colour));
        table = table.with_fragment(false, None);
    }
    setup::draw(draft, &key_of(turn, &["reach"]), &start.position, &table).map(|()| (turn, shift))
}

/// Only the side that moves can have pieces on new cells; but a slip or a foul may give the other one a few.
fn mover(start: &Game, after: &Position) -> Option<Side> {
    let is_new = |&cell: &Cell| start.position.at(cell) != after.at(cell) && !start.position.is_unseen(cell);
    let arrivals = |side: Side| after.pieces_of(side).filter(is_new).count();
    Side::ALL.into_iter().find(|&side| arrivals(side) > arrivals(side.enemy()) && start.may_move(side).is_ok())
}

fn choose_side(draft: &mut Draft, node: Node, after: &Position) -> Result<(), Message> {
    let is_news = |side: &Side| node.played.is_some_and(|played| played.is_blank() && played.slot.side != *side);
    let side = mover(&node.start(), after).filter(is_news);
    side.map_or(Ok(()), |side| draft.set(&key_of(node.address(), &["side"]), side.id().into()))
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
    choose_side(draft, node, &new)?;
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
