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
/// A castle with its besiegers is four cells wide, and so fills well over half of this.
const SIEGE_SIDE: usize = 5;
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
    /// The window for the kills, the foul or the capture in which it ends.
    pub climax: Option<Range>,
}

impl Subject {
    /// `views` are those before and after the strike.
    pub fn of_turn(look: &Look, mut views: [BoardView; 2], record: &TurnRecord) -> Self {
        let board = views[0].position.board().clone();
        let action = crop::action(look, &board, views.iter());
        if record.victory.as_ref().is_some_and(|victory| victory.siege.is_some()) {
            let [_, end] = &views;
            let siege = end.signs.iter().filter(|sign| sign.is_of_siege()).flat_map(Sign::cells);
            let marked = end.marks.iter().flat_map(|mark| crop::marked_cells(mark, &end.position));
            let castle = board.castle(record.side.enemy()).map(|castle| castle.grown(1, board.range()));
            let capture = Range::around(siege.chain(marked)).into_iter().chain(castle).reduce(Range::union);
            return Self { action, climax: capture.map(|capture| square(capture, SIEGE_SIDE, &board)) };
        }
        views[0].signs.retain(|sign| !matches!(sign, Sign::Move(_)));
        views[0].marks.clear();
        let is_decisive = record.victory.is_some() || record.foul.is_some() || !record.strike.removed().is_empty();
        let climax = crop::action(look, &board, views.iter()).filter(|_| is_decisive);
        Self { action, climax: climax.map(|climax| square(climax, LEAST_CLOSE_SIDE, &board)) }
    }

    /// Every piece and mark of `view`.
    pub fn of_set_up(look: &Look, view: &BoardView) -> Self {
        let board = view.position.board();
        let pieces = Range::around(view.position.pieces().map(|(cell, _)| cell)).map(|all| crop::widen(all, board));
        let marks = crop::action(look, board, [view].into_iter());
        Self { action: pieces.into_iter().chain(marks).reduce(Range::union), climax: None }
    }
}

fn is_much_nearer(near: Range, far: Range) -> bool {
    near.side() as f32 * LEAST_ZOOM <= far.side() as f32
}

/// A square around `subject`, as far as the board goes; or the board, if that is little more.
fn square(subject: Range, least: usize, board: &Board) -> Range {
    let length = subject.side().max(least);
    Some(subject.resized(length, length, board.range()))
        .filter(|&window| is_much_nearer(window, board.range()))
        .unwrap_or(board.range())
}

/// The window for one group of a strike, if that is much nearer than `wide`.
pub fn of_group(group: Range, wide: Range, board: &Board) -> Range {
    Some(square(group.grown(1, board.range()), LEAST_CLOSE_SIDE, board))
        .filter(|&near| is_much_nearer(near, wide))
        .unwrap_or(wide)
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
        *last = subject.climax.filter(|&close| is_much_nearer(close, wide)).unwrap_or(wide);
        Some(Shot { wide, close: *last })
    };
    subjects.iter().scan(first, shot).collect()
}

/// A window as large as the acts need, which the page makes room for. The first shot is the opening's.
pub fn frame(shots: &[Shot], board: &Board) -> Range {
    let opening = shots[0].wide.side();
    let acts = shots[1..].iter().map(|shot| shot.wide.side()).max().unwrap_or(opening);
    let length = acts.max(opening.div_ceil(MOST_SHRINKING));
    // The top rows have the longest numbers.
    Range::between(board.range().high, board.range().high).resized(length, length, board.range())
}
