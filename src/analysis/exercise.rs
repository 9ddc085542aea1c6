//! What a turn with `ask` sets the learner to do, and whether another turn does it.

use crate::replay::Node;
use crate::rules::turn::contour;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Position, Side};
use crate::scenario::{Claim, Grade};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    ContourClosed(Side),
    ContourOpen(Side),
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
        let asking = node.played.filter(|played| !played.slot.turn.ask.is_empty())?;
        let start = node.start().position;
        let is_solution = |other: &Node| {
            let Some(played) = other.played else { return false };
            played.slot.turn.grade != Some(Grade::Mistake)
                && played.record.foul.is_none()
                && played.slot.side == asking.slot.side
                && other.start().position == start
        };
        let solution = tries(node).into_iter().find(is_solution)?;
        Some(Self { solution, goals: goals(solution)? })
    }

    /// What a legal turn from the same position leaves undone. Nothing more is asked of one that wins.
    pub fn missed(&self, attempt: Node, record: &TurnRecord) -> Vec<&Goal> {
        if record.victory.is_some() {
            return Vec::new();
        }
        let end = attempt.end().position;
        let removed = record.strike.removed();
        let is_reached = |goal: &Goal| match goal {
            Goal::Win => false,
            Goal::ContourClosed(side) => contour::is_closed(&end, *side),
            Goal::ContourOpen(side) => !contour::is_closed(&end, *side),
            Goal::Kill(cells) => cells.iter().all(|cell| removed.contains(cell)),
            Goal::KillAtLeast(count) => removed.len() >= *count,
            Goal::Occupy(cells) => cells.iter().all(|&cell| end.holds(cell, record.side)),
        };
        self.goals.iter().filter(|goal| !is_reached(goal)).collect()
    }
}

/// A turn, the one that follows for as long as they are what-ifs, and the first turn of each of its variations.
fn tries(node: Node) -> Vec<Node> {
    let replay = node.replay;
    let mut tries = vec![node];
    let mut last = node;
    while last.played.is_some_and(|played| !played.slot.stands)
        && let Some(next) = replay.find(last.address().next())
    {
        tries.push(next);
        last = next;
    }
    for variation in node.variations() {
        tries.extend(variation.turns.first().map(|first| replay.node(first)));
    }
    tries
}

/// The greatest thing that the author's turn does. Its `expect` can make that stricter, or put a Contour before kills.
/// None if the turn does nothing.
fn goals(solution: Node) -> Option<Vec<Goal>> {
    let played = solution.played?;
    let record = &played.record;
    if record.victory.is_some() {
        return Some(vec![Goal::Win]);
    }
    let mut claimed_contours = Vec::new();
    let mut are_victims_named = false;
    for (_, claim) in &played.slot.turn.claims {
        match claim {
            Claim::Contour(states) => claimed_contours.extend(states.iter().map(|&(side, _)| side)),
            Claim::Removed(_) => are_victims_named = true,
            _ => {}
        }
    }
    let start = solution.start().position;
    let end = solution.end().position;
    let is_changed = |side: Side| contour::is_closed(&start, side) != contour::is_closed(&end, side);
    // The mover gains by closing its own Contour, and by opening the enemy's.
    let is_gain = |&side: &Side| is_changed(side) && contour::is_closed(&end, side) == (side == record.side);
    let gains: Vec<Side> = Side::ALL.into_iter().filter(is_gain).collect();
    let removed = record.strike.removed();

    let mut goals = if claimed_contours.iter().copied().any(is_changed) {
        Vec::new()
    } else if !removed.is_empty() {
        vec![if are_victims_named { Goal::Kill(removed) } else { Goal::KillAtLeast(removed.len()) }]
    } else if !gains.is_empty() {
        gains.into_iter().map(|side| contour_as_in(&end, side)).collect()
    } else {
        let entered: Vec<Cell> = end.pieces_of(record.side).filter(|&cell| !start.holds(cell, record.side)).collect();
        if entered.is_empty() {
            return None;
        }
        vec![Goal::Occupy(entered)]
    };
    goals.extend(claimed_contours.into_iter().map(|side| contour_as_in(&end, side)));
    Some(goals)
}

fn contour_as_in(position: &Position, side: Side) -> Goal {
    if contour::is_closed(position, side) { Goal::ContourClosed(side) } else { Goal::ContourOpen(side) }
}
