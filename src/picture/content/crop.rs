//! Which part of the board a picture shows.

use super::board_view::BoardView;
use super::sign::Sign;
use crate::picture::style::look::Look;
use crate::rules::turn::contour::{self, Contour};
use crate::rules::{Board, Cell, Position, Range, Side};
use crate::scenario::{Crop, Mark, MarkKind};

const MARGIN: u8 = 1;
/// An edge this close to the margin is worth showing: it tells the reader where on the board this is.
const NEAR_EDGE: u8 = 2;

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

/// A castle is shown whole.
fn castles(view: &BoardView) -> Vec<Cell> {
    let is_struck = |castle: &Range| {
        view.signs.iter().any(|sign| matches!(sign, Sign::Struck(kill) if castle.contains(kill.victim)))
    };
    Side::ALL
        .into_iter()
        .filter_map(|side| view.position.board().castle(side))
        .filter(is_struck)
        .flat_map(Range::cells)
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

fn widen(action: Range, board: &Board) -> Range {
    let low = |at: u8| if at <= MARGIN + NEAR_EDGE { 0 } else { at - MARGIN };
    let high = |at: u8, size: u8| if at + MARGIN + NEAR_EDGE >= size - 1 { size - 1 } else { at + MARGIN };
    Range::between(
        Cell::new(low(action.low.col), low(action.low.row)),
        Cell::new(high(action.high.col, board.cols()), high(action.high.row, board.rows())),
    )
}

/// Windows of one size, each holding one of `actions`. A window stays where it is for as long as it can.
pub fn following(actions: &[Range], board: &Board) -> Vec<Range> {
    const LEAST_SIDE: usize = 10;
    let side = |length: fn(Range) -> usize| {
        actions.iter().copied().map(length).fold(LEAST_SIDE, usize::max).min(length(board.range())) as u8
    };
    let (cols, rows) = (side(Range::cols), side(Range::rows));
    let start = |low: u8, high: u8, side: u8, whole: u8| {
        (low.midpoint(high + 1).saturating_sub(side / 2)).clamp((high + 1).saturating_sub(side), low).min(whole - side)
    };
    let window = |last: &mut Option<Range>, &Range { low, high }: &Range| {
        if !last.is_some_and(|last| last.contains(low) && last.contains(high)) {
            let corner =
                Cell::new(start(low.col, high.col, cols, board.cols()), start(low.row, high.row, rows, board.rows()));
            *last = Some(Range::between(corner, Cell::new(corner.col + cols - 1, corner.row + rows - 1)));
        }
        *last
    };
    actions.iter().scan(None, window).collect()
}
