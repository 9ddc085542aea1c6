//! The board of a ruling: what stands of a turn, what is at fault, and what goes back.

use std::collections::BTreeSet;

use super::board_view::{self, BoardView};
use super::fouls;
use super::sign::{MoveSign, Sign};
use crate::analysis::dispute::{Dispute, FailedSiege, Outcome};
use crate::analysis::redress::{Redress, Undone};
use crate::analysis::remarks;
use crate::replay::Node;
use crate::rules::table::route;
use crate::rules::turn::record::{Foul, Phase, TurnRecord};
use crate::rules::{Cell, Position, Side, Violation};

/// In a fight in which outcomes share more victims than this, those in dispute are marked.
const FEW_SHARED_VICTIMS: usize = 2;

/// The turn at `place` of an outcome.
pub fn view<'a>(dispute: &Dispute, outcome: &Outcome, place: usize) -> BoardView<'a> {
    let start = outcome.start_of(dispute.script, place);
    let Some((slot, record)) = outcome.turns.get(place) else { return BoardView::plain(start) };
    let table = slot.turn.table_after(&start, slot.side);
    let mut view = match (&record.foul, outcome.redress(slot)) {
        (None, _) => lawful(&start, record),
        (Some(foul), Some(redress)) => put_right(&start, table, record, foul, redress),
        // Where it is unknown whether a rule was broken, nothing is marked as the fault.
        (Some(foul), None) => match table.filter(|_| foul.phase == Phase::Reach) {
            Some(table) => as_seen(&start, table),
            None => BoardView::before_strike(&start, &TurnRecord { foul: None, ..TurnRecord::clone(record) }),
        },
    };
    let is_about_steps = outcome.redress(slot).is_some_and(|redress| !redress.overspent.is_empty());
    if slot.turn.is_known_by_tables() && !is_about_steps {
        unnumber_routes(&mut view);
    }
    if let Some(FailedSiege { siege, completing }) = outcome.failed_siege(dispute.script, place) {
        view.signs.extend(board_view::siege_signs(&siege));
        view.signs.extend(completing.into_iter().map(Sign::Lacking));
    }
    if let Some(usual) = dispute.by_default().record_at(place)
        && usual.foul.is_none()
        && record.foul.is_none()
    {
        let own = BTreeSet::from_iter(record.strike.removed());
        let usual = BTreeSet::from_iter(usual.strike.removed());
        if own.intersection(&usual).count() > FEW_SHARED_VICTIMS {
            view.signs.extend(own.symmetric_difference(&usual).copied().map(Sign::Disputed));
        }
    }
    let doubtful: BTreeSet<Cell> = outcome.unsure.cells.iter().map(|&(_, cell)| cell).collect();
    view.signs.retain(|sign| !matches!(sign, Sign::Changed(cell) if doubtful.contains(cell)));
    view.signs.extend(doubtful.into_iter().map(Sign::Unsure));
    board_view::add_unseen(&mut view, &outcome.unseen, &dispute.unseen());
    view
}

/// The table after a turn, with a sign on each cell that differs from the table before it.
pub fn as_seen<'a>(start: &Position, table: Position) -> BoardView<'a> {
    let changed = start.board().range().cells().filter(|&cell| start.at(cell) != table.at(cell));
    BoardView { signs: changed.map(Sign::Changed).collect(), ..BoardView::plain(table) }
}

fn blaming<'a>(mut seen: BoardView<'a>, foul: &Foul, side: Side) -> BoardView<'a> {
    if let Some(blamed) = foul.violation.cell().filter(|&cell| !seen.position.holds(cell, side.enemy())) {
        seen.signs.retain(|sign| *sign != Sign::Changed(blamed));
        seen.signs.push(Sign::Fault(blamed));
    }
    seen
}

/// The table after a turn that has no legal moves to show, with the piece that is surely at fault.
pub fn leap<'a>(node: Node) -> BoardView<'a> {
    let seen = as_seen(&node.start().position, node.end().position);
    match node.record() {
        Some(TurnRecord { foul: Some(foul), side, .. }) if !remarks::is_open(node) => blaming(seen, foul, *side),
        _ => seen,
    }
}

