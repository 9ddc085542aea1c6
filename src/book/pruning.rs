//! What a figure leaves out in a book, where the board is the figure and the text says the rest.

use crate::picture::content::figure::Figure;
use crate::picture::content::sign::{MOST_NUMBERED_MOVES, Sign};
use crate::picture::style::look::Look;
use crate::replay::{Node, PlayedTurn};
use crate::rules::Violation;
use crate::scenario::Part;

/// Hides the parts that the author has not asked for, and that the boards of this turn do not need.
pub fn hide_parts(look: &mut Look, node: Node, is_exercise: bool) {
    // An arrow between two panels says which comes first, and the dead say which is which.
    look.parts.0.entry(Part::Headings).or_insert(false);
    let would_bury_strike = node
        .record()
        .is_some_and(|record| record.moves.len() > MOST_NUMBERED_MOVES && !record.strike.removed().is_empty());
    if would_bury_strike && !is_exercise {
        look.parts.0.entry(Part::Routes).or_insert(false);
    }
}

/// For a turn that is told, or given as an exercise's answer. A question keeps its status, which sets the task.
pub fn prune(figure: &mut Figure, node: Node, is_answer: bool, look: &Look) {
    let Some(played) = node.played else { return };
    let has_siege = figure.panels.iter().flat_map(|panel| &panel.view.signs).any(Sign::is_of_siege);
    // The steps of an answer's other turns are beside its point.
    let is_side_line = is_answer && played.slot.turn.ask.is_empty() && played.record.foul.is_none();
    let counts_steps = is_about_steps(played) && !has_siege && !is_side_line;
    if !counts_steps && !look.insists_on(Part::Legend) {
        let moves = figure.panels.iter_mut().flat_map(|panel| &mut panel.view.signs).filter_map(Sign::as_move);
        moves.for_each(|sign| sign.shows_number = false);
    }
    let is_one_of_many = node.replay.turns.len() > 1 || !played.slot.stands;
    let is_telling = !is_answer && (counts_steps || is_one_of_many || played.record.is_pass);
    if !is_telling && !look.insists_on(Part::Status) {
        figure.status = None;
    }
}

/// The turn overspends its roll, or has nothing to show but its moves.
fn is_about_steps(played: &PlayedTurn) -> bool {
    let (record, turn) = (&played.record, played.slot.turn);
    if let Some(foul) = &record.foul {
        return matches!(foul.violation, Violation::Budget { .. });
    }
    let has_outcome =
        !record.strike.removed().is_empty() || !record.strike.spared.is_empty() || record.victory.is_some();
    let has_marks = !turn.note.marks.is_empty() || !turn.result.marks.is_empty();
    !record.moves.is_empty() && !has_outcome && !has_marks
}
