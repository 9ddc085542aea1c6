//! The largest set of pieces that can be given pairs with no attacker in common.

use super::any_two::AnyTwo;
use super::opposite::OppositePairs;
use super::pairing::{Pairing, linked_groups};
use super::pairs::{Candidate, Group, Kill};
use super::work::{SearchLimit, Work};
use crate::rules::Judge;
use crate::rules::rulebook::readings::Attackers;

/// Groups this small cost next to nothing, so a long game of them never meets the search limit.
const FREE_GROUP_SIZE: usize = 8;

/// Gives pairs to as many candidates as can have them. Of equal sets, later cells are spared.
pub fn most_kills(candidates: &[Candidate], judge: &Judge, work: &mut Work) -> Result<Vec<Group>, SearchLimit> {
    let attackers =
        candidates.iter().enumerate().flat_map(|(index, c)| c.attackers().into_iter().map(move |a| (index, a)));
    linked_groups(candidates.len(), attackers)
        .into_iter()
        .map(|members| {
            let group: Vec<&Candidate> = members.iter().map(|&index| &candidates[index]).collect();
            if group.len() == 1 || judge.attackers() == Attackers::Shared {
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
