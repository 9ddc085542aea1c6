//! Pairing when only opposite attackers kill, so that a piece with four has two pairs to choose from.
//!
//! Attackers are matched with pairs as edges. That may use one victim twice; the search then
//! forbids one of its two pairs, or the other, one connected group at a time.

use rustc_hash::FxHashSet;

use super::matching::Matching;
use super::pairing::{Pairing, linked_groups, numbered};
use super::pairs::{Candidate, Kill};
use super::work::{SearchLimit, Work};
use crate::rules::Cell;

/// What building the graph costs for each pair, in the units of a matching search.
const WORK_A_PAIR: usize = 16;

pub struct OppositePairs<'a> {
    group: &'a [&'a Candidate],
    is_spared: Vec<bool>,
    kills: Vec<Kill>,
}

impl<'a> OppositePairs<'a> {
    pub fn new(group: &'a [&'a Candidate], work: &mut Work) -> Result<Self, SearchLimit> {
        let mut this = Self { group, is_spared: vec![false; group.len()], kills: Vec::new() };
        while let Some(more) = search(&this.options(), &this.kills, this.kills.len() + 1, work)? {
            this.kills = more;
        }
        Ok(this)
    }

    fn options(&self) -> Vec<Kill> {
        let candidates = self.group.iter().zip(&self.is_spared).filter(|(_, spared)| !**spared);
        candidates.flat_map(|(c, _)| c.pairs.iter().map(|&by| Kill { victim: c.victim, by })).collect()
    }
}

impl Pairing for OppositePairs<'_> {
    fn pair(&self, candidate: usize) -> Option<[Cell; 2]> {
        self.kills.iter().find(|kill| kill.victim == self.group[candidate].victim).map(|kill| kill.by)
    }

    fn try_spare(&mut self, candidate: usize, work: &mut Work) -> Result<bool, SearchLimit> {
        self.is_spared[candidate] = true;
        if self.pair(candidate).is_some() {
            match search(&self.options(), &self.kills, self.kills.len(), work)? {
                Some(kills) => self.kills = kills,
                None => self.readmit(candidate),
            }
        }
        Ok(self.is_spared[candidate])
    }

    fn readmit(&mut self, candidate: usize) {
        self.is_spared[candidate] = false;
    }
}

/// A largest matching, which may use a victim twice. Options of one victim lie next to each other.
struct Relaxed {
    options: Vec<Kill>,
    chosen: Vec<Kill>,
}

impl Relaxed {
    /// `hint` is a matching of a similar graph, from which few searches remain.
    fn new(options: Vec<Kill>, hint: &FxHashSet<[Cell; 2]>, work: &mut Work) -> Result<Self, SearchLimit> {
        let (attackers, numbers) = numbered(options.iter().flat_map(|kill| kill.by));
        let edges: Vec<[usize; 2]> = options.iter().map(|kill| kill.by.map(|cell| numbers[&cell])).collect();
        let mut matching = Matching::new(attackers.len());
        for (kill, &[a, b]) in options.iter().zip(&edges) {
            matching.add_edge(a, b);
            if hint.contains(&kill.by) {
                matching.join(a, b);
            }
        }
        for node in 0..attackers.len() {
            matching.augment(node, work)?;
        }
        let is_chosen = |&(_, &[a, b]): &(&Kill, &[usize; 2])| matching.mate(a) == Some(b);
        let chosen = options.iter().zip(&edges).filter(is_chosen).map(|(&kill, _)| kill).collect();
        Ok(Self { options, chosen })
    }

    /// No true set of kills is larger.
    fn ceiling(&self) -> usize {
        self.chosen.len().min(self.options.chunk_by(|a, b| a.victim == b.victim).count())
    }

    /// The matching with each victim once: a true set of kills.
    fn sure_kills(&self) -> Vec<Kill> {
        self.chosen.chunk_by(|a, b| a.victim == b.victim).map(|same| same[0]).collect()
    }

    /// At least `needed` kills, if there are that many.
    fn branch(&self, needed: usize, work: &mut Work) -> Result<Option<Vec<Kill>>, SearchLimit> {
        let sure = self.sure_kills();
        if sure.len() >= needed {
            return Ok(Some(sure));
        }
        let twice = self.chosen.windows(2).find(|two| two[0].victim == two[1].victim);
        for forbidden in twice.filter(|_| self.ceiling() >= needed).unwrap_or_default() {
            let options: Vec<Kill> = self.options.iter().filter(|&kill| kill != forbidden).copied().collect();
            if let Some(kills) = search(&options, &self.chosen, needed, work)? {
                return Ok(Some(kills));
            }
        }
        Ok(None)
    }
}

/// At least `needed` kills among `options`, if there are that many.
fn search(options: &[Kill], hint: &[Kill], needed: usize, work: &mut Work) -> Result<Option<Vec<Kill>>, SearchLimit> {
    work.spend(options.len() * WORK_A_PAIR)?;
    let hint = hint.iter().map(|kill| kill.by).collect();
    let keys = options
        .iter()
        .enumerate()
        .flat_map(|(index, kill)| [kill.victim, kill.by[0], kill.by[1]].map(|cell| (index, cell)));
    let mut groups = linked_groups(options.len(), keys)
        .into_iter()
        .map(|members| Relaxed::new(members.iter().map(|&index| options[index]).collect(), &hint, work))
        .collect::<Result<Vec<Relaxed>, SearchLimit>>()?;
    groups.sort_by_key(|group| group.options.len());
    let Some(mut slack) = groups.iter().map(Relaxed::ceiling).sum::<usize>().checked_sub(needed) else {
        return Ok(None);
    };
    let mut kills = Vec::new();
    for (index, group) in groups.iter().enumerate() {
        // Each group gives its most; only the last, the largest, may stop at enough.
        let is_last = index + 1 == groups.len();
        let mut shortfall = if is_last { slack.min(group.ceiling()) } else { 0 };
        loop {
            if let Some(found) = group.branch(group.ceiling() - shortfall, work)? {
                kills.extend(found);
                slack -= shortfall;
                break;
            }
            shortfall += 1;
            if shortfall > slack {
                return Ok(None);
            }
        }
    }
    Ok(Some(kills))
}
