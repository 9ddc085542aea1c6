//! Whether a learner's legal turn is right.

use super::aim::{self, Goal};
use super::tree::{AuthorsTurn, Step};
use crate::analysis::plan::proposal::Win;
use crate::rules::rulebook::readings::RamColours;
use crate::rules::turn::contour;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Judge, Position, Readings};

pub struct Verdict<'a> {
    pub is_right: bool,
    /// The author's turn that ends as the learner's does.
    pub twin: Option<AuthorsTurn<'a>>,
    /// The author's line goes on from there.
    pub next: Option<Step<'a>>,
    /// What a wrong turn leaves undone. The author's own mistake is wrong even if that is nothing.
    pub missed: Vec<Goal>,
    /// The enemy's, which a defence has left.
    pub win_left: Option<Win>,
}

/// Of a turn that began where `step` does, and has ended in `end`.
pub fn of<'a>(step: &Step<'a>, record: &TurnRecord, end: &Position) -> Verdict<'a> {
    let readings = step.turn.node.replay.readings;
    // A turn that breaks a rule half way has no end to be like.
    let ends_alike = |turn: &AuthorsTurn| {
        turn.played.record.have_moves_ended() && are_alike(&turn.node.end().position, end, readings)
    };
    if let Some(right) = step.right_tries().find(ends_alike) {
        return Verdict {
            is_right: true,
            twin: Some(right),
            next: step.after(right),
            missed: Vec::new(),
            win_left: None,
        };
    }
    let twin = step.tries.iter().copied().filter(ends_alike).min_by_key(|turn| !turn.is_mistake());
    // Nothing more is asked of a turn that wins.
    let mut missed = if record.victory.is_some() { Vec::new() } else { aim::goals(step.solution) };
    let win_left = missed.contains(&Goal::Defend).then(|| aim::win_of(record.side.enemy(), end, readings)).flatten();
    let removed = record.strike.removed();
    missed.retain(|goal| match goal {
        Goal::Win => true,
        Goal::ContourClosed(side) => !contour::is_closed(end, *side),
        Goal::ContourOpen(side) => contour::is_closed(end, *side),
        Goal::Kill(cells) => cells.iter().any(|cell| !removed.contains(cell)),
        Goal::KillAtLeast(count) => removed.len() < *count,
        Goal::Defend => win_left.is_some(),
        Goal::Occupy(cells) => cells.iter().any(|&cell| !end.holds(cell, record.side)),
    });
    // A turn that fails in its attack is told of that, and not of the defence that would have come with it.
    if missed.len() > 1 {
        missed.retain(|goal| *goal != Goal::Defend);
    }
    let win_left = win_left.filter(|_| missed.contains(&Goal::Defend));
    let is_right = missed.is_empty() && !twin.is_some_and(AuthorsTurn::is_mistake);
    Verdict { is_right, twin, next: None, missed, win_left }
}

/// A side's two colours are one army, unless a Ram has to be of one colour.
fn are_alike(one: &Position, other: &Position, readings: Readings) -> bool {
    if Judge::new(readings).ram_colours() == RamColours::Single {
        return one.pieces().eq(other.pieces());
    }
    let sides = |position: &Position| Vec::from_iter(position.pieces().map(|(cell, colour)| (cell, colour.side())));
    sides(one) == sides(other)
}
