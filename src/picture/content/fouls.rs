//! The signs of a broken rule. They touch only the side at fault.

use super::sign::{RamSign, RamState, Sign};
use crate::rules::table::route;
use crate::rules::turn::ram;
use crate::rules::turn::record::Foul;
use crate::rules::{Aim, Cell, Position, Side, Violation};

/// Marks the offending step, Ram or removal of `side`.
pub fn signs(foul: &Foul, position: &Position, side: Side) -> Vec<Sign> {
    let violation = &foul.violation;
    if violation.aim().is_some() {
        return of_false_ram(violation, position, side);
    }
    let mut way = foul.attempt.last().map(|walk| walk.cells.clone()).unwrap_or_default();
    let spots = match violation {
        Violation::OrthogonalStep { from, to } => {
            way = vec![*from, *to];
            vec![*to]
        }
        Violation::FreeCell { cell, .. } => {
            way.extend(way.last().is_some_and(|last| last != cell).then_some(*cell));
            vec![*cell]
        }
        Violation::Budget { .. } => way.last().copied().into_iter().collect(),
        Violation::NoOwnPieceIn { range } => vec![range.low, range.high],
        Violation::OneKillEach { contested, .. } => contested.clone(),
        Violation::EnemyMoved { cell, .. } | Violation::Jammed { cell } => {
            way.push(*cell);
            vec![*cell]
        }
        _ => violation.cell().into_iter().collect(),
    };
    let mut signs = Vec::from_iter((way.len() > 1).then(|| Sign::WrongWay(route::corners(&way))));
    for spot in spots {
        // An enemy in the way has done no wrong, so the blame goes to the piece that ran into it.
        let runner = way.first().filter(|&&start| position.holds(spot, side.enemy()) && position.holds(start, side));
        signs.push(on(runner.copied().unwrap_or(spot), position, side));
    }
    signs.extend(overreaching(violation.refused_victims(), position, side).map(Sign::Fault));
    signs
}

/// The sign for a cell that a foul of `side` is about.
pub fn on(cell: Cell, position: &Position, side: Side) -> Sign {
    if position.holds(cell, side.enemy()) { Sign::Stays(cell) } else { Sign::Fault(cell) }
}

/// The attacker that is alone beside one claimed victim, or those that several claims share.
fn overreaching(victims: &[Cell], position: &Position, side: Side) -> impl Iterator<Item = Cell> {
    let is_shared =
        |cell: Cell| victims.iter().filter(|victim| victim.distance(cell) == 1).count() >= victims.len().clamp(1, 2);
    position.pieces_of(side).filter(move |&cell| is_shared(cell))
}

/// A line that was fired as a Ram, and is none.
pub fn of_false_ram(violation: &Violation, position: &Position, side: Side) -> Vec<Sign> {
    let Some(aim) = violation.aim() else { return Vec::new() };
    match violation {
        Violation::RamLength { .. } | Violation::RamDepth { .. } => stopped_ram(position, side, aim),
        _ => Vec::from_iter(line(position, side, aim).into_iter().chain([on(aim.head, position, side)])),
    }
}

/// The line's length and the wall's depth, which between them are the whole reason.
pub fn stopped_ram(position: &Position, side: Side, aim: Aim) -> Vec<Sign> {
    let wall = Sign::Holds(ram::wall(position, side, aim), aim.direction);
    Vec::from_iter(line(position, side, aim).into_iter().chain([wall]))
}

fn line(position: &Position, side: Side, aim: Aim) -> Option<Sign> {
    let body = ram::line(position, side, aim);
    let sign = RamSign { body, direction: aim.direction, wall: Vec::new(), state: RamState::Illegal, is_counted: true };
    (!sign.body.is_empty()).then_some(Sign::Ram(sign))
}
