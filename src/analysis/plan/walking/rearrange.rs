//! Few steps that bring each colour of a side to its own cells, and a bound on how few there could be.

use super::assignment::{self, Cheapest};
use super::ground::Ground;
use super::misplaced::Misplaced;
use super::stepwise::{StepResult, StepSearch};
use super::{errands, transport};
use crate::analysis::plan::proposal::{BEYOND_ANY_ROLL, NoPlan, Plan};
use crate::rules::table::route::NO_WAY;
use crate::rules::{Cell, Colour, Position};

/// The ways of weighing the errands that are tried, before the search goes step by step.
const SEEDS: usize = 300;
/// Penalise a cell that is only being vacated by two steps, since two pieces would have to pass each other.
const PASSING_STEPS: i64 = 2;

// What counts as work. A flow takes about a round for each place, but seldom more than `MOST_FLOW_ROUNDS`.
const FLOW_WORK_A_CELL: usize = 50;
const MOST_FLOW_ROUNDS: usize = 20;
const ASSIGNMENT_WORK: usize = 10;

#[derive(Clone)]
pub struct Rearrangement {
    pub plan: Plan,
    /// No plan has fewer steps.
    pub at_least: usize,
}

/// A plan that fits in one turn. The goal has the ground's own enemies, and as many pieces of each colour.
pub fn rearrange(ground: &Ground, goal: &Position, most_work: usize) -> Result<Rearrangement, NoPlan> {
    let stop_retrying_at = ground.work.spent() + most_work / 2;
    let stop_at = ground.work.spent() + most_work;
    let mut at_least = fewest_steps_unhindered(ground, goal)?;
    if at_least >= BEYOND_ANY_ROLL {
        return Err(NoPlan::Unfound(at_least));
    }

    let mut best: Option<Plan> = None;
    let mut to_beat = BEYOND_ANY_ROLL;
    for seed in 0..SEEDS {
        if to_beat == at_least || (seed > 0 && ground.work.spent() > stop_retrying_at) {
            break;
        }
        if let Some(shorter) = errands::attempt(ground, goal, seed, to_beat, stop_at) {
            to_beat = shorter.steps;
            best = Some(shorter);
        }
    }
    if to_beat != at_least {
        match StepSearch::new(ground, goal).search(to_beat, stop_at) {
            StepResult::Shortest(shortest) => {
                at_least = shortest.steps;
                best = Some(shortest);
            }
            StepResult::AtLeast(steps) => at_least = steps,
            StepResult::NoWay if best.is_some() => at_least = to_beat,
            StepResult::NoWay => return Err(NoPlan::Jammed),
        }
    }
    let plan = best.ok_or(NoPlan::Unfound(at_least))?;
    Ok(Rearrangement { plan, at_least })
}

/// The steps that it would take if neither colour were ever in the other's way.
fn fewest_steps_unhindered(ground: &Ground, goal: &Position) -> Result<usize, NoPlan> {
    let start = ground.position;
    let is_open = |cell| start.is_passable(cell, ground.side);
    let mut steps = 0;
    for colour in ground.side.colours() {
        let Misplaced { pieces, places } = Misplaced::of(colour, start, goal);
        ground.work.charge(FLOW_WORK_A_CELL * ground.area() * places.len().min(MOST_FLOW_ROUNDS));
        steps += transport::fewest_steps(start.board(), is_open, &places, &pieces).map_err(NoPlan::WalledOff)?;
    }
    Ok(steps)
}

/// Mans `posts` so that each of the Rams' `bodies` among them is of one colour.
pub fn in_single_colours(ground: &Ground, posts: &[Cell], bodies: &[&[Cell]], most_work: usize) -> Option<Plan> {
    let colours: Vec<Colour> = bodies.iter().map(|body| nearer_colour(ground, body)).collect();
    let wanted = |post: Cell| bodies.iter().position(|body| body.contains(&post)).map(|body| colours[body]);
    let assigned = assign(ground, posts, wanted);
    if assigned.cost >= BEYOND_ANY_ROLL as i64 {
        return None;
    }
    let mut goal = ground.position.clone();
    let mut walkers = Vec::new();
    for piece in assigned.pieces {
        walkers.extend(goal.take(ground.cell(ground.pieces[piece])));
    }
    // A piece of the wrong colour that stands on a post goes to the nearest free cell.
    let mut ousted = Vec::new();
    for (&post, colour) in posts.iter().zip(walkers) {
        if let Some(wrong_colour) = goal.take(post) {
            ousted.push((post, wrong_colour));
        }
        goal.put(post, colour);
    }
    for (post, colour) in ousted {
        let steps = ground.steps_from(ground.index(post));
        let free = goal.board().range().cells().filter(|&cell| goal.is_free(cell));
        let penalty = |cell: Cell| if ground.position.is_free(cell) { 0 } else { PASSING_STEPS };
        let nearest = free.min_by_key(|&cell| steps[ground.index(cell)] + penalty(cell))?;
        goal.put(nearest, colour);
    }
    rearrange(ground, &goal, most_work).ok().map(|found| found.plan)
}

fn nearer_colour(ground: &Ground, body: &[Cell]) -> Colour {
    let [first, second] = ground.side.colours();
    let steps = |colour: Colour| assign(ground, body, |_| Some(colour)).cost;
    if steps(first) <= steps(second) { first } else { second }
}

/// `wanted` gives the colour that a post must have, if any. There are no more posts than pieces.
fn assign(ground: &Ground, posts: &[Cell], wanted: impl Fn(Cell) -> Option<Colour>) -> Cheapest {
    ground.work.charge(ASSIGNMENT_WORK * posts.len().pow(2) * ground.pieces.len());
    assignment::cheapest(posts.len(), ground.pieces.len(), |post, piece| {
        let colour = ground.position.at(ground.cell(ground.pieces[piece]));
        let suits = wanted(posts[post]).is_none_or(|wanted| colour == Some(wanted));
        if suits { ground.steps_to(ground.index(posts[post]))[piece] } else { NO_WAY }
    })
}
