//! Plans in a window: keeping them inside it, and naming the unseen cells that they rest on.

use std::borrow::Cow;
use std::sync::Arc;

use super::answer::Purpose;
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::plan::proposal::{NoPlan, Proposal};
use crate::analysis::plan::search::reach::ReachSearch;
use crate::analysis::plan::search::{kill, manning};
use crate::analysis::plan::start::TurnStart;
use crate::analysis::unseen::{self, Doubt, Unseen};
use crate::rules::turn::contour;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Board, Cell, Position, Side, Violation};

/// What `search` finds. If that leaves the window, a turn that does as much inside it is taken instead, as long as it
/// is no longer or stays within `most_steps`.
pub fn preferring_window(
    from: TurnStart,
    most_steps: usize,
    mut search: impl FnMut(TurnStart) -> Result<Proposal, NoPlan>,
) -> Result<Proposal, NoPlan> {
    let unfenced = search(from)?;
    if unfenced.leaves_window()
        && let Ok(inside) = search(TurnStart { position: &fenced(from.position), ..from })
        && let Some(played) = from.play(inside.record.orders(None))
    {
        let is_as_good = played.end.pieces().eq(inside.end.pieces())
            && played.kills() >= unfenced.kills()
            && (played.wins() || !unfenced.wins())
            && played.steps() <= most_steps.max(unfenced.steps());
        if is_as_good {
            return Ok(Proposal { at_least: unfenced.at_least, ..played });
        }
    }
    Ok(unfenced)
}

/// With a village on every unseen cell, so that no piece can go there.
fn fenced(position: &Position) -> Position {
    let mut board = Board::clone(position.board());
    for cell in board.range().cells().filter(|&cell| position.is_unseen(cell)) {
        board.set_village(cell);
    }
    // It is still only a part of the table, so killing all that is in sight wins nothing.
    let is_fragment = true;
    let mut fenced = Position::empty(Arc::new(board)).with_fragment(is_fragment, None);
    for (cell, colour) in position.pieces() {
        fenced.put(cell, colour);
    }
    fenced
}

/// The unseen cells that an advised turn rests on.
pub fn behind_turn(from: TurnStart, purpose: &Purpose, turn: &Proposal, work: WorkBudget) -> Unseen {
    let orders = turn.record.orders(None);
    let mut unseen = unseen::of_ruling(from.position, &orders, &turn.record, Some(&turn.end), &from.judge());
    if matches!(purpose, Purpose::Defend) && !turn.wins() {
        add_contour(&mut unseen, from.side, &turn.end);
    }
    add_shortcut(&mut unseen, from, purpose, turn, work);
    unseen.seen_from(from.position.board())
}

/// The unseen cells that might undo the answer that no turn does it. Without a `failure`, one was found, but too long.
pub fn behind_failure(from: TurnStart, purpose: &Purpose, failure: Option<&NoPlan>, most_steps: usize) -> Unseen {
    let TurnStart { position, side, .. } = from;
    let Purpose::Reach(photo) = purpose else {
        let mut unseen = Unseen::default();
        // More friends could help with anything but a target that is taken.
        if !matches!(failure, Some(NoPlan::Taken(_))) {
            let table = unseen::on_table(position);
            unseen.add(Doubt::Friends, &table, unseen::rim(&table, side));
        }
        return unseen.seen_from(position.board());
    };
    // The doubts are those of a ruling that no legal turn joins the two positions.
    let violation = match failure {
        Some(NoPlan::Impossible(violation) | NoPlan::Unexplained(violation, _)) => violation.clone(),
        _ => Violation::TooFar { budget: most_steps, at_least: 0 },
    };
    let record = TurnRecord::between_tables(side, most_steps, violation, Vec::new());
    unseen::of_ruling(position, &record.orders(None), &record, Some(photo), &from.judge())
}

/// Whether the Contour is closed may rest on many cells. Those at the window's edge are named, if there are any.
fn add_contour(unseen: &mut Unseen, side: Side, end: &Position) {
    let table = unseen::on_table(end);
    let cells = contour::unseen(&table, side);
    let rim = unseen::rim(&table, side.enemy());
    let on_rim: Vec<Cell> = cells.iter().copied().filter(|cell| rim.contains(cell)).collect();
    unseen.add(Doubt::Contour(side), &table, if on_rim.is_empty() { cells } else { on_rim });
}

/// That no turn is shorter may hold only because a diagram ends, so the search is made again on the whole table.
fn add_shortcut(unseen: &mut Unseen, from: TurnStart, purpose: &Purpose, found: &Proposal, work: WorkBudget) {
    let Cow::Owned(table) = unseen::on_table(from.position) else { return };
    let on_table = TurnStart { position: &table, ..from };
    let shortest = match purpose {
        Purpose::Occupy(targets) => manning::occupy(on_table, targets),
        Purpose::Kill { cells } => kill::given(on_table, cells, work.for_given_kills()),
        Purpose::Reach(_) => ReachSearch::new(work.for_reach()).turn_to(on_table, &found.end, &from.judge()),
        Purpose::Most | Purpose::Defend | Purpose::Best { .. } => return,
    };
    if let Ok(shortest) = shortest
        && shortest.steps() < found.steps()
    {
        let cells = shortest.record.walks().flat_map(|walk| walk.cells.iter().copied());
        unseen.add(Doubt::Shortcut, &table, cells.filter(|&cell| !from.position.board().contains(cell)));
    }
}
