//! Which turn leads from one position to another?
//!
//! `rewind` finds where the moves may have ended, and a rearrangement leads there. If no ending is legal, `blame` says
//! why.

pub mod blame;
mod breach;
mod rewind;

use rewind::Endings;
pub use rewind::UnknownTurn;
use rustc_hash::FxHashMap;

use crate::analysis::plan::budget::ReachLimits;
use crate::analysis::plan::proposal::{NoPlan, Proposal};
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::ground::Ground;
use crate::analysis::plan::walking::rearrange::{Rearrangement, rearrange};
use crate::rules::turn::strike::Choice;
use crate::rules::{Cell, Colour, Judge, Position};

// How one search divides its work: a third goes to telling which Rams fired, a quarter to the moves that lead up to a
// foul, and an ending gets at least a quarter of what is left.
const PARTS_FOR_RAMS: usize = 3;
const PARTS_FOR_A_FOUL: usize = 4;
const MOST_PARTS_FOR_ENDINGS: usize = 4;

#[derive(PartialEq, Eq, Hash)]
struct Goal {
    pieces: Vec<(Cell, Colour)>,
    may_leave_window: bool,
}

/// Searches from one position. It remembers its rearrangements, since most readings need the same ones.
pub struct ReachSearch {
    limits: ReachLimits,
    spent: usize,
    known: FxHashMap<Goal, Result<Rearrangement, NoPlan>>,
}

impl ReachSearch {
    pub fn new(limits: ReachLimits) -> Self {
        Self { limits, spent: 0, known: FxHashMap::default() }
    }

    /// `table` is on a board of the same size. `judge` has the readings of `from`, and is asked all that the result
    /// rests on.
    pub fn turn_to(&mut self, from: TurnStart, table: &Position, judge: &Judge) -> Result<Proposal, NoPlan> {
        let mut after = Position::empty(from.position.board().clone());
        for (cell, colour) in table.pieces() {
            after.put(cell, colour);
        }
        if let Some(violation) = blame::of_armies(from.position, &after, from.side) {
            return Err(NoPlan::Impossible(violation));
        }
        let limits = self.limits;
        let most_work = if self.spent > limits.work_together { limits.work_each_when_spent } else { limits.work_each };
        let ground = Ground::new(from.position, from.side);
        let turn = UnknownTurn::new(from, &after, judge);
        let endings = turn.endings(&ground.work, most_work / PARTS_FOR_RAMS);
        let found = if endings.found.is_empty() && !endings.is_cut {
            let blame = blame::of_strike(&turn).ok_or(NoPlan::Unfound(0))?;
            let moves =
                blame.end_of_moves.and_then(|end| self.rearrange(&ground, &end, most_work / PARTS_FOR_A_FOUL).ok());
            Err(NoPlan::Unexplained(blame.violation, moves.map(|moves| moves.plan)))
        } else {
            self.shortest(&turn, &endings, &ground, most_work)
        };
        self.spent = self.spent.saturating_add(ground.work.spent());
        found
    }

    /// The shortest turn by way of any of the endings.
    fn shortest(
        &mut self,
        turn: &UnknownTurn,
        endings: &Endings,
        ground: &Ground,
        most_work: usize,
    ) -> Result<Proposal, NoPlan> {
        let mut best: Option<Proposal> = None;
        let mut last_failure = NoPlan::Jammed;
        // A lower bound on the steps for each ending that may be reached. For one that was not searched it is 0.
        let mut bounds = Vec::new();
        if endings.is_cut {
            bounds.push(0);
        }
        for (index, ending) in endings.found.iter().enumerate() {
            let Some(work_left) = most_work.checked_sub(ground.work.spent()) else {
                bounds.push(0);
                break;
            };
            let parts = (endings.found.len() - index).min(MOST_PARTS_FOR_ENDINGS);
            match self.rearrange(ground, &ending.position, work_left / parts) {
                Ok(Rearrangement { plan, at_least }) => {
                    bounds.push(at_least);
                    let remove = Choice::Listed(turn.removed.clone());
                    if let Some(played) = turn.from.strike(&plan, ending.rams.clone(), remove)
                        && played.end == *turn.after
                        && best.as_ref().is_none_or(|best| played.steps() < best.steps())
                    {
                        best = Some(played);
                    }
                }
                Err(failure) => {
                    bounds.extend(failure.at_least());
                    last_failure = failure;
                }
            }
        }
        let at_least = bounds.into_iter().min().ok_or(last_failure)?;
        best.map(|best| Proposal { at_least, ..best }).ok_or(NoPlan::Unfound(at_least))
    }

    fn rearrange(&mut self, ground: &Ground, goal: &Position, most_work: usize) -> Result<Rearrangement, NoPlan> {
        let key = Goal { pieces: goal.pieces().collect(), may_leave_window: ground.position.window().is_some() };
        self.known.entry(key).or_insert_with(|| rearrange(ground, goal, most_work)).clone()
    }
}
