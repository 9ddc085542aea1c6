//! Few steps that bring each colour of a side to its own cells, and a bound on how few there could be.

use super::errands::{self, surplus};
use super::stepwise::StepSearch;
use crate::analysis::plan::occupy::{NoPlan, Plan};
use crate::analysis::plan::walking::assignment;
use crate::analysis::plan::walking::ground::Ground;
use crate::analysis::plan::walking::transport;
use crate::rules::table::route::NO_WAY;
use crate::rules::turn::dice::LARGEST_BUDGET;
use crate::rules::{Cell, Colour, Position};

const MOST_TRIES: usize = 300;
/// For a Ram of one colour, which is only one of many drafts.
const RAM_WORK: usize = 4_000_000;

/// A plan within one turn, with a lower bound. The goal has the ground's own enemies and count of each colour.
pub fn rearrange(ground: &Ground, goal: &Position, work: usize) -> Result<(Plan, usize), NoPlan> {
    let (start, spent) = (ground.position, ground.work.spent());
    let mut at_least = 0;
    for colour in ground.side.colours() {
        let (places, pieces) = (surplus(goal, start, colour), surplus(start, goal, colour));
        let open = |cell| start.is_passable(cell, ground.side);
        ground.work.charge(50 * ground.area() * places.len().min(20));
        at_least += transport::fewest_steps(start.board(), open, &places, &pieces).map_err(NoPlan::WalledOff)?;
    }
    if at_least > LARGEST_BUDGET {
        return Err(NoPlan::Unfound(at_least));
    }
    let mut best: Option<Plan> = None;
    for seed in 0..MOST_TRIES {
        let to_beat = best.as_ref().map_or(LARGEST_BUDGET + 1, |best| best.steps);
        if to_beat == at_least || (seed > 0 && ground.work.spent() > spent + work / 2) {
            break;
        }
        best = errands::attempt(ground, goal, seed, to_beat, spent + work).or(best);
    }
    let steps = best.as_ref().map(|best| best.steps);
    if steps != Some(at_least) {
        match StepSearch::new(ground, goal).search(steps.unwrap_or(LARGEST_BUDGET + 1), spent + work) {
            Ok(shortest) => (at_least, best) = (shortest.steps, Some(shortest)),
            Err(bound) => at_least = bound.or(steps).ok_or(NoPlan::Jammed)?,
        }
    }
    best.map(|best| (best, at_least)).ok_or(NoPlan::Unfound(at_least))
}

/// Mans `posts` so that each of the `bodies` among them is of one colour.
pub fn in_single_colours(ground: &Ground, posts: &[Cell], bodies: &[&[Cell]]) -> Option<Plan> {
    let [first, second] = ground.side.colours();
    let nearer = |body: &&[Cell]| {
        let cost = |&colour: &Colour| assign(ground, body, |_| Some(colour)).0;
        [first, second].into_iter().min_by_key(cost).unwrap_or(first)
    };
    let colours: Vec<Colour> = bodies.iter().map(nearer).collect();
    let wanted = |post: Cell| bodies.iter().position(|body| body.contains(&post)).map(|body| colours[body]);
    let (steps, pieces) = assign(ground, posts, wanted);
    if steps > LARGEST_BUDGET as i64 {
        return None;
    }
    let mut goal = ground.position.clone();
    let movers: Vec<Colour> = pieces.iter().filter_map(|&piece| goal.take(ground.cell(ground.pieces[piece]))).collect();
    let ousted: Vec<(Cell, Colour)> = posts.iter().filter_map(|&post| Some((post, goal.take(post)?))).collect();
    posts.iter().zip(movers).for_each(|(&post, colour)| goal.put(post, colour));
    for (post, colour) in ousted {
        let steps = ground.spread(vec![(0, ground.index(post))]);
        let free = goal.board().range().cells().filter(|&cell| goal.is_free(cell));
        // A cell that is being vacated would mean two pieces passing each other.
        let detour = |cell: Cell| if ground.position.is_free(cell) { 0 } else { 2 };
        let nearest = free.min_by_key(|&cell| steps[ground.index(cell)] + detour(cell))?;
        goal.put(nearest, colour);
    }
    rearrange(ground, &goal, RAM_WORK).ok().map(|(plan, _)| plan)
}

/// The steps, and a piece for each post. There are no more posts than pieces.
fn assign(ground: &Ground, posts: &[Cell], wanted: impl Fn(Cell) -> Option<Colour>) -> (i64, Vec<usize>) {
    ground.work.charge(10 * posts.len().pow(2) * ground.pieces.len());
    assignment::cheapest(posts.len(), ground.pieces.len(), |post, piece| {
        let colour = ground.position.at(ground.cell(ground.pieces[piece]));
        let suits = wanted(posts[post]).is_none_or(|wanted| colour == Some(wanted));
        if suits { ground.steps_to(ground.index(posts[post]))[piece] } else { NO_WAY }
    })
}
