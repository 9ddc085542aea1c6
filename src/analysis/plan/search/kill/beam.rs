//! The beam search for kills.
//!
//! Blows are added one at a time. For each count of dead only the cheapest assaults go on, and this beam is widened
//! while work is left. The cheapest assault that was dropped bounds the answer from below.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use super::assaults::{Assault, Battlefield, Removal};
use crate::analysis::plan::budget::KillLimits;
use crate::analysis::plan::proposal::Proposal;
use crate::analysis::plan::walking::ground::TOO_FAR;
use crate::rules::Cell;
use crate::rules::table::route::NO_WAY;

/// Each pass is this many times as wide as the one before, and takes about that many times the work.
const WIDENING: usize = 3;
/// The work of taking one lead from its queue.
const LEAD_WORK: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Goal {
    /// Every victim dies, in the fewest steps.
    AllDead,
    /// As many die as can, and then in the fewest steps.
    MostDead,
    /// The fewest steps for each count of dead. No turn is played.
    EachCount,
}

pub struct Found {
    pub best: Option<Proposal>,
    /// For [`Goal::AllDead`], no turn has fewer steps. It is `NO_WAY` if there is no such turn at all.
    pub at_least: i64,
    /// The steps of the cheapest assault that kills at least one, at least two, and so on.
    pub steps_by_count: Vec<usize>,
    /// Those that went on in the last and widest pass, each with its count of dead.
    pub assaults: Vec<(usize, Assault)>,
}

/// An assault with one more blow, which has not been made yet.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    steps: i64,
    /// Its steps are only a lower bound.
    is_guess: bool,
    assault: usize,
    blow: usize,
}

/// An assault that went on in the beam.
#[derive(Clone, Copy)]
struct Kept {
    assault: usize,
    dead: usize,
}

/// One pass of the search, at one width.
struct Pass {
    width: usize,
    assaults: Vec<Assault>,
    kept: Vec<Kept>,
    /// By the count of dead, the cheapest first.
    leads: Vec<BinaryHeap<Reverse<Lead>>>,
    fingerprints: FxHashSet<u64>,
    /// The steps of the cheapest assault that did not go on.
    cheapest_dropped: i64,
    /// An assault that might have led to a better turn was dropped, for lack of width or work.
    is_cut: bool,
}

impl Pass {
    fn into_kept(self) -> Vec<(usize, Assault)> {
        let mut assaults: Vec<Option<Assault>> = self.assaults.into_iter().map(Some).collect();
        self.kept.iter().filter_map(|kept| Some((kept.dead, assaults[kept.assault].take()?))).collect()
    }

    fn lower(&self, steps_by_count: &mut Vec<usize>) {
        for kept in &self.kept {
            let steps = self.assaults[kept.assault].steps() as usize;
            steps_by_count.resize(steps_by_count.len().max(kept.dead), steps);
            for known in &mut steps_by_count[..kept.dead] {
                *known = steps.min(*known);
            }
        }
    }
}

pub struct BeamSearch<'a> {
    field: &'a Battlefield<'a>,
    goal: Goal,
    limits: KillLimits,
    /// Only turns of fewer steps are wanted.
    to_beat: i64,
    best: Option<Proposal>,
}

impl<'a> BeamSearch<'a> {
    pub fn run(field: &'a Battlefield<'a>, goal: Goal, to_beat: usize, limits: KillLimits) -> Found {
        let mut search = Self { field, goal, limits, to_beat: to_beat as i64, best: None };
        let mut at_least = 0;
        let mut steps_by_count = Vec::new();
        let mut width = 1;
        loop {
            let pass = search.pass(width);
            pass.lower(&mut steps_by_count);
            let best_steps = search.best.as_ref().map_or(NO_WAY, |best| best.steps() as i64);
            at_least = at_least.max(pass.cheapest_dropped.min(best_steps));
            let allowed = if search.best.is_some() { limits.work_once_found } else { limits.work_until_found };
            if !pass.is_cut || search.spent().saturating_mul(WIDENING) > allowed {
                return Found { best: search.best, at_least, steps_by_count, assaults: pass.into_kept() };
            }
            width *= WIDENING;
        }
    }

    fn spent(&self) -> usize {
        self.field.ground.work.spent()
    }

    fn pass(&mut self, width: usize) -> Pass {
        let mut pass = Pass {
            width,
            assaults: vec![self.field.empty_assault()],
            kept: Vec::new(),
            leads: (0..=self.field.victims.len()).map(|_| BinaryHeap::new()).collect(),
            fingerprints: FxHashSet::default(),
            cheapest_dropped: NO_WAY,
            is_cut: false,
        };
        self.keep(&mut pass, Kept { assault: 0, dead: 0 });
        for dead in 1..=self.field.victims.len() {
            self.follow_cheapest_leads(&mut pass, dead);
            // The rest are never looked at again, and can take much memory.
            pass.leads[dead] = BinaryHeap::new();
        }
        if self.goal == Goal::MostDead {
            self.play_bloodiest(&mut pass);
        }
        pass
    }

