//! Plays turns under every combination of readings, and lets an outcome fork wherever they disagree.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::outcome::Outcome;
use super::ruling::Dispute;
use super::sparing::Spared;
use super::unsure;
use crate::analysis::assumptions;
use crate::analysis::between::TurnBetween;
use crate::analysis::plan::budget::{ReachLimits, WorkBudget};
use crate::analysis::plan::search::reach::ReachSearch;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::redress::{JudgedTurn, Redress};
use crate::analysis::unseen::{self, Unseen};
use crate::replay::course::Slot;
use crate::rules::kills::work::Work;
use crate::rules::turn::record::{Orders, Phase, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::{Game, Judge, Readings, Rule};
use crate::scenario::{Address, Script};

/// Plays the turns of `way`. If one is `asked` about, it is the last, and those before it stand as `check` plays them.
pub fn reread<'a>(script: &'a Script, way: &[Slot<'a>], asked: Option<Address>, work: WorkBudget) -> Dispute<'a> {
    let mut reader = Rereader {
        asked,
        last: way.last().map(|slot| slot.address),
        defaults: script.readings.or_defaults(),
        defaults_work: Work::default(),
        others_work: Work::default(),
        reach_limits: work.for_reach(),
        is_from_camps: script.is_from_camps,
        rests_on: BTreeSet::new(),
        since_table: BTreeSet::new(),
    };
    let mut outcomes = vec![Outcome::opening(script)];
    let mut follows_table = false;
    for slot in way {
        if outcomes.iter().all(Outcome::is_over) {
            break;
        }
        reader.is_from_camps &= slot.reset.is_none();
        if follows_table || slot.reset.is_some() {
            reader.since_table.clear();
        }
        follows_table = slot.turn.is_known_by_tables();
        let mut next = Vec::new();
        for outcome in outcomes {
            if outcome.is_over() {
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
    let mut dispute = Dispute::of(script, outcomes, reader.rests_on, reader.since_table, turn);
    for outcome in &mut dispute.outcomes {
        outcome.unsure = unsure::of_outcome(script, outcome, asked, work.for_reach());
    }
    dispute
}

struct Rereader {
    asked: Option<Address>,
    last: Option<Address>,
    defaults: Readings,
    /// The engine's work. Our defaults have their own, so that they always get the answer that `check` gives.
    defaults_work: Work,
    others_work: Work,
    reach_limits: ReachLimits,
    /// The pieces have come from the full camps, whose places we assume.
    is_from_camps: bool,
    rests_on: BTreeSet<Rule>,
    /// What the turns since the last known table rest on.
    since_table: BTreeSet<Rule>,
}

/// What one turn does under some combinations of readings.
struct Play {
    combinations: Vec<Readings>,
    /// None if a search gave up.
    record: Option<TurnRecord>,
    end: Game,
    unseen: Unseen,
    redress: Option<Redress>,
}

impl Play {
    fn is_same(&self, other: &Play) -> bool {
        let gist = |record: &TurnRecord| {
            let broken = record.foul.as_ref().map(|foul| (foul.move_number(), foul.violation.rule()));
            (record.strike.removed(), broken)
        };
        self.record.as_ref().map(gist) == other.record.as_ref().map(gist) && self.end == other.end
    }

    fn has_same_redress(&self, other: &Play) -> bool {
        self.redress.iter().zip(&other.redress).all(|(own, others)| own.is_same(others))
    }
}

impl Rereader {
    fn judges(&self, slot: &Slot) -> bool {
        self.asked.is_none_or(|asked| asked == slot.address)
    }

    /// Plays one more turn, and gives an outcome for each way in which it can go.
    fn fork<'a>(&mut self, mut outcome: Outcome<'a>, slot: Slot<'a>) -> Vec<Outcome<'a>> {
        slot.begin(&mut outcome.end);
        if slot.reset.is_some() {
            outcome.spared = Spared::default();
        }
        let combinations = std::mem::take(&mut outcome.combinations);
        let plays = self.plays(&slot, &outcome.end, combinations, &outcome.unseen);
        // The last fork takes the outcome itself, so that a long game is not copied in each turn.
        let copies = std::iter::repeat_n(outcome, plays.len());
        plays.into_iter().zip(copies).map(|(play, outcome)| self.extended(outcome, slot, play)).collect()
    }

    fn extended<'a>(&mut self, outcome: Outcome<'a>, slot: Slot<'a>, play: Play) -> Outcome<'a> {
        let Play { combinations, record, end, unseen, redress } = play;
        let mut outcome = Outcome { combinations, end, unseen, ..outcome };
        let Some(record) = record else { return Outcome { undecided: Some(slot.address), ..outcome } };
        if self.judges(&slot) {
            if record.foul.is_none() && outcome.spared.have_part_in(&record) {
                self.rest_on([Rule::Removal]);
            }
            let victims = redress.as_ref().map_or_else(|| record.strike.removed(), Redress::lawful);
            let taken = outcome.spared.among(&victims);
            if !taken.is_empty() {
                outcome.taken_after_sparing.insert(slot.address, taken);
            }
        }
        outcome.spared.follow(&slot, &record, &outcome.end.position);
        outcome.redresses.extend(redress.map(|redress| (slot.address, Rc::new(redress))));
        outcome.turns.push((slot, Rc::new(record)));
        outcome
    }

    /// The different plays of a turn from `game`. `unseen` is what the turns before it rest on.
    fn plays(&mut self, slot: &Slot, game: &Game, mut combinations: Vec<Readings>, unseen: &Unseen) -> Vec<Play> {
        let start = &game.position;
        let is_judged = self.judges(slot);
        let holds_to_table = is_judged || slot.turn.is_known_by_tables();
        let photo = slot.turn.reach.as_ref().filter(|_| holds_to_table).map(|photo| photo.on(start.board()));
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
            // An earlier turn that is known by its tables stands even if the search for its moves gives up.
            let is_table_enough = !is_judged && slot.turn.is_known_by_tables();
            let record = record.or_else(|| is_table_enough.then(|| TurnRecord::before_moves(slot.side, orders)));
            if let Some(record) = record.as_ref().filter(|_| slot.turn.is_known_by_tables()) {
                end = game.clone();
                slot.finish(&mut end, record);
            }
            let mut unseen = unseen.clone();
            let mut redress = None;
            if let Some(record) = &record
                && holds_to_table
            {
                let turn = JudgedTurn { start, orders, record, photo: photo.as_ref(), judge: &judge };
                let judged_orders = orders_judged(&turn);
                let own_unseen = unseen::of_ruling(start, &judged_orders, record, turn.photo, &judge);
                let is_excusable =
                    record.foul.as_ref().is_some_and(|foul| own_unseen.behind(&foul.violation).is_some());
                if is_judged {
                    self.note_assumptions(&JudgedTurn { orders: &judged_orders, ..turn }, is_excusable);
                    redress = if is_excusable { None } else { turn.redress(&mut search) };
                }
                // Of an earlier turn, only a doubt about its foul is told.
                if is_judged || is_excusable {
                    unseen.merge(&own_unseen);
                }
            }
            // One play answers for every combination that agrees on the readings which it asked the judge about.
            let agreeing = combinations.extract_if(.., |other| !is_judged || judge.agrees_with(*other)).collect();
            let play = Play { combinations: agreeing, record, end, unseen, redress };
            // Only the last turn can still be put right, so only there is it worth telling the ways to do so apart.
            let is_alike = |known: &&mut Play| {
                known.is_same(&play) && (Some(slot.address) != self.last || known.has_same_redress(&play))
            };
            match plays.iter_mut().find(is_alike) {
                Some(known) => {
                    known.combinations.extend(play.combinations);
                    known.unseen.merge(&play.unseen);
                    // A foul that one reading leaves in doubt is in doubt for the outcome.
                    let foul = known.record.as_ref().and_then(|record| record.foul.as_ref());
                    if play.redress.is_none() && foul.is_some_and(|foul| play.unseen.behind(&foul.violation).is_some())
                    {
                        known.redress = None;
                    }
                }
                None => plays.push(play),
            }
        }
        plays
    }

    fn with_work_of<T>(&mut self, readings: Readings, job: impl FnOnce(&mut Work) -> T) -> T {
        if readings == self.defaults { job(&mut self.defaults_work) } else { self.others_work.sparing(job) }
    }

    /// Notes the assumed rules that the ruling on a turn rests on.
    fn note_assumptions(&mut self, turn: &JudgedTurn, is_excusable: bool) {
        let mut assumed = assumptions::of_turn(turn.start, turn.orders, turn.record, turn.judge);
        // If pieces may have crossed the window's edge, their number is no ground for the ruling.
        if is_excusable {
            assumed.remove(&Rule::PieceCount);
        }
        if self.is_from_camps && turn.record.foul.is_none() {
            assumed.insert(Rule::Board);
        }
        self.rest_on(assumed);
    }

    fn rest_on(&mut self, rules: impl IntoIterator<Item = Rule>) {
        for rule in rules {
            self.rests_on.insert(rule);
            self.since_table.insert(rule);
        }
    }
}

/// The turn's own orders, or else those that were found for its table, with all that is gone from there as removed.
fn orders_judged<'a>(turn: &JudgedTurn<'a>) -> Cow<'a, Orders> {
    let JudgedTurn { start, record, .. } = *turn;
    let is_searched = record.foul.as_ref().is_none_or(|foul| foul.phase == Phase::Reach);
    let Some(photo) = turn.photo.filter(|_| is_searched) else { return Cow::Borrowed(turn.orders) };
    let table = start.as_in(photo, record.side);
    let enemy = record.side.enemy();
    let gone = start.pieces_of(enemy).filter(|&cell| !table.holds(cell, enemy)).collect();
    Cow::Owned(Orders { remove: Choice::Listed(gone), ..record.orders(None) })
}
