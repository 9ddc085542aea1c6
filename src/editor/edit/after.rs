//! The table after a turn whose moves nobody wrote down, which the file has under the turn's `reach`.
//!
//! No side is written for such a turn. The tables show it until the user chooses one.

use super::shift::{Shift, Written};
use super::{copies, doubts, tables, tree};
use crate::editor::protocol::Brush;
use crate::replay::tables::{doubts_of_photo, mover};
use crate::replay::{Node, PlayedTurn, Replay};
use crate::rules::{Cell, Position, Side, Terrain};
use crate::scenario::Address;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print::{self, mapping};
use crate::words::{Message, msg};

/// The game's last turn, if it has such a table or nothing at all yet.
fn open_turn<'a>(replay: &'a Replay) -> Option<Node<'a>> {
    let last = replay.main_line().last();
    (has_table(last) || last.played.is_some_and(is_waiting)).then_some(last)
}

/// Pairs that stand kill in any turn. That makes it one that was played only if it was rolled for, or is all that the
/// file is about.
fn is_waiting(played: &PlayedTurn) -> bool {
    let is_meant = played.slot.turn.orders.roll.is_some() || played.slot.address.is_first();
    played.is_blank() && (played.record.strike.kills.is_empty() || !is_meant)
}

fn has_table(node: Node) -> bool {
    node.played.is_some_and(|played| played.slot.turn.reach.is_some())
}

/// Gives the open turn, or else a new one, a table on which nothing has moved.
pub fn begin(draft: &mut Draft, replay: &Replay) -> Result<Written, Message> {
    let Some(open) = open_turn(replay) else {
        let last = replay.main_line().last();
        tree::require_sequel(last)?;
        let turn = last.address().next();
        draft.insert(&key_of(turn, &[]), mapping([("reach", print::armies(&last.left().position))]))?;
        return Ok((turn, Shift::Added(turn)));
    };
    if !has_table(open) {
        draft.set(&key_of(open.address(), &["reach"]), print::armies(&open.start().position))?;
    }
    Ok((open.address(), Shift::None))
}

/// Puts what a photo shows in the place of the table that is `shown`, or else of the one that `begin` would give.
pub fn replace(
    draft: &mut Draft,
    replay: &Replay,
    shown: Address,
    photo: &Position,
    unsure: &[Cell],
) -> Result<Written, Message> {
    let node = replay.find(shown).filter(|&node| has_table(node)).or(open_turn(replay));
    let start = node.map_or_else(|| replay.main_line().last().left(), Node::start).position;
    let (turn, shift) = match node {
        Some(node) => (node.address(), Shift::None),
        None => begin(draft, replay)?,
    };
    let mut table = photo.clone();
    // `fragment: false` says of every table that it has all the pieces, so those out of sight are drawn too.
    if replay.script().is_said_to_be_whole {
        for (cell, colour) in start.pieces().filter(|&(cell, _)| photo.is_unseen(cell)) {
            table.put(cell, colour);
        }
        table = table.with_fragment(false, None);
    }
    tables::draw(draft, &key_of(turn, &["reach"]), &start, &table)?;

    let own = node.and_then(|node| node.played).map(|played| played.slot);
    let due = own.map_or_else(
        || replay.main_line().last().played.map(|last| last.slot.next_side),
        |own| own.turn.side.or(own.due),
    );
    let side = due.or_else(|| mover(&start, &table, unsure)).unwrap_or(Side::RedBlack);
    doubts::write(draft, turn, &doubts_of_photo(&start, &table, side, unsure), start.board())?;
    if let Some(old) = node.and_then(Node::table_after) {
        copies::correct(draft, replay, turn, &old, &start.as_in(&table, side))?;
    }
    Ok((turn, shift))
}

/// A cell that is painted has been looked at, so it is no longer in doubt, even if it stays as it was.
pub fn paint(draft: &mut Draft, node: Node, cells: &[Cell], brush: Brush) -> Result<(), Message> {
    let board = node.replay.script().position.board();
    let slot = node.played.ok_or_else(|| msg!("editor-needs-turn"))?.slot;
    let old = slot.turn.reach.as_ref().ok_or_else(|| msg!("editor-no-such-item"))?.on(board);
    let mut new = old.clone();
    for &cell in cells {
        match (brush, board.terrain(cell)) {
            (Brush::Erase, None) => {
                new.take(cell);
            }
            (Brush::Piece(colour), None) => new.put(cell, colour),
            (Brush::Piece(_), Some(Terrain::Castle(_))) if cells.len() == 1 => {
                return Err(msg!("editor-on-castle", cell = cell));
            }
            // A turn changes no terrain.
            _ => {}
        }
    }
    tables::write_table(draft, &key_of(slot.address, &["reach"]), &old, &new)?;
    let mut doubtful = node.doubts();
    doubtful.retain(|cell| !cells.contains(cell));
    doubts::write_after(draft, slot.address, &doubtful, &node.start().position, &new)?;
    copies::correct(draft, node.replay, slot.address, &old, &new)
}
