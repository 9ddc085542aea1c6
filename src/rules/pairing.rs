//! The largest set of pieces that can be given pairs with no attacker in common.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::kill::{Candidate, Group, Kill};
use super::matching::Matching;
use super::opposite_pairs::OppositePairs;
use super::work::{SearchLimit, Work};
use super::{Cell, Judge};

/// Groups this small cost next to nothing, so a long game of them never meets the search limit.
const FREE_GROUP_SIZE: usize = 8;

/// A largest set of kills within one group of candidates, which are known by their place in it.
pub trait Pairing {
    /// The attackers of a candidate that the present set kills.
    fn pair(&self, candidate: usize) -> Option<[Cell; 2]>;
    /// Leaves a candidate out for good if the count stays the same without it.
    fn try_spare(&mut self, candidate: usize, work: &mut Work) -> Result<bool, SearchLimit>;
    /// Lets a spared candidate be killed again.
    fn readmit(&mut self, candidate: usize);
}

/// Gives pairs to as many candidates as can have them. Of equal sets, later cells are spared.
pub fn most_kills(candidates: &[Candidate], judge: &Judge, work: &mut Work) -> Result<Vec<Group>, SearchLimit> {
    let attackers =
        candidates.iter().enumerate().flat_map(|(index, c)| c.attackers().into_iter().map(move |a| (index, a)));
    linked_groups(candidates.len(), attackers)
        .into_iter()
        .map(|members| {
            let group: Vec<&Candidate> = members.iter().map(|&index| &candidates[index]).collect();
            if group.len() == 1 || judge.attackers_are_shared() {
                let kills = group.iter().map(|c| Kill { victim: c.victim, by: c.pairs[0] }).collect();
                return Ok(Group { candidates: group.iter().map(|c| c.victim).collect(), kills, is_tie: false });
            }
            let work = if group.len() <= FREE_GROUP_SIZE { &mut Work::default() } else { &mut *work };
            work.once(&group, |work| {
                if group.iter().all(|c| c.any_two || c.pairs.len() == 1) {
                    break_tie(AnyTwo::new(&group, work)?, &group, work)
                } else {
                    break_tie(OppositePairs::new(&group, work)?, &group, work)
                }
            })
        })
        .collect()
}

/// Parts the items `0..count` into groups that have no key in common, keeping their order.
pub fn linked_groups(count: usize, keys: impl Iterator<Item = (usize, Cell)>) -> Vec<Vec<usize>> {
    let mut links = UnionFind::<usize>::new(count);
    let mut first_with_key = FxHashMap::default();
    for (item, key) in keys {
        links.union(item, *first_with_key.entry(key).or_insert(item));
    }
    let mut groups: Vec<Vec<usize>> = Vec::new();
    let mut places = vec![None; count];
    for item in 0..count {
        let place = *places[links.find_mut(item)].get_or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[place].push(item);
    }
    groups
}

/// Numbers cells from 0, in the order of first mention.
pub fn numbered(cells: impl Iterator<Item = Cell>) -> (Vec<Cell>, FxHashMap<Cell, usize>) {
    let (mut list, mut numbers) = (Vec::new(), FxHashMap::default());
    for cell in cells {
        numbers.entry(cell).or_insert_with(|| {
            list.push(cell);
            list.len() - 1
        });
    }
    (list, numbers)
}

fn break_tie(mut pairing: impl Pairing, group: &[&Candidate], work: &mut Work) -> Result<Group, SearchLimit> {
    let mut is_tie = false;
    if (0..group.len()).any(|candidate| pairing.pair(candidate).is_none()) {
        for candidate in (0..group.len()).rev() {
            if pairing.pair(candidate).is_some() && pairing.try_spare(candidate, work)? {
                pairing.readmit(candidate);
                is_tie = true;
                break;
            }
        }
    }
    if is_tie {
        for candidate in (0..group.len()).rev() {
            pairing.try_spare(candidate, work)?;
        }
    }
    let kill = |(index, c): (usize, &&Candidate)| {
        pairing.pair(index).map(|[a, b]| Kill { victim: c.victim, by: [a.min(b), a.max(b)] })
    };
    let kills = group.iter().enumerate().filter_map(kill).collect();
    Ok(Group { candidates: group.iter().map(|c| c.victim).collect(), kills, is_tie })
}

/// Pairing where any two attackers will do. A candidate is two nodes, joined to each other and to
/// its attackers: matched to each other it lives, matched to two attackers it dies.
struct AnyTwo {
    attackers: Vec<Cell>,
    matching: Matching,
}

impl AnyTwo {
    fn new(group: &[&Candidate], work: &mut Work) -> Result<Self, SearchLimit> {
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
