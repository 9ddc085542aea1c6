//! The shortest rearrangement, by trying single steps in the order of a lower bound (A*).
//!
//! It settles tight corners where few pieces are out of place. Where it runs out of work it has still raised the
//! bound, which a library's search would not tell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::ground::Ground;
use super::misplaced::Misplaced;
use super::{assignment, relay};
use crate::analysis::plan::proposal::Plan;
use crate::rules::table::route::NO_WAY;
use crate::rules::{Cell, Colour, Position};

// What counts as work: working out a bound, and trying a step.
const BOUND_WORK: usize = 500;
const BOUND_WORK_A_PIECE: usize = 10;
const BOUND_WORK_A_PAIRING: usize = 30;
const STEP_WORK: usize = 300;
const STEP_WORK_A_PIECE: usize = 20;

pub enum StepResult {
    Shortest(Plan),
    /// The search stopped, having shown that no plan has fewer steps.
    AtLeast(usize),
    NoWay,
}

struct Step {
    from: Cell,
    to: Cell,
    /// The place of the step before it in the list of all steps tried.
    previous: Option<usize>,
}

/// A position that waits to be searched. The lowest bound comes first, and of those the furthest on its way.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Waiting {
    bound: Reverse<usize>,
    steps: usize,
    last_step: Option<usize>,
}

pub struct StepSearch<'a> {
    ground: &'a Ground<'a>,
    goal: &'a Position,
    /// For each place of the goal, the steps to it from every cell.
    steps_to: FxHashMap<Cell, Vec<i64>>,
}

impl<'a> StepSearch<'a> {
    pub fn new(ground: &'a Ground<'a>, goal: &'a Position) -> Self {
        Self { ground, goal, steps_to: FxHashMap::default() }
    }

    /// Looks for a plan of fewer than `to_beat` steps, until the ground's work passes `stop_at_work`.
    pub fn search(&mut self, to_beat: usize, stop_at_work: usize) -> StepResult {
        let ground = self.ground;
        let start = ground.position;
        let first_bound: i64 = ground.side.colours().into_iter().map(|colour| self.steps_left(start, colour)).sum();
        if first_bound >= NO_WAY {
            return StepResult::NoWay;
        }
        let mut tried: Vec<Step> = Vec::new();
        let mut fewest_steps = FxHashMap::from_iter([(self.key(start), 0)]);
        let mut queue = BinaryHeap::from([Waiting { bound: Reverse(first_bound as usize), steps: 0, last_step: None }]);
        while let Some(Waiting { bound: Reverse(bound), steps, last_step }) = queue.pop() {
            if ground.work.spent() > stop_at_work || bound >= to_beat {
                return StepResult::AtLeast(bound);
            }
            let moves = moves_up_to(last_step, &tried);
            if bound == steps {
                return StepResult::Shortest(Plan::of(relay::joined(moves, start)));
            }
            let mut now = start.clone();
            for step in &moves {
                now.shift(step[0], step[1]);
            }
            for (from, colour) in now.clone().pieces().filter(|(_, colour)| colour.side() == ground.side) {
                if ground.work.spent() > stop_at_work {
                    return StepResult::AtLeast(bound);
                }
                let left_for_other_colour = bound - steps - self.steps_left(&now, colour) as usize;
                let free: Vec<Cell> = start.board().beside(from).filter(|&to| now.is_free(to)).collect();
                for to in free {
                    now.shift(from, to);
                    ground.work.charge(STEP_WORK + STEP_WORK_A_PIECE * ground.pieces.len());
                    let steps = steps + 1;
                    let fewest = fewest_steps.entry(self.key(&now)).or_insert(usize::MAX);
                    if steps < *fewest {
                        *fewest = steps;
                        let left = left_for_other_colour + self.steps_left(&now, colour) as usize;
                        queue.push(Waiting { bound: Reverse(steps + left), steps, last_step: Some(tried.len()) });
                        tried.push(Step { from, to, previous: last_step });
                    }
                    now.shift(to, from);
                }
            }
        }
        StepResult::NoWay
    }

    /// The fewest steps that one colour still needs, if the other were not there.
    fn steps_left(&mut self, now: &Position, colour: Colour) -> i64 {
        let ground = self.ground;
        let Misplaced { pieces, places } = Misplaced::of(colour, now, self.goal);
        let pairings = places.len().pow(2);
        ground.work.charge(BOUND_WORK + BOUND_WORK_A_PIECE * ground.pieces.len() + BOUND_WORK_A_PAIRING * pairings);
        for &place in &places {
            self.steps_to.entry(place).or_insert_with(|| ground.steps_from(ground.index(place)));
        }
        let cost = |place: usize, piece: usize| self.steps_to[&places[place]][ground.index(pieces[piece])];
        assignment::cheapest(places.len(), pieces.len(), cost).cost
    }

    /// Only the side's own pieces move, so they tell one position from another.
    fn key(&self, position: &Position) -> Vec<Cell> {
        self.ground.side.colours().into_iter().flat_map(|colour| position.army(colour)).collect()
    }
}

/// The steps from the start up to `last`, each as a move of its own.
fn moves_up_to(last: Option<usize>, tried: &[Step]) -> Vec<Vec<Cell>> {
    let mut moves = Vec::new();
    let mut next = last;
    while let Some(index) = next {
        let Step { from, to, previous } = tried[index];
        moves.push(vec![from, to]);
        next = previous;
    }
    moves.reverse();
    moves
}
