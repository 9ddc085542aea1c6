//! Which part of the board a picture shows.

use super::board_view::BoardView;
use super::figure::Panel;
use super::sign::{RamState, Sign};
use crate::picture::style::look::Look;
use crate::rules::turn::contour::{self, Contour};
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Board, Cell, Position, Range, Side};
use crate::scenario::{Crop, Mark, MarkKind};

const MARGIN: u8 = 1;
/// An edge this close to the margin is worth showing: it tells the reader where on the board this is.
const NEAR_EDGE: u8 = 2;

/// The columns and rows of a quarrel that needs no further cropping.
const SMALL: (usize, usize) = (9, 13);
const MOST_UNSEEN: usize = 8;

/// `views` is only walked for an automatic crop.
pub fn window<'a>(
    look: &Look,
    board: &Board,
    views: impl Iterator<Item = impl std::borrow::Borrow<BoardView<'a>>>,
) -> Range {
    match look.crop {
        Crop::Whole => board.range(),
        Crop::To(range) => range,
        Crop::Auto | Crop::Follow => {
            let mut pieces = Vec::new();
            let views =
                views.inspect(|view| pieces.extend(corners(view.borrow().position.pieces().map(|(cell, _)| cell))));
            let action = action(look, board, views);
            action.or(Range::around(pieces).map(|range| widen(range, board))).unwrap_or(board.range())
        }
    }
}

/// All signs and marks, with a margin.
pub fn action<'a>(
    look: &Look,
    board: &Board,
    views: impl Iterator<Item = impl std::borrow::Borrow<BoardView<'a>>>,
) -> Option<Range> {
    let mut cells = Vec::new();
    for view in views {
        let view = view.borrow();
        let marked = view.marks.iter().flat_map(|mark| marked_cells(mark, &view.position));
        cells.extend(corners(view.shown_signs(look).flat_map(Sign::cells).chain(castles(view)).chain(marked)));
    }
    Range::around(cells).map(|range| widen(range, board))
}

/// Every piece and mark of a question, and a castle near them. A crop that fitted the `answer` would point to it, so if that needs more room, it gets the whole board.
pub fn question(set_up: &BoardView, answer: &TurnRecord) -> Range {
    let position = &set_up.position;
    let board = position.board();
    let marked = set_up.marks.iter().flat_map(|mark| marked_cells(mark, position));
    let given = Range::around(position.pieces().map(|(cell, _)| cell).chain(marked)).unwrap_or(board.range());
    let is_near =
        |castle: &Range| castle.cells().any(|cell| given.grown(MARGIN + NEAR_EDGE, board.range()).contains(cell));
    let castles = Side::ALL.into_iter().filter_map(|side| board.castle(side)).filter(is_near);
    let window = widen(castles.fold(given, Range::union), board);
    let walked = answer.walks().flat_map(|walk| &walk.cells);
    let mut used = walked.chain(answer.strike.rams.iter().flat_map(|ram| &ram.entered));
    if used.all(|&cell| window.contains(cell)) { window } else { board.range() }
}

