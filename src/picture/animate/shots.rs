//! Where a following view goes: what each act is about, and the window that shows it.

use crate::picture::content::board_view::BoardView;
use crate::picture::content::crop;
use crate::picture::content::sign::Sign;
use crate::picture::style::look::Look;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Board, Range};

/// In cells, along a window's longer side.
const LEAST_SIDE: usize = 10;
const LEAST_CLOSE_SIDE: usize = 7;
/// A view that would come less near than this many times is not worth the eye's trouble.
const LEAST_ZOOM: f32 = 1.45;
/// The widest view makes cells at most so many times smaller than the page was laid out for.
const MOST_SHRINKING: usize = 3;

/// The windows in which an act begins and ends.
#[derive(Clone, Copy)]
pub struct Shot {
    pub wide: Range,
    pub close: Range,
}

impl Shot {
    pub fn steady(window: Range) -> Self {
        Self { wide: window, close: window }
    }
}

/// What must be seen of an act. A pass has nothing.
#[derive(Clone, Copy, Default)]
pub struct Subject {
    pub action: Option<Range>,
    /// The kills or the capture in which it ends.
    pub climax: Option<Range>,
}

impl Subject {
    /// `views` are those before and after the strike.
    pub fn of_turn(look: &Look, mut views: [BoardView; 2], record: &TurnRecord) -> Self {
        let board = views[0].position.board().clone();
        let action = crop::action(look, &board, views.iter());
        views[0].signs.retain(|sign| !matches!(sign, Sign::Move(_)));
        views[0].marks.clear();
        let is_decisive = record.victory.is_some() || !record.strike.removed().is_empty();
        Self { action, climax: crop::action(look, &board, views.iter()).filter(|_| is_decisive) }
    }

    /// Every piece and mark of `view`.
    pub fn of_set_up(look: &Look, view: &BoardView) -> Self {
        let board = view.position.board();
        let pieces = Range::around(view.position.pieces().map(|(cell, _)| cell)).map(|all| crop::widen(all, board));
        let marks = crop::action(look, board, [view].into_iter());
        Self { action: pieces.into_iter().chain(marks).reduce(Range::union), climax: None }
    }
}

fn side(window: Range) -> usize {
    window.cols().max(window.rows())
}

fn is_much_nearer(near: Range, far: Range) -> bool {
    side(near) as f32 * LEAST_ZOOM <= side(far) as f32
}

/// A square around `subject`, as far as the board goes; or the board, if that is little more.
fn square(subject: Range, least: usize, board: &Board) -> Range {
    let length = side(subject).max(least);
    Some(subject.resized(length, length, board.range()))
        .filter(|&window| is_much_nearer(window, board.range()))
        .unwrap_or(board.range())
}

/// One shot for each subject. The view stays where it is while that shows enough, and near enough.
pub fn following(subjects: &[Subject], board: &Board) -> Vec<Shot> {
    let window = |action| square(action, LEAST_SIDE, board);
    let first = subjects.iter().find_map(|subject| subject.action).map_or(board.range(), window);
    let shot = |last: &mut Range, subject: &Subject| {
        let is_missed = |action: &Range| {
            !last.contains(action.low) || !last.contains(action.high) || is_much_nearer(window(*action), *last)
        };
        let wide = subject.action.filter(is_missed).map_or(*last, window);
        let close = subject.climax.map(|climax| square(climax, LEAST_CLOSE_SIDE, board));
        *last = close.filter(|&close| is_much_nearer(close, wide)).unwrap_or(wide);
        Some(Shot { wide, close: *last })
    };
    subjects.iter().scan(first, shot).collect()
}

/// A window as large as the acts need, which the page makes room for. The first shot is the opening's.
pub fn frame(shots: &[Shot], board: &Board) -> Range {
    let opening = side(shots[0].wide);
    let acts = shots[1..].iter().map(|shot| side(shot.wide)).max().unwrap_or(opening);
    let length = acts.max(opening.div_ceil(MOST_SHRINKING));
    // The top rows have the longest numbers.
    Range::between(board.range().high, board.range().high).resized(length, length, board.range())
}
