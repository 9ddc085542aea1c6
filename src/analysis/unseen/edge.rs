//! A diagram at a1 that names no board may be a small board, or the corner of a real table.
//!
//! The engine plays on the small board. Here the same turn is looked at as a window on the table, so that whatever rests
//! on the diagram's top or right edge is noticed.

use std::borrow::Cow;
use std::sync::Arc;

use super::{Doubt, Unseen, turn};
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
    let villages = drawn.range().cells().filter(|&cell| drawn.terrain(cell) == Some(Terrain::Village));
    villages.for_each(|cell| table.set_village(cell));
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
    unseen.add_way_round(start.board(), &table, orders, record);
    if record.victory.as_ref().is_some_and(|victory| victory.siege.is_none()) {
        // A narrow part of the table may show both castles, and yet not every piece.
        unseen.add(Doubt::Survivors, &table, super::rim(&table, record.side.enemy()));
    } else if record.strike.kills.len() == start.pieces_of(record.side.enemy()).count() {
        // Pairs in sight kill every enemy that was drawn, and they may do so on any table.
        unseen.cells.remove(&Doubt::Edge);
    }
    unseen.seen_from(start.board())
}

impl Unseen {
    /// Plays the moves on the table, up to one that failed on the board that was `drawn`.
    fn add_way_round(&mut self, drawn: &Board, table: &Position, orders: &Orders, record: &TurnRecord) {
        let Some(Phase::Move(failed)) = record.foul.as_ref().map(|foul| foul.phase) else { return };
        let mut mover = Mover { position: &mut table.clone(), side: record.side, budget: usize::MAX, spent: 0 };
        let mut doubt = Doubt::WayPastEdge;
        let mut walks = Vec::new();
        for wanted in &orders.moves[..=failed] {
            walks.extend(mover.play(wanted).unwrap_or_else(|failure| {
                doubt = Doubt::Route;
                failure.attempt
            }));
        }
        // Where they fail on the table too, only the reason is in doubt.
        let doubt = if mover.spent > record.budget { Doubt::Route } else { doubt };
        self.add(doubt, table, walks.into_iter().flat_map(|walk| walk.cells).filter(|&cell| !drawn.contains(cell)));
    }

    /// For doubts that were found [`on_table`]: keeps those that hold for `drawn`, and notes whether any lies past its edge.
    pub fn seen_from(mut self, drawn: &Board) -> Self {
        if drawn.past_edge() == PastEdge::EmptyCells {
            let is_about_ways = |doubt: &Doubt| {
                matches!(
                    doubt,
                    Doubt::WayPastEdge | Doubt::Shortcut | Doubt::Crossing | Doubt::Friends | Doubt::Contour(_)
                )
            };
            self.cells.retain(|doubt, _| is_about_ways(doubt));
        }
        let is_past_edge = self.cells.values().flatten().any(|&cell| !drawn.contains(cell));
        self.diagram = is_past_edge.then(|| drawn.range());
        self
    }
}