    fn follow_cheapest_leads(&mut self, pass: &mut Pass, dead: usize) {
        let kept_before = pass.kept.len();
        while let Some(&Reverse(Lead { steps, .. })) = pass.leads[dead].peek() {
            let is_too_long = steps >= self.to_beat;
            // With no turn to show, the answer is a lower bound, which the true steps of a long lead make tighter.
            let needs_bound = self.goal == Goal::AllDead && self.best.is_none();
            let is_full = pass.kept.len() - kept_before == pass.width;
            if is_full || self.spent() > self.limits.most_work || (is_too_long && !needs_bound) {
                pass.cheapest_dropped = pass.cheapest_dropped.min(steps);
                pass.is_cut |= !is_too_long;
                return;
            }
            let Some(assault) = self.make_cheapest_lead(pass, dead) else { continue };
            if is_too_long {
                pass.cheapest_dropped = pass.cheapest_dropped.min(steps);
                return;
            }
            if self.goal == Goal::AllDead && dead == self.field.victims.len() {
                // The engine may refuse it, and then another turn of as many steps is not ruled out.
                pass.cheapest_dropped = pass.cheapest_dropped.min(steps);
                self.play_if_shorter(&pass.assaults[assault]);
            } else {
                self.keep(pass, Kept { assault, dead });
            }
        }
    }

    /// Gives the place of the new assault. None if it is known already, cannot be manned, or proves longer than it
    /// seemed; in that last case it waits again.
    fn make_cheapest_lead(&self, pass: &mut Pass, dead: usize) -> Option<usize> {
        let Reverse(lead) = pass.leads[dead].pop()?;
        let parent = &pass.assaults[lead.assault];
        let blow = &self.field.blows.all[lead.blow];
        self.field.ground.work.charge(LEAD_WORK);
        if lead.is_guess && !pass.fingerprints.insert(self.field.fingerprint(parent, blow)) {
            return None;
        }
        let assault = self.field.with_blow(parent, blow)?;
        if assault.steps() > lead.steps {
            pass.leads[dead].push(Reverse(Lead { steps: assault.steps(), is_guess: false, ..lead }));
            return None;
        }
        pass.assaults.push(assault);
        Some(pass.assaults.len() - 1)
    }

    /// Lets an assault go on: each blow that can join it becomes a lead.
    fn keep(&self, pass: &mut Pass, kept: Kept) {
        pass.kept.push(kept);
        let field = self.field;
        let assault = &pass.assaults[kept.assault];
        let is_alive = |cell: Cell| !field.is_dead(assault, cell);
        // If all must die, the order does not matter, so it is enough to try the blows on the first victim alive.
        let next_victim = match self.goal {
            Goal::AllDead => field.victims.iter().copied().find(|&cell| is_alive(cell)),
            Goal::MostDead | Goal::EachCount => None,
        };
        let most_steps = match self.goal {
            Goal::AllDead => TOO_FAR,
            Goal::MostDead | Goal::EachCount => self.to_beat - 1,
        };
        let counts = |cell: &Cell| self.goal != Goal::AllDead || field.victims.binary_search(cell).is_ok();
        field.for_each_next_blow(assault, most_steps, |number, steps| {
            let blow = &field.blows.all[number];
            if next_victim.is_some_and(|next| field.blows.dead(blow).all(|cell| cell != next)) {
                return;
            }
            let newly_dead = field.blows.dead(blow).filter(|&cell| is_alive(cell)).filter(counts).count();
            if newly_dead > 0 {
                let lead = Lead { steps, is_guess: true, assault: kept.assault, blow: number };
                pass.leads[kept.dead + newly_dead].push(Reverse(lead));
            }
        });
    }

    fn play(&self, assault: &Assault, removal: Removal) -> Option<Proposal> {
        self.field.play(assault, removal, self.limits.one_colour_rams)
    }

    fn play_if_shorter(&mut self, assault: &Assault) {
        if let Some(turn) = self.play(assault, Removal::AsPlanned)
            && (turn.steps() as i64) < self.to_beat
        {
            self.to_beat = turn.steps() as i64;
            self.best = Some(turn);
        }
    }

    /// Plays the kept assaults, those with the most dead first, for as long as they promise more than the best turn.
    fn play_bloodiest(&mut self, pass: &mut Pass) {
        let merit = |turn: &Proposal| (turn.kills(), Reverse(turn.steps()));
        // A pass that ran out of work gets as much again to play what it found.
        let stop_at_work = self.limits.most_work.saturating_mul(2);
        pass.kept.sort_by_key(|kept| Reverse(kept.dead));
        for kept in &pass.kept {
            let assault = &pass.assaults[kept.assault];
            let promise = (kept.dead, Reverse(assault.steps() as usize));
            if self.best.as_ref().is_some_and(|best| merit(best) >= promise || self.spent() > stop_at_work) {
                break;
            }
            let played = self.play(assault, Removal::AllPossible).or_else(|| self.play(assault, Removal::AsPlanned));
            if let Some(turn) = played
                && (turn.steps() as i64) < self.to_beat
                && self.best.as_ref().is_none_or(|best| merit(&turn) > merit(best))
            {
                self.best = Some(turn);
            }
        }
    }
}
