//! Plays a turn of which the table afterwards is known: as it is recorded, or else by any moves that lead there.

use super::plan::advice::TurnStart;
use super::plan::occupy::NoPlan;
use super::plan::{self, Memory, surplus};
use crate::rules::kills::work::Work;
use crate::rules::table::route::Distances;
use crate::rules::turn::moves::Walk;
use crate::rules::turn::record::{Foul, Orders, Phase, TurnRecord};
use crate::rules::turn::strike::{Choice, Strike};
use crate::rules::turn::violation::Obstacle;
use crate::rules::{Cell, Game, Judge, Position, Violation};

/// `from` is where `game` stands. None if a search gives up. The game ends in `table`, legal or not, unless a recorded
/// move is at fault.
pub fn play(
    game: &mut Game,
    from: TurnStart,
    (orders, table): (&Orders, &Position),
    judge: &Judge,
    (work, memory): (&mut Work, &Memory),
) -> Option<TurnRecord> {
    let mut played = game.clone();
    let recorded = played.play(from.side, orders, judge, work).ok()?;
    let is_final = |foul: &Foul| matches!(foul.phase, Phase::Start | Phase::Move(_));
    if recorded.foul.as_ref().map_or(played.position == *table, is_final) {
        *game = played;
        return Some(recorded);
    }
    let budget = recorded.budget;
    let too_far = |at_least| (at_least > budget).then_some(Violation::TooFar { budget, at_least });
    let (violation, moves) = match plan::reach(from, table, budget, judge, memory) {
        Ok(found) if found.record.steps() <= budget => {
            return game.play(from.side, &Orders { roll: orders.roll, ..found.orders }, judge, work).ok();
        }
        Ok(found) => (too_far(found.at_least)?, found.record.moves),
        Err(NoPlan::Impossible(violation)) => (violation, Vec::new()),
        Err(NoPlan::Unexplained(violation, moves)) => {
            let walked = moves.and_then(|moves| from.strike(&moves, Vec::new(), Choice::Listed(Vec::new())));
            (violation, walked.map(|walked| walked.record.moves).unwrap_or_default())
        }
        Err(NoPlan::WalledOff(cell)) => (Violation::FreeCell { cell, obstacle: Obstacle::NoRoute }, Vec::new()),
        Err(NoPlan::Jammed) => {
            let cell =
                from.side.colours().into_iter().flat_map(|colour| surplus(table, from.position, colour)).min()?;
            (Violation::Jammed { cell }, Vec::new())
        }
        Err(why) => (too_far(why.at_least()?)?, Vec::new()),
    };
    let attempt = Vec::from_iter(
        violation.cell().filter(|_| moves.is_empty()).and_then(|cell| origin(from.position, table, cell)),
    );
    (game.position, game.last_side) = (table.clone(), Some(from.side));
    let foul = Some(Foul { violation, phase: Phase::Reach, attempt });
    Some(TurnRecord { is_pass: false, moves, strike: Strike::default(), victory: None, foul, ..recorded })
}

/// Where the piece that is on `cell` afterwards most likely came from: a cell from which no other new place can be
/// reached, or else the nearest that its colour has left.
fn origin(start: &Position, table: &Position, cell: Cell) -> Option<Walk> {
    let colour = table.at(cell).filter(|&colour| start.at(cell) != Some(colour))?;
    let others = surplus(table, start, colour).into_iter().filter(|&other| other != cell);
    let ways = Distances::everywhere(start.board(), others, |cell| start.is_passable(cell, colour.side()));
    let likeliest = |&from: &Cell| (ways.to(from).is_some(), from.distance(cell));
    Some(Walk { colour, cells: vec![surplus(start, table, colour).into_iter().min_by_key(likeliest)?] })
}
