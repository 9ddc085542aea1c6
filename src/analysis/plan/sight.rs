//! Plans in a window: keeping them inside it, and naming the unseen cells that they rest on.

use std::borrow::Cow;
use std::sync::Arc;

use super::advice::{Proposal, Purpose, TurnStart};
use super::kill;
use super::occupy::NoPlan;
use super::reach::rewind::{self, Memory};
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
                unseen::of_ruling(position, &turn.record.orders(None), &turn.record, Some(&turn.end), &judge);
            if matches!(purpose, Purpose::Defend) && turn.record.victory.is_none() {
                let end = unseen::on_table(&turn.end);
                let (cells, rim) = (contour::unseen(&end, side), unseen::rim(&end, side.enemy()));
                let nearest = Vec::from_iter(cells.iter().copied().filter(|cell| rim.contains(cell)));
                unseen.add(Doubt::Contour(side), &end, if nearest.is_empty() { cells } else { nearest });
            }
            add_shortcut(&mut unseen, from, purpose, turn);
            return unseen.seen_from(position.board());
        }
        (Err(NoPlan::Taken(_)), _) => None,
        (Err(NoPlan::Impossible(violation) | NoPlan::Unexplained(violation, _)), _) => Some(violation.clone()),
        (_, Purpose::Reach(_)) => Some(Violation::TooFar { budget, at_least: 0 }),
        _ => {
            let (mut unseen, table) = (Unseen::default(), unseen::on_table(position));
            unseen.add(Doubt::Friends, &table, unseen::rim(&table, side));
            return unseen.seen_from(position.board());
        }
    };
    let (Some(violation), Purpose::Reach(photo)) = (violation, purpose) else { return Unseen::default() };
    let foul = Some(Foul { violation, phase: Phase::Reach, attempt: Vec::new() });
    let record =
        TurnRecord { side, is_pass: false, budget, moves: Vec::new(), strike: Strike::default(), victory: None, foul };
    unseen::of_ruling(position, &record.orders(None), &record, Some(photo), &judge)
}

/// That no turn is shorter may hold only because a diagram ends.
fn add_shortcut(unseen: &mut Unseen, from: TurnStart, purpose: &Purpose, found: &Proposal) {
    let Cow::Owned(table) = unseen::on_table(from.position) else { return };
    let on_table = TurnStart { position: &table, ..from };
    let shortest = match purpose {
        Purpose::Occupy(targets) => on_table.occupy(targets),
        Purpose::Kill(victims) => kill::search::named(on_table, victims),
        Purpose::Reach(_) => rewind::reach(on_table, &found.end, &Judge::new(from.readings), &Memory::default()),
        Purpose::Most | Purpose::Defend => return,
    };
    let Some(shorter) = shortest.ok().filter(|turn| turn.record.steps() < found.record.steps()) else { return };
    let cells = shorter.record.walks().flat_map(|walk| walk.cells.iter().copied());
    unseen.add(Doubt::Shortcut, &table, cells.filter(|&cell| !from.position.board().contains(cell)));
}
