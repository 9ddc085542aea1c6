//! A diagram at a1 that names no board may be a small board, or the corner of a real table.
//!
//! The engine plays on the small board. Here the same turn is looked at as a window on the table, so that whatever
//! rests on the diagram's top or right edge is noticed.

use std::borrow::Cow;
use std::sync::Arc;

use super::doubts::{Doubt, Unseen};
use super::{crossing, turn};
use crate::rules::table::board::PastEdge;
use crate::rules::turn::moves::Mover;
use crate::rules::turn::record::{Orders, Phase, TurnRecord};
use crate::rules::{Board, Judge, Position, Side, Terrain};

/// As a window on the table, if its board may go on.
pub fn on_table(position: &Position) -> Cow<'_, Position> {
    match position.board().past_edge() {
        PastEdge::Nothing => Cow::Borrowed(position),
        _ => Cow::Owned(position.as_corner_of(Arc::new(table_around(position.board())))),
    }
}

/// The standard board, with the diagram's own terrain in its corner.
fn table_around(drawn: &Board) -> Board {
    let standard = Board::standard();
    let mut table = Board::plain(drawn.cols().max(standard.cols()), drawn.rows().max(standard.rows()));
    for side in Side::ALL {
        let usual = standard.castle(side).filter(|castle| !drawn.contains(castle.low));
        if let Some(castle) = drawn.castle(side).or(usual) {
            table.set_castle(side, castle);
        }
    }
    for cell in drawn.range().cells() {
        if drawn.terrain(cell) == Some(Terrain::Village) {
            table.set_village(cell);
        }
    }
    table
}

/// What [`turn::of_turn`] finds, and what lies past such edges too.
pub fn of_ruling(
    start: &Position,
    orders: &Orders,
    record: &TurnRecord,
    photo: Option<&Position>,
    judge: &Judge,
) -> Unseen {
    let Cow::Owned(table) = on_table(start) else { return turn::of_turn(start, orders, record, photo, judge) };
    let photo = photo.map(on_table);
    let mut unseen = turn::of_turn(&table, orders, record, photo.as_deref(), judge);
    add_way_round(&mut unseen, start.board(), &table, orders, record);
    if record.victory.as_ref().is_some_and(|victory| victory.siege.is_none()) {
        // A narrow part of the table may show both castles, and yet not every piece.
        unseen.add(Doubt::Survivors, &table, crossing::rim(&table, record.side.enemy()));
    } else if record.strike.kills.len() == start.pieces_of(record.side.enemy()).count() {
        // Pairs in sight kill every enemy that was drawn, and they may do so on any table.
        unseen.dismiss(Doubt::Edge);
    }
    unseen.seen_from(start.board())
}

/// Plays the moves on the table, up to one that failed on the board that was `drawn`.
fn add_way_round(unseen: &mut Unseen, drawn: &Board, table: &Position, orders: &Orders, record: &TurnRecord) {
    let Some(Phase::Move(failed)) = record.foul.as_ref().map(|foul| foul.phase) else { return };
    let mut mover = Mover { position: &mut table.clone(), side: record.side, budget: usize::MAX, spent: 0 };
    let mut walks = Vec::new();
    let mut fails_on_table = false;
    for wanted in &orders.moves[..=failed] {
        match mover.play(wanted) {
            Ok(walked) => walks.extend(walked),
            Err(failure) => {
                fails_on_table = true;
                walks.extend(failure.attempt);
            }
        }
    }
    // Where the moves fail on the table too, only the reason is in doubt.
    let doubt = if fails_on_table || mover.spent > record.budget { Doubt::Route } else { Doubt::WayPastEdge };
    unseen.add(doubt, table, walks.into_iter().flat_map(|walk| walk.cells).filter(|&cell| !drawn.contains(cell)));
}
