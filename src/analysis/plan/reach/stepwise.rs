//! The shortest rearrangement, by trying single steps in the order of a lower bound (A*).
//!
//! It settles tight corners where few pieces are out of place. Where it runs out of work it has still raised the
//! bound, which a library's search would not tell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::errands::surplus;
use crate::analysis::plan::occupy::Plan;
use crate::analysis::plan::walking::assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::analysis::plan::walking::relay;
use crate::rules::table::route::NO_WAY;
use crate::rules::{Cell, Colour, Position};

pub struct StepSearch<'a> {
    ground: &'a Ground<'a>,
    goal: &'a Position,
    steps_to: FxHashMap<Cell, Vec<i64>>,
}

impl<'a> StepSearch<'a> {
    pub fn new(ground: &'a Ground<'a>, goal: &'a Position) -> Self {
        Self { ground, goal, steps_to: FxHashMap::default() }
    }

    /// The fewest steps for one colour if the other were not there.
    fn of_colour(&mut self, now: &Position, colour: Colour) -> i64 {
        let (ground, pieces, places) = (self.ground, surplus(now, self.goal, colour), surplus(self.goal, now, colour));
        ground.work.charge(500 + 10 * ground.pieces.len() + 30 * places.len().pow(2));
        for &place in &places {
            self.steps_to.entry(place).or_insert_with(|| ground.spread(vec![(0, ground.index(place))]));
        }
        let cost = |place: usize, piece: usize| self.steps_to[&places[place]][ground.index(pieces[piece])];
        assignment::cheapest(places.len(), pieces.len(), cost).0
    }

    /// None if some place cannot be reached.
    fn at_least(&mut self, now: &Position) -> Option<usize> {
        let steps: i64 = self.ground.side.colours().into_iter().map(|colour| self.of_colour(now, colour)).sum();
        (steps < NO_WAY).then_some(steps as usize)
    }

    /// Gives a shortest plan if there is one below `to_beat`; otherwise a lower bound, or None if there is no plan at all.
    pub fn search(&mut self, to_beat: usize, work: usize) -> Result<Plan, Option<usize>> {
        let (ground, start) = (self.ground, self.ground.position);
        let key = |position: &Position| -> Vec<Cell> {
            ground.side.colours().into_iter().flat_map(|colour| position.army(colour)).collect()
        };
        // Each step with the place in this list of the one before it.
        let mut trail: Vec<(Option<usize>, [Cell; 2])> = Vec::new();
        let mut fewest = FxHashMap::from_iter([(key(start), 0)]);
        let mut queue = BinaryHeap::from([(Reverse(self.at_least(start).ok_or(None)?), 0, None)]);
        while let Some((Reverse(bound), steps, last)) = queue.pop() {
            if ground.work.spent() > work || bound >= to_beat {
                return Err(Some(bound));
            }
            let mut moves: Vec<Vec<Cell>> =
                std::iter::successors(last, |&at: &usize| trail[at].0).map(|at| trail[at].1.to_vec()).collect();
            moves.reverse();
            let mut now = start.clone();
            moves.iter().for_each(|step| now.shift(step[0], step[1]));
            if bound == steps {
                return Ok(Plan::of(relay::joined(moves, start)));
            }
            for (from, colour) in now.clone().pieces().filter(|(_, colour)| colour.side() == ground.side) {
                if ground.work.spent() > work {
                    return Err(Some(bound));
                }
                let others = bound - steps - self.of_colour(&now, colour) as usize;
                for to in start.board().beside(from).filter(|&to| now.is_free(to)).collect::<Vec<Cell>>() {
                    now.shift(from, to);
                    ground.work.charge(300 + 20 * ground.pieces.len());
                    let known = fewest.entry(key(&now)).or_insert(usize::MAX);
                    if steps + 1 < *known {
                        *known = steps + 1;
                        let left = others + self.of_colour(&now, colour) as usize;
                        queue.push((Reverse(steps + 1 + left), steps + 1, Some(trail.len())));
                        trail.push((last, [from, to]));
                    }
                    now.shift(to, from);
                }
            }
        }
        Err(None)
    }
}
