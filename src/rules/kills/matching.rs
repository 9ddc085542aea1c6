//! Maximum matching in a general graph (Edmonds), one augmenting path at a time.
//!
//! The tie-break asks "is the count the same without this piece?" for every candidate. A library
//! that matches from scratch would take minutes on a full board; here each question is one search.

use std::collections::VecDeque;

use super::work::{SearchLimit, Work};

const NONE: usize = usize::MAX;

pub struct Matching {
    neighbours: Vec<Vec<usize>>,
    mate: Vec<usize>,
    hidden: Vec<bool>,
    // The search tree. Only `visited` nodes differ from their resting values.
    parent: Vec<usize>,
    blossom: Vec<usize>,
    is_outer: Vec<bool>,
    stamp: Vec<usize>,
    clock: usize,
    visited: Vec<usize>,
}

impl Matching {
    pub fn new(nodes: usize) -> Self {
        Self {
            neighbours: vec![Vec::new(); nodes],
            mate: vec![NONE; nodes],
            hidden: vec![false; nodes],
            parent: vec![NONE; nodes],
            blossom: (0..nodes).collect(),
            is_outer: vec![false; nodes],
            stamp: vec![0; nodes],
            clock: 0,
            visited: Vec::new(),
        }
    }

    pub fn add_edge(&mut self, a: usize, b: usize) {
        self.neighbours[a].push(b);
        self.neighbours[b].push(a);
    }

    pub fn mate(&self, node: usize) -> Option<usize> {
        Some(self.mate[node]).filter(|&mate| mate != NONE)
    }

    /// Matches two nodes that are both unmatched.
    pub fn join(&mut self, a: usize, b: usize) {
        self.hidden[a] = false;
        self.hidden[b] = false;
        self.mate[a] = b;
        self.mate[b] = a;
    }

    /// Takes a node out of the graph until it is joined again.
    pub fn hide(&mut self, node: usize) {
        if let Some(mate) = self.mate(node) {
            self.mate[mate] = NONE;
        }
        self.mate[node] = NONE;
        self.hidden[node] = true;
    }

    /// Grows the matching by a path from `root`, if that is unmatched. Matched nodes stay matched.
    pub fn augment(&mut self, root: usize, work: &mut Work) -> Result<bool, SearchLimit> {
        if self.mate[root] != NONE {
            return Ok(false);
        }
        let end = self.search(root);
        let mut node = end.unwrap_or(NONE);
        while node != NONE {
            let parent = self.parent[node];
            let next = self.mate[parent];
            self.join(node, parent);
            node = next;
        }
        let cost = self.visited.len();
        while let Some(node) = self.visited.pop() {
            self.parent[node] = NONE;
            self.blossom[node] = node;
            self.is_outer[node] = false;
        }
        work.spend(cost).map(|()| end.is_some())
    }

    fn search(&mut self, root: usize) -> Option<usize> {
        let mut queue = VecDeque::from([root]);
        self.is_outer[root] = true;
        self.visited.push(root);
        while let Some(node) = queue.pop_front() {
            for index in 0..self.neighbours[node].len() {
                let next = self.neighbours[node][index];
                if self.hidden[next] || self.base(node) == self.base(next) {
                    continue;
                }
                if self.is_outer[next] {
                    let base = self.common_base(node, next);
                    self.contract(node, next, base, &mut queue);
                    self.contract(next, node, base, &mut queue);
                } else if self.parent[next] == NONE {
                    self.parent[next] = node;
                    self.visited.push(next);
                    let Some(mate) = self.mate(next) else { return Some(next) };
                    self.is_outer[mate] = true;
                    self.visited.push(mate);
                    queue.push_back(mate);
                }
            }
        }
        None
    }

    fn base(&mut self, mut node: usize) -> usize {
        while self.blossom[node] != node {
            self.blossom[node] = self.blossom[self.blossom[node]];
            node = self.blossom[node];
        }
        node
    }

    /// Where the tree paths from two outer nodes meet.
    fn common_base(&mut self, mut a: usize, mut b: usize) -> usize {
        self.clock += 1;
        loop {
            if a != NONE {
                a = self.base(a);
                if self.stamp[a] == self.clock {
                    return a;
                }
                self.stamp[a] = self.clock;
                a = self.mate(a).map_or(NONE, |mate| self.parent[mate]);
            }
            std::mem::swap(&mut a, &mut b);
        }
    }

    /// Folds one half of an odd cycle into its base.
    fn contract(&mut self, mut node: usize, mut across: usize, base: usize, queue: &mut VecDeque<usize>) {
        while self.base(node) != base {
            self.parent[node] = across;
            across = self.mate[node];
            if !self.is_outer[across] {
                self.is_outer[across] = true;
                queue.push_back(across);
            }
            for member in [node, across] {
                if self.blossom[member] == member {
                    self.blossom[member] = base;
                }
            }
            node = self.parent[across];
        }
    }
}
