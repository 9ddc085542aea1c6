//! Which piece goes to which post, for the fewest steps in all.

use pathfinding::kuhn_munkres::kuhn_munkres_min;
use pathfinding::matrix::Matrix;

use super::ground::Ground;
use crate::rules::Cell;
use crate::rules::table::route::NO_WAY;

/// The least total cost, and a piece for each post. There are no more posts than pieces.
pub fn cheapest(posts: usize, pieces: usize, cost: impl Fn(usize, usize) -> i64) -> (i64, Vec<usize>) {
    let costs = || Matrix::from_fn(posts, pieces, |(post, piece)| cost(post, piece));
    if posts == 0 { (0, Vec::new()) } else { kuhn_munkres_min(&costs()) }
}

/// The same Hungarian method, kept between posts: a search adds two to a set of thirty, where the library would start again.
#[derive(Clone)]
pub struct Assignment {
    pub steps: i64,
    /// The post of each piece.
    posts: Vec<Option<usize>>,
    /// With its price added, no piece is nearer to a post than the one that mans it. An idle piece has none.
    prices: Vec<i64>,
}

impl Assignment {
    pub fn new(ground: &Ground) -> Self {
        Self { steps: 0, posts: vec![None; ground.pieces.len()], prices: vec![0; ground.pieces.len()] }
    }

    pub fn of(posts: &[Cell], ground: &Ground) -> Option<Self> {
        let mut assignment = Self::new(ground);
        posts.iter().try_for_each(|&post| assignment.add(ground.index(post), ground))?;
        Some(assignment)
    }

    pub fn prices(&self) -> &[i64] {
        &self.prices
    }

    /// Fails if no piece is left that can walk there.
    pub fn add(&mut self, post: usize, ground: &Ground) -> Option<()> {
        let count = self.posts.len();
        let mut costs: Vec<i64> = ground.steps_to(post).iter().zip(&self.prices).map(|(a, b)| a + b).collect();
        let (mut replaces, mut is_settled) = (vec![None; count], vec![false; count]);
        let (idle, cost) = loop {
            ground.work.charge(4 * count);
            let open = (0..count).filter(|&piece| !is_settled[piece]);
            let piece = open.min_by_key(|&piece| 2 * costs[piece] + i64::from(self.posts[piece].is_some()))?;
            let cost = Some(costs[piece]).filter(|&cost| cost < NO_WAY / 2)?;
            let Some(left) = self.posts[piece] else { break (piece, cost) };
            is_settled[piece] = true;
            let steps = ground.steps_to(left);
            let base = cost - steps[piece] - self.prices[piece];
            for other in 0..count {
                let through = base + steps[other] + self.prices[other];
                if through < costs[other] {
                    (costs[other], replaces[other]) = (through, Some(piece));
                }
            }
        };
        (0..count).filter(|&piece| is_settled[piece]).for_each(|piece| self.prices[piece] += cost - costs[piece]);
        let mut piece = idle;
        while let Some(replaced) = replaces[piece] {
            self.posts[piece] = self.posts[replaced];
            piece = replaced;
        }
        self.posts[piece] = Some(post);
        self.steps += cost;
        Some(())
    }

    /// For every cell, the steps that a post there would add. Several posts add at least the sum of theirs.
    pub fn extra_steps(&self, ground: &Ground) -> Vec<i64> {
        let mut relief: Vec<i64> = self.posts.iter().map(|post| post.map_or(0, |_| NO_WAY)).collect();
        let mut is_changing = true;
        while std::mem::take(&mut is_changing) {
            for (piece, post) in self.posts.iter().enumerate() {
                let Some(steps) = post.map(|post| ground.steps_to(post)) else { continue };
                ground.work.charge(steps.len());
                let cost = steps.iter().zip(&relief).map(|(a, b)| a + b).min().unwrap_or(NO_WAY) - steps[piece];
                if cost < relief[piece].min(NO_WAY / 2) {
                    (relief[piece], is_changing) = (cost, true);
                }
            }
        }
        ground.spread(relief.into_iter().zip(ground.pieces.iter().copied()).collect())
    }
}