/// What rival views of one turn are about: all that happens if that is small, or else just where they differ or are at fault.
pub fn quarrel(views: &[&BoardView]) -> Range {
    let position = &views[0].position;
    let board = position.board();
    let known = position.window().unwrap_or(board.range());
    let around = |is_wanted: &dyn Fn(&Sign) -> bool| {
        let of_view = |view: &&BoardView| {
            // A Contour can rest on cells all over the board.
            let are_few = view.signs.iter().filter(|sign| matches!(sign, Sign::Unseen(_))).count() <= MOST_UNSEEN;
            let signs = view.signs.iter().filter(|sign| match sign {
                Sign::Ram(ram) if ram.state == RamState::Standing => false,
                Sign::Unseen(cell) if !are_few && !known.grown(1, board.range()).contains(*cell) => false,
                _ => is_wanted(sign),
            });
            let castles = if signs.clone().any(Sign::is_of_siege) { castles(view) } else { Vec::new() };
            Vec::from_iter(signs.flat_map(Sign::cells).chain(castles))
        };
        Range::around(views.iter().flat_map(of_view))
    };
    let all = around(&|_| true).or(Range::around(position.pieces().map(|(cell, _)| cell))).unwrap_or(known);
    let in_sight = known.union(all);
    // A small board or window is shown whole, so that the players know it again.
    if known.cols() <= SMALL.0 && known.rows() <= SMALL.1 {
        return in_sight;
    }
    let differs = |sign: &Sign| !matches!(sign, Sign::Move(_)) && views.iter().any(|view| !view.signs.contains(sign));
    let is_fault = |sign: &Sign| {
        matches!(sign, Sign::Fault(_) | Sign::WrongWay(_) | Sign::Unseen(_) | Sign::Lacking(_) | Sign::Struck(_))
            || matches!(sign, Sign::Changed(_) | Sign::Back(_) | Sign::Unsure(_) | Sign::Holds(..) | Sign::Stays(_))
            || matches!(sign, Sign::Ram(ram) if ram.state == RamState::Illegal)
    };
    // A ruling on one board also shows what stands.
    let is_struck = |sign: &Sign| matches!(sign, Sign::Gone(..) | Sign::Pair(_) | Sign::Ram(_));
    let fault_and_strike = || around(&is_fault).and(around(&|sign| is_fault(sign) || is_struck(sign)));
    let core = around(&differs).or_else(fault_and_strike).filter(|_| all.cols() > SMALL.0 || all.rows() > SMALL.1);
    let shown = core.unwrap_or(all);
    shown.grown(if shown.cols() + 4 <= SMALL.0 { 2 } else { 1 }, in_sight)
}

/// Every route, so that the steps can be counted.
pub fn every_step(views: &[&BoardView]) -> Range {
    let board = views[0].position.board().range();
    let cells = views.iter().flat_map(|view| &view.signs).flat_map(Sign::cells);
    Range::around(cells).map_or(board, |all| all.grown(1, board))
}

/// The window with all that happens outside it. None if nothing does, or the whole board is known.
pub fn past_window(panels: &[Panel]) -> Option<Range> {
    let views = Vec::from_iter(panels.iter().map(|panel| &panel.view));
    let window = views.first()?.position.window()?;
    let of_view = |view: &&BoardView| Vec::from_iter(view.signs.iter().flat_map(Sign::cells).chain(castles(view)));
    let all = Range::around(views.iter().flat_map(of_view).chain([window.low, window.high]));
    all.filter(|&all| all != window)
}

/// A castle under siege is shown whole, with all who stand at it.
fn castles(view: &BoardView) -> Vec<Cell> {
    let is_struck = |castle: &Range| {
        view.signs.iter().any(|sign| matches!(sign, Sign::Struck(kill) if castle.contains(kill.victim)))
    };
    Side::ALL
        .into_iter()
        .filter_map(|side| view.position.board().castle(side))
        .filter(is_struck)
        .flat_map(|castle| {
            let besiegers =
                view.position.board().around(castle).into_iter().filter(|&cell| view.position.at(cell).is_some());
            castle.cells().chain(besiegers)
        })
        .collect()
}

fn corners(cells: impl Iterator<Item = Cell>) -> impl Iterator<Item = Cell> {
    Range::around(cells).into_iter().flat_map(|range| [range.low, range.high])
}

pub fn marked_cells(mark: &Mark, position: &Position) -> Vec<Cell> {
    match &mark.kind {
        MarkKind::Circle(ranges) | MarkKind::Cross(ranges) | MarkKind::Area(ranges) => {
            ranges.iter().flat_map(|range| [range.low, range.high]).collect()
        }
        MarkKind::Arrow(cells) => cells.clone(),
        MarkKind::Label(cell, _) => vec![*cell],
        MarkKind::Contour(side) => match contour::trace(position, *side) {
            Contour::Closed(rows) => rows.into_iter().flatten().collect(),
            Contour::Open(way) => way,
        },
    }
}

pub fn widen(action: Range, board: &Board) -> Range {
    let low = |at: u8| if at <= MARGIN + NEAR_EDGE { 0 } else { at - MARGIN };
    let high = |at: u8, size: u8| if at + MARGIN + NEAR_EDGE >= size - 1 { size - 1 } else { at + MARGIN };
    Range::between(
        Cell::new(low(action.low.col), low(action.low.row)),
        Cell::new(high(action.high.col, board.cols()), high(action.high.row, board.rows())),
    )
}
