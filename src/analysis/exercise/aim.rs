//! What one turn of an exercise sets the learner to do. It comes from what the author's turn does.

use super::tree::AuthorsTurn;
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::plan::proposal::Win;
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::plan::start::TurnStart;
use crate::rules::turn::contour;
use crate::rules::{Cell, Position, Readings, Side};
use crate::scenario::Claim;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Win,
    ContourClosed(Side),
    ContourOpen(Side),
    Kill(Vec<Cell>),
    KillAtLeast(usize),
    /// The enemy is left no win with any roll.
    Defend,
    Occupy(Vec<Cell>),
}

/// How `side` could win, if the next turn in `position` were its own.
pub fn win_of(side: Side, position: &Position, readings: Readings) -> Option<Win> {
    Prospect::of(TurnStart { position, side, readings }, WorkBudget::default().for_threat()).win
}

/// The greatest thing that the author's turn does. Its `expect` can make that stricter, or put a Contour before kills.
/// If it takes the enemy's win away, that is asked too.
pub fn goals(solution: AuthorsTurn) -> Vec<Goal> {
    let record = &solution.played.record;
    if record.victory.is_some() {
        return vec![Goal::Win];
    }
    let mut claimed_contours = Vec::new();
    let mut are_victims_named = false;
    for (_, claim) in &solution.played.slot.turn.claims {
        match claim {
            Claim::Contour(states) => claimed_contours.extend(states.iter().map(|&(side, _)| side)),
            Claim::Removed(_) => are_victims_named = true,
            _ => {}
        }
    }
    let start = solution.node.start().position;
    let end = solution.node.end().position;
    let is_changed = |side: Side| contour::is_closed(&start, side) != contour::is_closed(&end, side);
    // The mover gains by closing its own Contour, and by opening the enemy's.
    let is_gain = |&side: &Side| is_changed(side) && contour::is_closed(&end, side) == (side == record.side);
    let gains: Vec<Side> = Side::ALL.into_iter().filter(is_gain).collect();
    let removed = record.strike.removed();
    let can_enemy_win = |position| win_of(record.side.enemy(), position, solution.node.replay.readings).is_some();
    let defends = can_enemy_win(&start) && !can_enemy_win(&end);

    let mut goals = if claimed_contours.iter().copied().any(is_changed) {
        Vec::new()
    } else if !removed.is_empty() {
        vec![if are_victims_named { Goal::Kill(removed) } else { Goal::KillAtLeast(removed.len()) }]
    } else if !gains.is_empty() || defends {
        gains.into_iter().map(|side| contour_as_in(&end, side)).collect()
    } else {
        vec![Goal::Occupy(solution.filled())]
    };
    goals.extend(claimed_contours.into_iter().map(|side| contour_as_in(&end, side)));
    goals.extend(defends.then_some(Goal::Defend));
    goals
}

fn contour_as_in(position: &Position, side: Side) -> Goal {
    if contour::is_closed(position, side) { Goal::ContourClosed(side) } else { Goal::ContourOpen(side) }
}
