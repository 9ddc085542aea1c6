//! Plays turns under every combination of readings, and lets an outcome fork wherever they disagree.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::outcome::Outcome;
use super::ruling::Dispute;
use crate::analysis::assumptions;
use crate::analysis::between::TurnBetween;
use crate::analysis::plan::budget::{ReachLimits, WorkBudget};
use crate::analysis::plan::search::reach::ReachSearch;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::unseen::{self, Unseen};
use crate::replay::course::Slot;
use crate::rules::kills::work::Work;
use crate::rules::turn::record::{Phase, TurnRecord};
use crate::rules::{Game, Judge, Position, Readings, Rule};
use crate::scenario::{Address, Script};

/// A spared piece has a bearing on so many of the turns that follow: one of each side.
const TURNS_AFTER_SPARING: usize = 2;

/// Plays the turns of `way`. If one is `asked` about, it is the last, and those before it stand as `check` plays them.
pub fn reread<'a>(script: &'a Script, way: &[Slot<'a>], asked: Option<Address>, work: WorkBudget) -> Dispute<'a> {
    let combinations = script.readings.combinations();
    let mut reader = Rereader {
        asked,
        defaults: combinations[0],
        defaults_work: Work::default(),
        others_work: Work::default(),
        reach_limits: work.for_reach(),
        rests_on: BTreeSet::new(),
    };
    let mut outcomes = vec![Outcome {
        combinations,
        turns: Vec::new(),
        end: Game::new(script.position.clone()),
        undecided: None,
        unseen: Unseen::default(),
    }];
    let mut is_from_camps = script.is_from_camps;
    for slot in way {
        is_from_camps &= slot.reset.is_none();
        if is_from_camps && reader.judges(slot) {
            reader.rests_on.insert(Rule::Board);
        }
        let mut next = Vec::new();
        for outcome in outcomes {
            if outcome.undecided.is_some() || outcome.stop().is_some() {
                next.push(outcome);
            } else {
                next.extend(reader.fork(outcome, *slot));
            }
        }
        outcomes = next;
    }
    if !script.has_standard_board {
        reader.rests_on.remove(&Rule::Board);
    }
    let turn = if asked.is_some() { way.last().copied() } else { None };
    Dispute::of(script, outcomes, reader.rests_on, turn)
}

struct Rereader {
    asked: Option<Address>,
    defaults: Readings,
    /// The engine's work. Our defaults have their own, so that they always get the answer that `check` gives.
    defaults_work: Work,
    others_work: Work,
    reach_limits: ReachLimits,
    rests_on: BTreeSet<Rule>,
}

/// What one turn does under some combinations of readings.
struct Play {
    combinations: Vec<Readings>,
    /// None if a search gave up.
    record: Option<TurnRecord>,
    end: Game,
    unseen: Unseen,
}

impl Play {
    fn is_same(&self, other: &Play) -> bool {
        let gist = |record: &TurnRecord| {
            let broken = record.foul.as_ref().map(|foul| (foul.move_number(), foul.violation.rule()));
            (record.strike.removed(), broken)
        };
        self.record.as_ref().map(gist) == other.record.as_ref().map(gist) && self.end == other.end
    }
}

impl Rereader {
    fn judges(&self, slot: &Slot) -> bool {
        self.asked.is_none_or(|asked| asked == slot.address)
    }

    /// Plays one more turn, and gives an outcome for each way in which it can go.
    fn fork<'a>(&mut self, mut outcome: Outcome<'a>, slot: Slot<'a>) -> Vec<Outcome<'a>> {
        slot.begin(&mut outcome.end);
        let mut recent = outcome.turns.iter().rev().take(TURNS_AFTER_SPARING);
        let has_spared = recent.any(|(_, record)| !record.strike.spared.is_empty());
        if has_spared && slot.reset.is_none() && self.judges(&slot) {
            self.rests_on.insert(Rule::Removal);
        }
        let plays = self.plays(&slot, &outcome.end, outcome.combinations, &outcome.unseen);
        // The last fork takes the list of turns itself, so that a long game is not copied in each turn.
        let histories = std::iter::repeat_n(outcome.turns, plays.len());
        let mut forks = Vec::new();
        for (Play { combinations, record, end, unseen }, mut turns) in plays.into_iter().zip(histories) {
            let mut undecided = None;
            match record {
                Some(record) => turns.push((slot, Rc::new(record))),
                None => undecided = Some(slot.address),
            }
            forks.push(Outcome { combinations, turns, end, undecided, unseen });
        }
        forks
    }

    /// The different plays of a turn from `game`. `unseen` is what the turns before it rest on.
    fn plays(&mut self, slot: &Slot, game: &Game, mut combinations: Vec<Readings>, unseen: &Unseen) -> Vec<Play> {
        let start = &game.position;
        let is_judged = self.judges(slot);
        let photo = slot.turn.reach.as_ref().filter(|_| is_judged).map(|photo| photo.on(start.board()));
        let table = photo.as_ref().map(|photo| start.as_in(photo, slot.side));
        let mut search = ReachSearch::new(self.reach_limits);
        let mut plays: Vec<Play> = Vec::new();
        while let Some(&readings) = combinations.first() {
            let judge = Judge::new(readings);
            let orders = &slot.turn.orders;
            let mut end = game.clone();
            let record = self.with_work_of(readings, |work| match &table {
                Some(table) => {
                    let from = TurnStart { position: start, side: slot.side, readings };
                    TurnBetween { from, orders, table, judge: &judge }.play(&mut end, &mut search, work)
                }
                None => end.play(slot.side, orders, &judge, work).ok(),
            });
            let mut unseen = unseen.clone();
            if is_judged && let Some(record) = &record {
                unseen.merge(&self.note_grounds(slot, start, record, photo.as_ref(), &judge));
            }
            // One play answers for every combination that agrees on the readings which it asked the judge about.
            let agreeing = combinations.extract_if(.., |other| !is_judged || judge.agrees_with(*other)).collect();
            let play = Play { combinations: agreeing, record, end, unseen };
            match plays.iter_mut().find(|known| known.is_same(&play)) {
                Some(known) => {
                    known.combinations.extend(play.combinations);
                    known.unseen.merge(&play.unseen);
                }
                None => plays.push(play),
            }
        }
        plays
    }

    fn with_work_of<T>(&mut self, readings: Readings, job: impl FnOnce(&mut Work) -> T) -> T {
        if readings == self.defaults { job(&mut self.defaults_work) } else { self.others_work.sparing(job) }
    }

    /// Notes the assumed rules that the ruling on a turn rests on, and gives the unseen cells that it rests on.
    fn note_grounds(
        &mut self,
        slot: &Slot,
        start: &Position,
        record: &TurnRecord,
        photo: Option<&Position>,
        judge: &Judge,
    ) -> Unseen {
        let is_searched = photo.is_some() && record.foul.as_ref().is_none_or(|foul| foul.phase == Phase::Reach);
        let orders = if is_searched { &record.orders(None) } else { &slot.turn.orders };
        let unseen = unseen::of_ruling(start, orders, record, photo, judge);
        let mut assumed = assumptions::of_turn(start, orders, record, judge);
        // If pieces may have crossed the window's edge, their number is no ground for the ruling.
        if record.foul.as_ref().is_some_and(|foul| unseen.behind(&foul.violation).is_some()) {
            assumed.remove(&Rule::Setup);
        }
        self.rests_on.extend(assumed);
        unseen
    }
}
