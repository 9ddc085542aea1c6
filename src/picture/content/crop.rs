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
        Crop::Auto => {
            let (mut action, mut pieces) = (Vec::new(), Vec::new());
            for view in views {
                let view = view.borrow();
                let marked = view.marks.iter().flat_map(|mark| marked_cells(mark, &view.position));
                action.extend(corners(view.shown_signs(look).flat_map(Sign::cells).chain(castles(view)).chain(marked)));
                pieces.extend(corners(view.position.pieces().map(|(cell, _)| cell)));
            }
            Range::around(if action.is_empty() { pieces } else { action })
                .map_or(board.range(), |range| widen(range, board))
        }
    }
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
            Contour::Closed(wall) => wall.into_iter().collect(),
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
