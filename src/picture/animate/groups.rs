//! Parts a wide strike into groups that can each be seen from near.

use crate::rules::turn::strike::Strike;
use crate::rules::{Cell, Range};

/// In cells. Kills that lie within such a square are told together, as are those within the length of a Ram.
const GROUP_SIDE: usize = 12;
/// So many changes of view would tire the eye more than one wide view does.
const MOST_GROUPS: usize = 8;
/// It keeps the search for shared pieces short. A larger melee has too many groups anyway.
const MOST_BLOWS: usize = 100;

pub struct Group {
    pub strike: Strike,
    /// Its victims, attackers and Rams.
    cells: Vec<Cell>,
    pub range: Range,
}

impl Group {
    fn new(strike: Strike) -> Option<Self> {
        let rams = strike.rams.iter().flat_map(|ram| ram.body.iter().chain(&ram.pierced).chain(&ram.entered).copied());
        let cells =
            Vec::from_iter(rams.chain(strike.kills.iter().flat_map(|kill| [kill.victim, kill.by[0], kill.by[1]])));
        Some(Self { range: Range::around(cells.iter().copied())?, cells, strike })
    }

    fn take_in(&mut self, other: Group) {
        self.strike.rams.extend(other.strike.rams);
        self.strike.kills.extend(other.strike.kills);
        self.cells.extend(other.cells);
        self.range = self.range.union(other.range);
    }

    /// They must then be played together, or a piece would strike from a cell that it has left.
    fn shares_a_cell(&self, other: &Group) -> bool {
        self.cells.iter().any(|cell| other.cells.contains(cell))
    }

    fn is_near(&self, other: &Group) -> bool {
        self.range.union(other.range).side() <= GROUP_SIDE.max(self.range.side()).max(other.range.side())
    }
}

/// Those with Rams first, and otherwise from left to right. Empty if there would be too many.
pub fn of(strike: &Strike) -> Vec<Group> {
    if strike.rams.len() + strike.kills.len() > MOST_BLOWS {
        return Vec::new();
    }
    let rams = strike.rams.iter().map(|ram| Strike { rams: vec![ram.clone()], ..Strike::default() });
    let kills = strike.kills.iter().map(|&kill| Strike { kills: vec![kill], ..Strike::default() });
    let mut linked: Vec<Group> = Vec::new();
    for mut blow in rams.chain(kills).filter_map(Group::new) {
        while let Some(place) = linked.iter().position(|group| group.shares_a_cell(&blow)) {
            blow.take_in(linked.remove(place));
        }
        linked.push(blow);
    }
    linked.sort_by_key(|group| group.range.low);
    let mut groups: Vec<Group> = Vec::new();
    for next in linked {
        match groups.iter_mut().find(|group| group.is_near(&next)) {
            Some(group) => group.take_in(next),
            None => groups.push(next),
        }
    }
    groups.sort_by_key(|group| group.strike.rams.is_empty());
    if groups.len() > MOST_GROUPS { Vec::new() } else { groups }
}
