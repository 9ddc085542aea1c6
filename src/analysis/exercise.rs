//! What a turn with `ask` sets the learner to do, and whether another turn does it.

use crate::replay::Node;
use crate::rules::turn::contour;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Side};
use crate::scenario::{Claim, Grade};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    /// Closed, or else open.
    Contour(Side, bool),
    Kill(Vec<Cell>),
    KillAtLeast(usize),
    Occupy(Vec<Cell>),
}

pub struct Exercise<'a> {
    pub solution: Node<'a>,
    pub goals: Vec<Goal>,
}

impl<'a> Exercise<'a> {
    /// The turn that asks may be a mistake; the solution is then a variation of it, or the turn after it if it is a
    /// what-if. None if the file has no question here, or no answer.
    pub fn at(node: Node<'a>) -> Option<Self> {
        let (asking, replay) = (node.played.filter(|played| !played.slot.turn.ask.is_empty())?, node.replay);
        let is_what_if = |node: &Node| node.played.is_some_and(|played| !played.slot.stands);
        let tries =
            std::iter::successors(Some(node), |last| replay.find(last.address().next()).filter(|_| is_what_if(last)));
        let others = node.variations().filter_map(|line| Some(replay.node(line.turns.first()?)));
        let start = node.start().position;
        let is_solution = |other: &Node| {
            other.played.is_some_and(|played| {
                played.slot.turn.grade != Some(Grade::Mistake)
                    && played.record.foul.is_none()
                    && played.slot.side == asking.slot.side
            }) && other.start().position == start
        };
        let solution = tries.chain(others).find(is_solution)?;
        Some(Self { solution, goals: goals(solution)? })
    }

    /// What a legal turn from the same position leaves undone. Nothing is asked of one that wins.
    pub fn missed(&self, attempt: Node, record: &TurnRecord) -> Vec<&Goal> {
        let (end, removed) = (attempt.end().position, record.strike.removed());
        let is_reached = |goal: &Goal| match goal {
            Goal::Win => false,
            &Goal::Contour(side, is_closed) => contour::is_closed(&end, side) == is_closed,
            Goal::Kill(cells) => cells.iter().all(|cell| removed.contains(cell)),
            Goal::KillAtLeast(count) => removed.len() >= *count,
            Goal::Occupy(cells) => cells.iter().all(|&cell| end.holds(cell, record.side)),
        };
        self.goals.iter().filter(|goal| record.victory.is_none() && !is_reached(goal)).collect()
    }
}

/// The greatest thing that the author's turn does. Its `expect` can make that stricter, or put a Contour before kills.
fn goals(solution: Node) -> Option<Vec<Goal>> {
    let (played, start, end) = (solution.played?, solution.start().position, solution.end().position);
    let (record, claims) = (&played.record, played.slot.turn.claims.iter().map(|(_, claim)| claim));
    if record.victory.is_some() {
        return Some(vec![Goal::Win]);
    }
    let is_changed = |side: Side| contour::is_closed(&start, side) != contour::is_closed(&end, side);
    let as_left = |side: Side| Goal::Contour(side, contour::is_closed(&end, side));
    let claimed = claims.clone().flat_map(|claim| if let Claim::Contour(states) = claim { &states[..] } else { &[] });
    let claimed: Vec<Side> = claimed.map(|&(side, _)| side).collect();
    let is_gained = |&side: &Side| is_changed(side) && contour::is_closed(&end, side) == (side == record.side);
    let (removed, gained) = (record.strike.removed(), Vec::from_iter(Side::ALL.into_iter().filter(is_gained)));
    let chief = if claimed.iter().copied().any(is_changed) {
        Vec::new()
    } else if !removed.is_empty() {
        let are_named = claims.clone().any(|claim| matches!(claim, Claim::Removed(_)));
        vec![if are_named { Goal::Kill(removed) } else { Goal::KillAtLeast(removed.len()) }]
    } else if !gained.is_empty() {
        gained.into_iter().map(as_left).collect()
    } else {
        let entered: Vec<Cell> = end.pieces_of(record.side).filter(|&cell| !start.holds(cell, record.side)).collect();
        vec![Goal::Occupy(Some(entered).filter(|cells| !cells.is_empty())?)]
    };
    Some(chief.into_iter().chain(claimed.into_iter().map(as_left)).collect())
}