/// Nobody knows the order of moves that were only found, so they are drawn as one.
fn unnumber_routes(view: &mut BoardView) {
    let mut ways = Vec::new();
    for sign in view.signs.extract_if(.., |sign| matches!(sign, Sign::Move(_))) {
        if let Sign::Move(own) = sign {
            ways.extend(own.ways);
        }
    }
    if !ways.is_empty() {
        view.signs.insert(0, Sign::Move(MoveSign::new(1, 1, ways)));
    }
}

fn lawful<'a>(start: &Position, record: &TurnRecord) -> BoardView<'a> {
    if record.strike.removed().is_empty() {
        return BoardView::before_strike(start, record);
    }
    let mut view = BoardView::after_strike(start, record);
    view.signs.splice(..0, board_view::routes(record));
    view
}

fn put_right<'a>(
    start: &Position,
    table: Option<Position>,
    record: &TurnRecord,
    foul: &Foul,
    redress: &Redress,
) -> BoardView<'a> {
    let mut view = match (&redress.rest, table) {
        _ if !redress.overspent.is_empty() => overspent(start, record.budget, redress),
        (Some(rest), _) => what_stands(start, rest, foul, redress),
        (None, Some(table)) if foul.phase == Phase::Reach => blaming(as_seen(start, table), foul, record.side),
        (None, _) => BoardView::before_strike(start, record),
    };
    for &cell in &redress.returned {
        if let Some(colour) = start.at(cell).filter(|&colour| view.position.at(cell).is_none_or(|now| now == colour)) {
            view.position.put(cell, colour);
            view.signs.retain(
                |sign| !matches!(sign, Sign::Changed(own) | Sign::Spared(own) | Sign::Stays(own) if *own == cell),
            );
            view.signs.push(Sign::Back(cell));
        }
    }
    view
}

/// Every move as it was made, so that its steps can be counted. Those past the roll are marked, where their order is known.
fn overspent<'a>(start: &Position, budget: usize, redress: &Redress) -> BoardView<'a> {
    let mut position = start.clone();
    let mut signs = board_view::numbered_routes(&redress.overspent);
    let mut spent = 0;
    for walk in redress.overspent.iter().flatten() {
        position.shift(walk.start(), walk.end());
        let paid = budget.saturating_sub(spent);
        spent += walk.steps();
        if spent > budget && redress.rest.is_some() {
            signs.push(Sign::WrongWay(route::corners(&walk.cells[paid..])));
            signs.push(Sign::Fault(walk.end()));
        }
    }
    BoardView { signs, ..BoardView::plain(position) }
}

/// The table as it should be. A sign of a foul is on what the mover did, and never on a piece that was wronged.
fn what_stands<'a>(start: &Position, rest: &TurnRecord, first: &Foul, redress: &Redress) -> BoardView<'a> {
    let mut view = lawful(start, rest);
    let mut end_of_moves = start.clone();
    rest.apply_moves(&mut end_of_moves);
    let mut signs = Vec::new();
    let is_first_drawn = matches!(first.phase, Phase::Move(_));
    if is_first_drawn {
        signs.extend(fouls::signs(first, &end_of_moves, rest.side));
    }
    for &Undone { origin, place } in redress.undone.iter().skip(usize::from(is_first_drawn)) {
        signs.extend([Sign::WrongWay(vec![origin, place]), fouls::on(place, &view.position, rest.side)]);
    }
    for fault in &redress.faults {
        let is_on_its_piece = matches!(
            fault.violation,
            Violation::ArmyChanged { .. }
                | Violation::RamAdvance { .. }
                | Violation::EnemyMoved { .. }
                | Violation::PairKill { .. }
        );
        if fault.violation.aim().is_some() {
            signs.extend(fouls::of_false_ram(&fault.violation, &end_of_moves, rest.side));
        } else if is_on_its_piece && !redress.returned.contains(&fault.cell) {
            signs.push(fouls::on(fault.cell, &view.position, rest.side));
        }
    }
    for (aim, violation) in &redress.near_rams {
        if matches!(violation, Violation::RamLength { .. } | Violation::RamDepth { .. }) {
            signs.extend(fouls::stopped_ram(&end_of_moves, rest.side, *aim));
        }
    }
    for sign in signs {
        if !view.signs.contains(&sign) {
            view.signs.push(sign);
        }
    }
    view
}
