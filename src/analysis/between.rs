//! Plays a turn of which the table afterwards is known: as it is recorded, or else by any moves that lead there.

use super::advice::sight;
use super::plan::budget::WorkBudget;
use super::plan::proposal::NoPlan;
use super::plan::search::reach::ReachSearch;
use super::plan::start::TurnStart;
use super::plan::walking::misplaced::Misplaced;
use crate::replay::course::Slot;
use crate::rules::kills::work::Work;
use crate::rules::table::route::Distances;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::record::{Orders, Phase, TurnRecord};
use crate::rules::turn::violation::Obstacle;
use crate::rules::{Cell, Game, Judge, Position, Violation};

/// The `TurnFinder` of every replay. Each turn has the same work to itself, so that it goes alike whoever asks.
pub fn find(game: &Game, slot: &Slot, table: &Position, judge: &Judge) -> Option<TurnRecord> {
    let from = TurnStart { position: &game.position, side: slot.side, readings: judge.readings() };
    let mut search = ReachSearch::new(WorkBudget::default().for_reach());
    TurnBetween { from, orders: &slot.turn.orders, table, judge }.play(
        &mut game.clone(),
        &mut search,
        &mut Work::default(),
    )
}

pub struct TurnBetween<'a> {
    pub from: TurnStart<'a>,
    /// What was recorded of the turn, which may be no more than its roll.
    pub orders: &'a Orders,
    pub table: &'a Position,
    pub judge: &'a Judge,
}

impl TurnBetween<'_> {
    /// `game` stands at the turn's start. It ends in the table, legal or not, unless a recorded move is at fault.
    /// None if a search gives up.
    pub fn play(&self, game: &mut Game, search: &mut ReachSearch, work: &mut Work) -> Option<TurnRecord> {
        let Self { from, orders, table, judge } = *self;
        let mut as_recorded = game.clone();
        let recorded = as_recorded.play(from.side, orders, judge, work).ok()?;
        let needs_no_search = match &recorded.foul {
            Some(foul) => matches!(foul.phase, Phase::Start | Phase::Move(_)),
            None => as_recorded.position == *table,
        };
        if needs_no_search {
            *game = as_recorded;
            return Some(recorded);
        }

        let budget = recorded.budget;
        // The moves that lead up to the foul, if any are known.
        let mut moves = Vec::new();
        let violation = match sight::preferring_window(from, budget, |start| search.turn_to(start, table, judge)) {
            Ok(found) if found.steps() <= budget => {
                return game.play(from.side, &Orders { roll: orders.roll, ..found.orders }, judge, work).ok();
            }
            Ok(found) => {
                moves = found.record.moves;
                proven_too_far(found.at_least, budget)?
            }
            Err(NoPlan::Impossible(violation)) => violation,
            Err(NoPlan::Unexplained(violation, plan)) => {
                if let Some(walked) = plan.and_then(|plan| from.walk(&plan)) {
                    moves = walked.record.moves;
                }
                violation
            }
            Err(NoPlan::WalledOff(cell)) => Violation::FreeCell { cell, obstacle: Obstacle::NoRoute },
            Err(NoPlan::Jammed) => Violation::Jammed { cell: self.first_new_place()? },
            Err(why) => proven_too_far(why.at_least()?, budget)?,
        };
        let mut attempt = Vec::new();
        if moves.is_empty() {
            attempt.extend(violation.cell().and_then(|cell| origin(from.position, table, cell)));
        }
        game.position = table.clone();
        game.last_side = Some(from.side);
        Some(TurnRecord { moves, ..TurnRecord::between_tables(from.side, budget, violation, attempt) })
    }

    fn first_new_place(&self) -> Option<Cell> {
        let colours = self.from.side.colours().into_iter();
        colours.flat_map(|colour| Misplaced::of(colour, self.from.position, self.table).places).min()
    }
}

/// Where the piece that is on `cell` in `table` most likely came from: a cell from which no other new place can be
/// reached, or else the nearest that its colour has left.
pub fn origin(start: &Position, table: &Position, cell: Cell) -> Option<Walk> {
    let colour = table.at(cell).filter(|&colour| start.at(cell) != Some(colour))?;
    let Misplaced { pieces, places } = Misplaced::of(colour, start, table);
    let other_places = places.into_iter().filter(|&place| place != cell);
    let ways = Distances::everywhere(start.board(), other_places, |cell| start.is_passable(cell, colour.side()));
    let likeliest = pieces.into_iter().min_by_key(|&piece| (ways.to(piece).is_some(), piece.distance(cell)))?;
    Some(Walk { colour, cells: vec![likeliest] })
}

/// None if a turn within the budget has not been ruled out.
pub fn proven_too_far(at_least: usize, budget: usize) -> Option<Violation> {
    (at_least > budget).then_some(Violation::TooFar { budget, at_least })
}
