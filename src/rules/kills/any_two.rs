//! Pairing where any two attackers will do.

use super::matching::Matching;
use super::pairing::{Pairing, numbered};
use super::pairs::Candidate;
use super::work::{SearchLimit, Work};
use crate::rules::Cell;

/// A candidate is two nodes, joined to each other and to
/// its attackers: matched to each other it lives, matched to two attackers it dies.
pub struct AnyTwo {
    attackers: Vec<Cell>,
    matching: Matching,
}

impl AnyTwo {
    pub fn new(group: &[&Candidate], work: &mut Work) -> Result<Self, SearchLimit> {
        let (attackers, numbers) = numbered(group.iter().flat_map(|c| c.attackers()));
        let mut this = Self { matching: Matching::new(attackers.len() + 2 * group.len()), attackers };
        for (index, candidate) in group.iter().enumerate() {
            let [left, right] = this.nodes(index);
            this.matching.add_edge(left, right);
            for attacker in candidate.attackers() {
                this.matching.add_edge(left, numbers[&attacker]);
                this.matching.add_edge(right, numbers[&attacker]);
            }
            let mut pairs = candidate.pairs.iter().map(|pair| pair.map(|cell| numbers[&cell]));
            match pairs.find(|pair| pair.iter().all(|&node| this.matching.mate(node).is_none())) {
                Some(pair) => this.kill(index, pair),
                None => this.readmit(index),
            }
        }
        for attacker in 0..this.attackers.len() {
            this.matching.augment(attacker, work)?;
        }
        Ok(this)
    }

    fn nodes(&self, candidate: usize) -> [usize; 2] {
        [0, 1].map(|half| self.attackers.len() + 2 * candidate + half)
    }

    fn kill(&mut self, candidate: usize, pair: [usize; 2]) {
        for (node, attacker) in self.nodes(candidate).into_iter().zip(pair) {
            self.matching.join(node, attacker);
        }
    }

    fn pair_nodes(&self, candidate: usize) -> Option<[usize; 2]> {
        let [a, b] =
            self.nodes(candidate).map(|node| self.matching.mate(node).filter(|&mate| mate < self.attackers.len()));
        Some([a?, b?])
    }
}

impl Pairing for AnyTwo {
    fn pair(&self, candidate: usize) -> Option<[Cell; 2]> {
        Some(self.pair_nodes(candidate)?.map(|node| self.attackers[node]))
    }

    fn try_spare(&mut self, candidate: usize, work: &mut Work) -> Result<bool, SearchLimit> {
        let pair = self.pair_nodes(candidate);
        for node in self.nodes(candidate) {
            self.matching.hide(node);
        }
        let Some(pair) = pair else { return Ok(true) };
        // The matching was largest, so a new path can only start at an attacker just freed.
        let is_replaced = self.matching.augment(pair[0], work)? || self.matching.augment(pair[1], work)?;
        if !is_replaced {
            self.kill(candidate, pair);
        }
        Ok(is_replaced)
    }

    fn readmit(&mut self, candidate: usize) {
        let [left, right] = self.nodes(candidate);
        self.matching.join(left, right);
    }
}
