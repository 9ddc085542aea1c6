//! The one piece at fault, where no legal turn joins two positions.

use super::errands::surplus;
use super::rewind::{drawn_back, ways_into};
use crate::analysis::plan::advice::TurnStart;
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::{Ram, RamJudge};
use crate::rules::turn::strike::{Choice, StrikeError, Striker};
use crate::rules::turn::violation::Obstacle;
use crate::rules::{Cell, Judge, Position, Side, Violation};

/// A shorter line was hardly meant for a Ram: its head has just stepped on an enemy.
const SHORTEST_ATTEMPT: usize = 5;

/// What no turn of `side` can do, whatever its moves.
pub fn of_armies(start: &Position, after: &Position, side: Side) -> Option<Violation> {
    let on_terrain = after.pieces().find_map(|(cell, _)| {
        Some(Violation::FreeCell { cell, obstacle: Obstacle::Terrain(start.board().terrain(cell)?) })
    });
    let moved = after.pieces().find(|&(cell, colour)| colour.side() != side && start.at(cell) != Some(colour));
    let changed = side.colours().into_iter().find_map(|colour| {
        let cell = match (&surplus(start, after, colour)[..], &surplus(after, start, colour)[..]) {
            ([cell], []) | ([], [cell]) => Some(*cell),
            _ => None,
        };
        let [before, after] = [start, after].map(|position| position.army(colour).count());
        (before != after).then_some(Violation::ArmyChanged { colour, before, after, cell })
    });
    on_terrain.or(moved.map(|(cell, colour)| Violation::EnemyMoved { cell, colour })).or(changed)
}

/// Draws back the likeliest Ram from each breach in `ending`, legal or not, and lets the rules object. Also gives the
/// position in which the moves then ended. None if the search for kills gives up.
pub fn of_strike(
    from: TurnStart,
    after: &Position,
    mut ending: Position,
    removed: &[Cell],
    judge: &Judge,
) -> Option<(Violation, Option<Position>)> {
    let (TurnStart { position: at_start, side, .. }, mut rams) = (from, Vec::new());
    while let Some(&breach) = removed.iter().find(|&&cell| ending.holds(cell, side)) {
        let tries = ways_into(from, breach).into_iter().filter_map(|(aim, advance, is_beyond)| {
            let (position, length) = drawn_back(from, &ending, aim, advance).filter(|it| it.1 >= SHORTEST_ATTEMPT)?;
            let ram = RamJudge::new(at_start, &position, side, judge).check(aim);
            Some((
                (ram.as_ref().is_ok_and(|ram| ram.body.len() == length), ram.is_ok(), length),
                aim,
                is_beyond,
                position,
            ))
        });
        let Some((_, aim, is_beyond, position)) = tries.max_by_key(|it| it.0) else {
            return Some((Violation::FreeCell { cell: breach, obstacle: Obstacle::Piece(at_start.at(breach)?) }, None));
        };
        rams.insert(if is_beyond { 0 } else { rams.len() }, aim);
        ending = position;
    }
    let striker = Striker { at_start, position: &ending, side, judge };
    let strike =
        match striker.strike(Some(&Choice::Listed(rams)), &Choice::Listed(removed.to_vec()), &mut Work::default()) {
            Ok(strike) => strike,
            Err(StrikeError::Illegal(violation, _)) => return Some((violation, Some(ending))),
            Err(StrikeError::Undecided) => return None,
        };
    let mut end = ending.clone();
    strike.apply(&mut end);
    let misplaced = |ram: &Ram| {
        let (board, aim) = (end.board(), ram.aim);
        let ahead: Vec<Cell> = board.ray(aim.head, aim.direction).take(ram.pierced.len() + 1).collect();
        let cell = ahead.iter().rev().chain(&ram.body).copied().find(|&cell| end.at(cell) != after.at(cell))?;
        Some(Violation::RamAdvance { aim, body: ram.body_after(ram.entered.len()), cell })
    };
    Some((strike.rams.iter().find_map(misplaced)?, Some(ending)))
}
