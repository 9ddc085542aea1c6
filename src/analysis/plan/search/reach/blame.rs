//! The one piece at fault, where no legal turn joins two positions.

use super::breach::{DrawnBack, EndOfMoves};
use super::rewind::UnknownTurn;
use crate::analysis::plan::walking::misplaced::Misplaced;
use crate::rules::turn::ram::{Ram, RamJudge};
use crate::rules::turn::strike::StrikeError;
use crate::rules::turn::violation::Obstacle;
use crate::rules::{Cell, Position, Side, Violation};

/// A shorter line was hardly meant for a Ram: its head has just stepped on an enemy.
pub const SHORTEST_ATTEMPT: usize = 5;

pub struct Blame {
    pub violation: Violation,
    /// Where the moves ended, if that can be told.
    pub end_of_moves: Option<Position>,
}

/// What no turn of `side` can do, whatever its moves.
pub fn of_armies(start: &Position, after: &Position, side: Side) -> Option<Violation> {
    for (cell, _) in after.pieces() {
        if let Some(terrain) = start.board().terrain(cell) {
            return Some(Violation::FreeCell { cell, obstacle: Obstacle::Terrain(terrain) });
        }
    }
    for (cell, colour) in after.pieces() {
        if colour.side() != side && start.at(cell) != Some(colour) {
            return Some(Violation::EnemyMoved { cell, colour });
        }
    }
    for colour in side.colours() {
        let count_before = start.army(colour).count();
        let count_after = after.army(colour).count();
        if count_before != count_after {
            let Misplaced { pieces, places } = Misplaced::of(colour, start, after);
            // The piece can be named only if nothing else of its colour has changed.
            let cell = match (&pieces[..], &places[..]) {
                ([cell], []) | ([], [cell]) => Some(*cell),
                _ => None,
            };
            return Some(Violation::ArmyChanged { colour, before: count_before, after: count_after, cell });
        }
    }
    None
}

/// Draws back the likeliest Ram from each breach, legal or not. Where there is none, a piece has stepped on an enemy.
pub fn likeliest_ending(turn: &UnknownTurn) -> Result<EndOfMoves, Violation> {
    let mut ending = turn.before_removal();
    while let Some(breach) = ending.first_breach(turn.from, &turn.removed) {
        let Some(likeliest) = likeliest_ram(turn, &ending, breach) else {
            let obstacle = turn.from.position.at(breach).map_or(Obstacle::NoRoute, Obstacle::Piece);
            return Err(Violation::FreeCell { cell: breach, obstacle });
        };
        ending = likeliest.ending;
    }
    Ok(ending)
}

/// Lets the rules object to the likeliest ending. None if the search for kills gives up.
pub fn of_strike(turn: &UnknownTurn) -> Option<Blame> {
    let ending = match likeliest_ending(turn) {
        Ok(ending) => ending,
        Err(violation) => return Some(Blame { violation, end_of_moves: None }),
    };
    let violation = match turn.strike(&ending) {
        Ok(strike) => {
            let mut end = ending.position.clone();
            strike.apply(&mut end);
            strike.rams.iter().find_map(|ram| wrong_advance(ram, &end, turn.after))?
        }
        Err(StrikeError::Illegal(violation, _)) => violation,
        Err(StrikeError::Undecided) => return None,
    };
    Some(Blame { violation, end_of_moves: Some(ending.position) })
}

/// Likeliest is a legal Ram of just the pieces that went, then any legal Ram, and then the longest line.
fn likeliest_ram(turn: &UnknownTurn, ending: &EndOfMoves, breach: Cell) -> Option<DrawnBack> {
    let from = turn.from;
    let attempts = ending.drawn_back_from(from, breach).into_iter().filter(|guess| guess.length >= SHORTEST_ATTEMPT);
    attempts.max_by_key(|guess| {
        let ram = RamJudge::new(from.position, &guess.ending.position, from.side, turn.judge).check(guess.aim);
        let is_exact = ram.as_ref().is_ok_and(|ram| ram.body.len() == guess.length);
        (is_exact, ram.is_ok(), guess.length)
    })
}

/// The first cell along a Ram, from the front, on which the `table` differs from the `end` that the rules give.
pub fn wrong_advance(ram: &Ram, end: &Position, table: &Position) -> Option<Violation> {
    let aim = ram.aim;
    let ahead: Vec<Cell> = end.board().ray(aim.head, aim.direction).take(ram.pierced.len() + 1).collect();
    let cell = ahead.iter().rev().chain(&ram.body).copied().find(|&cell| end.at(cell) != table.at(cell))?;
    Some(Violation::RamAdvance { aim, body: ram.body_after(ram.entered.len()), cell })
}
