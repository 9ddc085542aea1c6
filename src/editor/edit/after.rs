//! The table after a turn whose moves nobody wrote down, which the file has under the turn's `reach`.

use super::shift::{Shift, Written};
use super::{tables, tree};
use crate::editor::protocol::Brush;
use crate::replay::{Node, PlayedTurn, Replay};
use crate::rules::turn::game::Game;
use crate::rules::{Cell, Position, Side, Terrain};
use crate::scenario::Address;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print;
use crate::words::{Message, msg};

/// The game's last turn, if it has such a table or nothing at all yet.
fn open_turn<'a>(replay: &'a Replay) -> Option<Node<'a>> {
    let last = replay.main_line().last();
    let is_empty = last.played.is_some_and(|played| played.is_blank() && played.record.strike.kills.is_empty());
    (has_table(last) || is_empty).then_some(last)
}

fn has_table(node: Node) -> bool {
    node.played.is_some_and(|played| played.slot.turn.reach.is_some())
}

/// A game goes on from the table that was seen, even if the moves that led there are not known.
pub fn add_turn(draft: &mut Draft, last: Node) -> Result<Written, Message> {
    let (turn, shift) = tree::insert_after(draft, last, None)?;
    if last.played.is_some_and(PlayedTurn::awaits_moves)
        && let Some(seen) = last.table_after()
        && seen != last.left().position
    {
        draft.set(&key_of(turn, &["position"]), print::armies(&seen))?;
    }
    Ok((turn, shift))
}

/// Gives the open turn, or else a new one, a table on which nothing has moved.
pub fn begin(draft: &mut Draft, replay: &Replay) -> Result<Written, Message> {
    let Some(open) = open_turn(replay) else {
        let last = replay.main_line().last();
        let (turn, shift) = tree::insert_after(draft, last, None)?;
        draft.set(&key_of(turn, &["reach"]), print::armies(&last.left().position))?;
        return Ok((turn, shift));
    };
    if !has_table(open) {
        draft.set(&key_of(open.address(), &["reach"]), print::armies(&open.start().position))?;
    }
    Ok((open.address(), Shift::None))
}

/// Puts what a photo shows in the place of the table that is `shown`, or else of the one that `begin` would give.
pub fn replace(draft: &mut Draft, replay: &Replay, shown: Address, photo: &Position) -> Result<Written, Message> {
    let last = replay.main_line().last();
    let node = replay.find(shown).filter(|&node| has_table(node)).or(open_turn(replay));
    let start = node.map_or_else(|| last.left(), Node::start);
    let (turn, shift) = match node {
        Some(node) => {
            choose_side(draft, node, photo)?;
            (node.address(), Shift::None)
        }
        None => tree::insert_after(draft, last, mover(&start, photo))?,
    };
    let mut table = photo.clone();
    // `fragment: false` says of every table that it has all the pieces, so those out of sight are drawn too.
    if replay.script().is_said_to_be_whole {
        for (cell, colour) in start.position.pieces().filter(|&(cell, _)| photo.is_unseen(cell)) {
            table.put(cell, colour);
        }
        table = table.with_fragment(false, None);
    }
    tables::draw(draft, &key_of(turn, &["reach"]), &start.position, &table)?;
    Ok((turn, shift))
}

/// Only the side that moves can have pieces on new cells; but a slip or a foul may give the other one a few.
fn mover(start: &Game, after: &Position) -> Option<Side> {
    let is_new = |&cell: &Cell| start.position.at(cell) != after.at(cell) && !start.position.is_unseen(cell);
    let arrivals = |side: Side| after.pieces_of(side).filter(is_new).count();
    Side::ALL.into_iter().find(|&side| arrivals(side) > arrivals(side.enemy()) && start.may_move(side).is_ok())
}

/// A turn in which nothing has been done yet goes to the side that the table shows to have moved.
fn choose_side(draft: &mut Draft, node: Node, after: &Position) -> Result<(), Message> {
    match (node.played, mover(&node.start(), after)) {
        (Some(played), Some(side)) if played.is_blank() && played.slot.side != side => {
            draft.set(&key_of(node.address(), &["side"]), side.id().into())
        }
        _ => Ok(()),
    }
}

pub fn paint(draft: &mut Draft, node: Node, cells: &[Cell], brush: Brush) -> Result<(), Message> {
    let board = node.replay.script().position.board();
    let played = node.played.ok_or_else(|| msg!("editor-needs-turn"))?;
    let old = played.slot.turn.reach.as_ref().ok_or_else(|| msg!("editor-no-such-item"))?.on(board);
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
    choose_side(draft, node, &new)?;
    tables::write_reach(draft, node.address(), &old, &new)
}
