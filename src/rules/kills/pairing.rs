//! What the two ways of choosing pairs have in common.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;

use super::work::{SearchLimit, Work};
use crate::rules::Cell;

/// A largest set of kills within one group of candidates, which are known by their place in it.
pub trait Pairing {
    /// The attackers of a candidate that the present set kills.
    fn pair(&self, candidate: usize) -> Option<[Cell; 2]>;
    /// Leaves a candidate out for good if the count stays the same without it.
    fn try_spare(&mut self, candidate: usize, work: &mut Work) -> Result<bool, SearchLimit>;
    /// Lets a spared candidate be killed again.
    fn readmit(&mut self, candidate: usize);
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
