//! Puts right a turn whose moves were written down.

use super::strike::Claims;
use super::undoing::{Redress, Undone};
use crate::analysis::plan::start::TurnStart;
use crate::rules::kills::work::Work;
use crate::rules::turn::moves::{FailedMove, Move, Mover, Walk};
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::{Choice, Striker};
use crate::rules::{Cell, Judge, Position, Violation};

pub fn redress(from: TurnStart, orders: &Orders, budget: usize, judge: &Judge) -> Redress {
    let mut redress = Redress::default();
    let mut as_played = from.position.clone();
    let sound = blame_moves(from, orders, budget, &mut as_played, &mut redress);

    // A sound move is undone too, if it needed one that was not.
    let mut position = from.position.clone();
    let mut mover = Mover { position: &mut position, side: from.side, budget, spent: 0 };
    let mut moves = Vec::new();
    for wanted in sound {
        match mover.play(wanted) {
            Ok(walks) => moves.push(walks),
            Err(_) => undo(&mut redress, wanted.ends()),
        }
    }
    let Orders { rams, remove, .. } = orders;
    Claims { from, moves, budget, position: &position, rams: rams.as_ref(), remove, judge }.sort_into(&mut redress);

    if *remove == Choice::All && as_played != position {
        let striker = Striker { at_start: from.position, position: &as_played, side: from.side, judge };
        let taken = striker.strike(rams.as_ref(), remove, &mut Work::default()).map(|strike| strike.removed());
        let lawful = redress.lawful();
        redress.returned.extend(taken.unwrap_or_default().into_iter().filter(|cell| !lawful.contains(cell)));
        redress.returned.sort();
        redress.returned.dedup();
    }
    redress
}

/// Makes the moves on `position` as the player did, faults and all, so that each is judged on the table that it met.
/// Gives those that break no rule.
fn blame_moves<'a>(
    from: TurnStart,
    orders: &'a Orders,
    budget: usize,
    position: &mut Position,
    redress: &mut Redress,
) -> Vec<&'a Move> {
    let mut mover = Mover { position, side: from.side, budget: usize::MAX, spent: 0 };
    let mut sound = Vec::new();
    let mut made: Vec<Vec<Walk>> = Vec::new();
    for wanted in &orders.moves {
        match mover.play(wanted) {
            Ok(walks) => {
                if mover.spent <= budget {
                    sound.push(wanted);
                } else {
                    for walk in &walks {
                        redress.blame(walk.start(), Violation::Budget { budget, needed: mover.spent });
                        undo(redress, Some((walk.start(), walk.end())));
                    }
                }
                made.push(walks);
            }
            Err(failed) => {
                redress.blame(offender(wanted, &failed), failed.violation);
                let Some((origin, place)) = wanted.ends().filter(|&(origin, _)| mover.position.at(origin).is_some())
                else {
                    continue;
                };
                undo(redress, Some((origin, place)));
                if mover.position.is_free(place) {
                    mover.position.shift(origin, place);
                }
            }
        }
    }
    if mover.spent > budget {
        redress.overspent = made;
    }
    sound
}

/// A piece that has made several such moves goes back the whole way.
fn undo(redress: &mut Redress, ends: Option<(Cell, Cell)>) {
    let Some((origin, place)) = ends else { return };
    match redress.undone.iter_mut().find(|earlier| earlier.place == origin) {
        Some(earlier) => earlier.place = place,
        None => redress.undone.push(Undone { origin, place }),
    }
}

fn offender(wanted: &Move, failed: &FailedMove) -> Cell {
    match *wanted {
        Move::Legs(ref corners) => corners[0],
        Move::Route { from, .. } => from,
        Move::March { range, .. } => failed.attempt.last().map_or(range.low, Walk::start),
    }
}
