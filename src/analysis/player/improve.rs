//! One search: a draft is changed a little at a time, by the quick guess alone, and the best one is played.

use std::cmp::Reverse;

use super::draft::{Draft, Muster};
use super::ideas::{self, Whim};
use super::scales::Scales;
use super::table::{Table, Trial};
use crate::analysis::plan::proposal::Proposal;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::occupy;
use crate::rules::Cell;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::strike::Choice;

/// At first a change may be this much worse and still be taken, so that the search can leave a fair turn for a good
/// one. That shrinks to nothing as it goes.
const FIRST_TOLERANCE: i64 = 200;
/// Most ideas come to nothing, which costs little, so this many are thought of for each draft.
const IDEAS_A_DRAFT: usize = 8;

pub struct Search<'a> {
    pub from: TurnStart<'a>,
    pub most_steps: usize,
    pub drafts: usize,
    pub muster: &'a Muster<'a>,
    pub scales: &'a Scales,
}

impl Search<'_> {
    /// Begins with no moves. `siege_ram` is one to build, however many turns that takes.
    pub fn afresh(&self, siege_ram: Option<&Ram>, seed: u64) -> Option<Proposal> {
        self.improve(self.muster.standing_still(), siege_ram.map_or(&[], std::slice::from_ref), seed)
    }

    /// Begins with a turn that another search has found, and with its Rams.
    pub fn building_on(&self, turn: &Proposal, seed: u64) -> Option<Proposal> {
        let sketch = self.muster.sketch;
        let mut draft = self.muster.standing_still();
        for walk in turn.record.walks() {
            draft.send(draft.piece_on(sketch.spot(walk.start()))?, sketch.spot(walk.end()), self.muster)?;
        }
        self.improve(draft, &turn.record.strike.rams, seed)
    }

    fn improve(&self, first: Draft, rams: &[Ram], seed: u64) -> Option<Proposal> {
        let table = Table { muster: self.muster, scales: self.scales, rams };
        let merit = |trial: &Trial, tolerance: i64| (trial.worth + tolerance, Reverse(trial.draft.steps()));
        let mut whim = Whim::new(seed);
        let mut current = table.try_out(first);
        let mut best = current.clone();
        let drafts = self.drafts as i64;
        for drafts_left in (0..drafts).rev() {
            let think = |_| ideas::vary(&table, &current, self.most_steps as i64, &mut whim);
            let Some(draft) = (0..IDEAS_A_DRAFT).find_map(think) else { continue };
            let trial = table.try_out(draft);
            if merit(&trial, 0) > merit(&best, 0) {
                best = trial.clone();
            }
            if merit(&trial, FIRST_TOLERANCE * drafts_left / drafts) > merit(&current, 0) {
                current = trial;
            }
        }
        self.play(&best.draft, rams)
    }

    /// The engine may refuse a Ram, under some readings, or give up on finding the most kills.
    fn play(&self, draft: &Draft, rams: &[Ram]) -> Option<Proposal> {
        let from = self.from;
        let mut ends: Vec<Cell> = draft.ends.iter().map(|&end| self.muster.sketch.cell(end)).collect();
        ends.sort();
        let plan = occupy::occupy(from.position, from.side, &ends, self.most_steps).ok()?;
        let ready = rams.iter().filter(|ram| ram.body.iter().all(|cell| ends.contains(cell)));
        from.strike(&plan, ready.map(|ram| ram.aim).collect(), Choice::All)
            .or_else(|| from.strike(&plan, Vec::new(), Choice::All))
            .or_else(|| from.walk(&plan))
    }
}
