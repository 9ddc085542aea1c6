//! Plans in a window: keeping them inside it, and naming the unseen cells that they rest on.

use std::sync::Arc;

use super::advice::{Proposal, Purpose, TurnStart};
use super::occupy::NoPlan;
use crate::analysis::unseen::{self, Doubt, Unseen};
use crate::rules::turn::contour;
use crate::rules::turn::record::{Foul, Phase, TurnRecord};
use crate::rules::turn::strike::Strike;
use crate::rules::{Board, Judge, Position, Violation};

pub fn leaves_window(turn: &Proposal) -> bool {
    turn.record.walks().flat_map(|walk| &walk.cells).any(|&cell| turn.end.is_unseen(cell))
}

/// What `search` finds; but if that leaves the window, a turn that does as much inside it, as long as the budget pays.
pub fn preferring(
    from: TurnStart,
    budget: usize,
    search: impl Fn(TurnStart) -> Result<Proposal, NoPlan>,
) -> Result<Proposal, NoPlan> {
    let open = search(from)?;
    if !leaves_window(&open) {
        return Ok(open);
    }
    let inside = search(TurnStart { position: &fenced(from.position), ..from }).ok().and_then(|inside| {
        let played = from.play(inside.record.orders(None))?;
        let kills = |turn: &Proposal| turn.record.strike.removed().len();
        let is_as_good = played.end.pieces().eq(inside.end.pieces())
            && kills(&played) >= kills(&open)
            && played.record.victory.is_some() >= open.record.victory.is_some()
            && played.record.steps() <= budget.max(open.record.steps());
        is_as_good.then_some(Proposal { at_least: open.at_least, ..played })
    });
    Ok(inside.unwrap_or(open))
}

/// With a village on every unseen cell.
fn fenced(position: &Position) -> Position {
    let mut board = Board::clone(position.board());
    board.range().cells().filter(|&cell| position.is_unseen(cell)).for_each(|cell| board.set_village(cell));
    let mut fenced = Position::empty(Arc::new(board)).with_fragment(true, None);
    position.pieces().for_each(|(cell, colour)| fenced.put(cell, colour));
    fenced
}

pub fn rested_on(from: TurnStart, purpose: &Purpose, found: &Result<Proposal, NoPlan>, budget: usize) -> Unseen {
    let (TurnStart { position, side, .. }, judge) = (from, Judge::new(from.readings));
    let violation = match (found, purpose) {
        (Ok(turn), _) if turn.record.steps() <= budget => {
            let mut unseen =
                unseen::of_turn(position, &turn.record.orders(None), &turn.record, Some(&turn.end), &judge);
            if matches!(purpose, Purpose::Defend) && turn.record.victory.is_none() {
                let (cells, rim) = (contour::unseen(&turn.end, side), unseen::rim(&turn.end, side.enemy()));
                let nearest = Vec::from_iter(cells.iter().copied().filter(|cell| rim.contains(cell)));
                unseen.add(Doubt::Contour(side), &turn.end, if nearest.is_empty() { cells } else { nearest });
            }
            return unseen;
        }
        (Err(NoPlan::Taken(_)), _) => None,
        (Err(NoPlan::Impossible(violation) | NoPlan::Unexplained(violation, _)), _) => Some(violation.clone()),
        (_, Purpose::Reach(_)) => Some(Violation::TooFar { budget, at_least: 0 }),
        _ => {
            let mut unseen = Unseen::default();
            unseen.add(Doubt::Friends, position, unseen::rim(position, side));
            return unseen;
        }
    };
    let (Some(violation), Purpose::Reach(photo)) = (violation, purpose) else { return Unseen::default() };
    let foul = Some(Foul { violation, phase: Phase::Reach, attempt: Vec::new() });
    let record =
        TurnRecord { side, is_pass: false, budget, moves: Vec::new(), strike: Strike::default(), victory: None, foul };
    unseen::of_turn(position, &record.orders(None), &record, Some(photo), &judge)
}
