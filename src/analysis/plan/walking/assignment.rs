//! Which piece goes to which post, for the fewest steps in all.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::ground::{Ground, TOO_FAR};
use crate::rules::Cell;
use crate::rules::table::route::NO_WAY;

/// The work of looking at one piece in one round of [`Assignment::add`].
const WORK_A_PIECE: usize = 4;

#[derive(Default)]
pub struct Cheapest {
    pub cost: i64,
    /// The piece for each post.
    pub pieces: Vec<usize>,
}

/// `cost` takes a post and a piece. There are no more posts than pieces.
pub fn cheapest(posts: usize, pieces: usize, cost: impl Fn(usize, usize) -> i64) -> Cheapest {
    if posts == 0 {
        return Cheapest::default();
    }
    let costs = Matrix::from_fn(posts, pieces, |(post, piece)| cost(post, piece));
    let (cost, pieces) = kuhn_munkres_min(&costs);
    Cheapest { cost, pieces }
}

/// The same Hungarian method, kept between posts. A search adds two posts to a set of thirty, and the library would
/// start again each time.
#[derive(Clone)]
pub struct Assignment {
    pub steps: i64,
    /// The post of each piece.
    posts: Vec<Option<usize>>,
    /// With its price added, no piece is nearer to a post than the one that mans it. An idle piece's price is 0.
    prices: Vec<i64>,
}

impl Assignment {
    pub fn new(ground: &Ground) -> Self {
        Self { steps: 0, posts: vec![None; ground.pieces.len()], prices: vec![0; ground.pieces.len()] }
    }

    /// None if the posts cannot all be manned.
    pub fn of(posts: &[Cell], ground: &Ground) -> Option<Self> {
        let mut assignment = Self::new(ground);
        for &post in posts {
            assignment.add(ground.index(post), ground)?;
        }
        Some(assignment)
    }

    pub fn prices(&self) -> &[i64] {
        &self.prices
    }

    /// Finds the cheapest chain in which a piece takes the new post, another takes that one's, and so on up to a piece
    /// that was idle. Fails if no piece is left that can walk there.
    pub fn add(&mut self, post: usize, ground: &Ground) -> Option<()> {
        let count = self.posts.len();
        // The cost of the cheapest chain that ends with each piece, and the piece whose post it takes in that chain.
        let mut costs: Vec<i64> =
            ground.steps_to(post).iter().zip(&self.prices).map(|(steps, price)| steps + price).collect();
        let mut replaces = vec![None; count];
        let mut is_settled = vec![false; count];
        let idle = loop {
            ground.work.charge(WORK_A_PIECE * count);
            let unsettled = (0..count).filter(|&piece| !is_settled[piece]);
            // Of two pieces that cost the same, an idle one comes first.
            let piece = unsettled.min_by_key(|&piece| 2 * costs[piece] + i64::from(self.posts[piece].is_some()))?;
            if costs[piece] >= TOO_FAR {
                return None;
            }
            let Some(vacated) = self.posts[piece] else { break piece };
            is_settled[piece] = true;
            let steps = ground.steps_to(vacated);
            let cost_so_far = costs[piece] - steps[piece] - self.prices[piece];
            for other in 0..count {
                let cost = cost_so_far + steps[other] + self.prices[other];
                if cost < costs[other] {
                    costs[other] = cost;
                    replaces[other] = Some(piece);
                }
            }
        };
        let added_steps = costs[idle];
        for piece in (0..count).filter(|&piece| is_settled[piece]) {
            self.prices[piece] += added_steps - costs[piece];
        }
        let mut piece = idle;
        while let Some(replaced) = replaces[piece] {
            self.posts[piece] = self.posts[replaced];
            piece = replaced;
        }
        self.posts[piece] = Some(post);
        self.steps += added_steps;
        Some(())
    }

    /// For every cell, the steps that a post there would add. Several posts add at least the sum of theirs.
    pub fn extra_steps(&self, ground: &Ground) -> Vec<i64> {
        // What it costs to set each piece free, by sending another to its post.
        let mut relief: Vec<i64> = self.posts.iter().map(|post| if post.is_some() { NO_WAY } else { 0 }).collect();
        let mut has_improved = true;
        while has_improved {
            has_improved = false;
            for (piece, &post) in self.posts.iter().enumerate() {
                let Some(post) = post else { continue };
                let steps = ground.steps_to(post);
                ground.work.charge(steps.len());
                let nearest_other = steps.iter().zip(&relief).map(|(steps, relief)| steps + relief).min();
                let cost = nearest_other.unwrap_or(NO_WAY) - steps[piece];
                if cost < relief[piece].min(TOO_FAR) {
                    relief[piece] = cost;
                    has_improved = true;
                }
            }
        }
        ground.spread_from_pieces(&relief)
    }
}
