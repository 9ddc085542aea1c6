//! Replays a scenario under every open reading, and groups what comes of it.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::plan::Memory;
use super::plan::advice::TurnStart;
use super::unseen::{self, Doubt, Unseen};
use super::{assumptions, between};
use crate::replay::course::{self, Slot};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::{Foul, Phase, TurnRecord};
use crate::rules::turn::victory::Victory;
use crate::rules::{Cell, Game, Judge, Position, Reading, Readings, Rule, Side};
use crate::scenario::{Address, Script, Turn};
use crate::words::{Message, msg};

/// One way in which the scenario can end.
#[derive(Debug)]
pub struct Outcome<'a> {
    /// Every combination that leads here.
    pub combinations: Vec<Readings>,
    /// The turns played under the first of them.
    pub turns: Vec<(Slot<'a>, Rc<TurnRecord>)>,
    pub end: Game,
    /// The turn in which the search limit was met.
    pub undecided: Option<Address>,
    /// Under any of its combinations.
    pub unseen: Unseen,
}

impl<'a> Outcome<'a> {
    pub fn fouls(&self) -> impl Iterator<Item = (&Slot<'a>, &Foul)> {
        self.turns.iter().filter_map(|(slot, record)| Some((slot, record.foul.as_ref()?)))
    }

    /// The turn whose foul stopped the play.
    fn stop(&self) -> Option<Address> {
        let (slot, record) = self.turns.last()?;
        (record.foul.is_some() && !slot.is_followed_by_reset()).then_some(slot.address)
    }

    /// The first turn in which it parts from `other`, as a place in `turns`.
    pub fn parting(&self, other: &Outcome) -> usize {
        self.turns.iter().zip(&other.turns).take_while(|((_, a), (_, b))| Rc::ptr_eq(a, b)).count()
    }

    /// The position in which the turn at `place` begins; past the last, the final one.
    pub fn start_of(&self, script: &Script, place: usize) -> Position {
        let mut game = Game::new(script.position.clone());
        for (index, (slot, record)) in self.turns.iter().enumerate().take(place + 1) {
            slot.begin(&mut game);
            if index < place {
                record.apply(&mut game.position);
            }
        }
        game.position
    }

    /// What each completed turn removed.
    pub fn removed(&self) -> Vec<Vec<Cell>> {
        self.turns
            .iter()
            .filter(|(_, record)| record.foul.is_none())
            .map(|(_, record)| record.strike.removed())
            .collect()
    }

    pub fn victory(&self) -> Option<&Victory> {
        self.end.victory.as_ref()
    }

    /// The same verdict, victims and winner; only the final position may differ.
    pub fn has_same_stakes(&self, other: &Outcome) -> bool {
        let broken = |outcome: &Outcome| -> Vec<_> {
            outcome.fouls().map(|(slot, foul)| (slot.address, foul.move_number(), foul.violation.rule())).collect()
        };
        let winner = |outcome: &Outcome| -> Vec<_> {
            let victories = outcome.turns.iter().filter_map(|(_, record)| record.victory.as_ref());
            victories.map(|victory| (victory.side, victory.way_id())).collect()
        };
        match (self.undecided, other.undecided) {
            (None, None) => {
                broken(self) == broken(other) && winner(self) == winner(other) && self.removed() == other.removed()
            }
            (own, others) => own.is_some() == others.is_some(),
        }
    }

    fn is_same(&self, other: &Outcome) -> bool {
        (self.undecided.is_some() || self.end.position == other.end.position) && self.has_same_stakes(other)
    }
}

#[derive(Debug)]
pub struct Dispute<'a> {
    pub script: &'a Script,
    /// The default's outcome first.
    pub outcomes: Vec<Outcome<'a>>,
    /// The readings that matter, those that change who dies or wins first.
    pub matters: Vec<Reading>,
    /// Those of them that only change where a Ram stops.
    pub minor: Vec<Reading>,
    /// The rules that could change the result under some reading, and that we assumed or read without a switch.
    pub rests_on: BTreeSet<Rule>,
    /// The one turn that was asked about, if any.
    pub turn: Option<Slot<'a>>,
}

/// Refuses a turn that is not there, or that is never played. It needs no replay, which may be past the search limit.
pub fn about(script: &Script, asked: Option<Address>) -> Result<Dispute<'_>, Message> {
    asked.map(|turn| script.turn(turn)).transpose()?;
    let dispute = dispute(script, asked);
    match asked.zip(dispute.outcomes[0].stop()) {
        Some((turn, last)) if last != turn => Err(msg!("turn-not-reached", turn = turn, last = last)),
        _ => Ok(dispute),
    }
}

/// Rules on `turn`, which is in no file, as played after turn `last`, or else after the main line.
pub fn about_next<'a>(
    script: &'a Script,
    last: Option<Address>,
    turn: &'a Turn,
    side: Side,
) -> Result<Dispute<'a>, Message> {
    last.map(|last| script.turn(last)).transpose()?;
    let mut way = course::leading_to(script, last);
    let pieces = |turn: &'a Turn| turn.reach.as_ref().map(|photo| &photo.pieces);
    if let Some(kept) = way.last().filter(|last| last.side == side && pieces(last.turn) == pieces(turn)) {
        return Err(msg!("dispute-turn-is-kept", turn = kept.address));
    }
    let next = Slot::after(way.last().copied(), turn, side);
    way.push(next);
    let dispute = reread(script, &way, Some(next.address));
    match dispute.outcomes[0].stop().filter(|&stop| stop != next.address) {
        Some(stop) => Err(msg!("turn-not-reached", turn = next.address, last = stop)),
        None => Ok(dispute),
    }
}

/// Rereads the main line, or else only turn `asked`, which is played for real even if it is a what-if.
pub fn dispute(script: &Script, asked: Option<Address>) -> Dispute<'_> {
    reread(script, &course::leading_to(script, asked), asked)
}

/// The turns before `asked` stand as `check` plays them.
fn reread<'a>(script: &'a Script, way: &[Slot<'a>], asked: Option<Address>) -> Dispute<'a> {
    let start = Outcome {
        combinations: script.readings.combinations(),
        turns: Vec::new(),
        end: Game::new(script.position.clone()),
        undecided: None,
        unseen: Unseen::default(),
    };
    // Our defaults may search as `check` does, so they always get its answer. All other readings share one limit.
    let (defaults, mut own_work, mut shared_work) = (start.combinations[0], Work::default(), Work::default());
    let mut branches = vec![start];
    let mut rests_on = BTreeSet::new();
    let mut is_from_camps = script.is_from_camps;
    for &slot @ Slot { address, turn, .. } in way {
        let is_judged = asked.is_none_or(|asked| asked == address);
        is_from_camps &= slot.reset.is_none();
        rests_on.extend((is_judged && is_from_camps).then_some(Rule::Board));
        let mut next = Vec::new();
        for mut branch in branches {
            if branch.undecided.is_some() || branch.stop().is_some() {
                next.push(branch);
                continue;
            }
            slot.begin(&mut branch.end);
            // That a spared piece plays on matters only in the turns that follow.
            let has_spared = branch.turns.iter().rev().take(2).any(|(_, record)| !record.strike.spared.is_empty());
            rests_on.extend((is_judged && has_spared && slot.reset.is_none()).then_some(Rule::Removal));
            let (start, memory) = (&branch.end.position, Memory::default());
            let photo = turn.reach.as_ref().filter(|_| is_judged).map(|photo| photo.on(start.board()));
            let table = photo.as_ref().map(|photo| start.as_in(photo, slot.side));
            // One play answers for every combination that agrees on the questions which it asked.
            let mut plays: Vec<(Vec<Readings>, Option<TurnRecord>, Game, Unseen)> = Vec::new();
            while let Some(&readings) = branch.combinations.first() {
                let (judge, mut game) = (Judge::new(readings), branch.end.clone());
                let from = TurnStart { position: start, side: slot.side, readings };
                let mut play = |work: &mut Work| match &table {
                    Some(table) => between::play(&mut game, from, (&turn.orders, table), &judge, (work, &memory)),
                    None => game.play(slot.side, &turn.orders, &judge, work).ok(),
                };
                let record = if readings == defaults { play(&mut own_work) } else { shared_work.sparing(play) };
                let mut unseen = branch.unseen.clone();
                if let Some(record) = record.as_ref().filter(|_| is_judged) {
                    let is_found =
                        table.is_some() && record.foul.as_ref().is_none_or(|foul| foul.phase == Phase::Reach);
                    let found = is_found.then(|| record.orders(None));
                    let orders = found.as_ref().unwrap_or(&turn.orders);
                    let doubts = unseen::of_ruling(start, orders, record, photo.as_ref(), &judge);
                    let is_known = record.foul.as_ref().is_none_or(|foul| doubts.behind(&foul.violation).is_none());
                    let assumed = assumptions::of_turn(start, orders, record, &judge);
                    rests_on.extend(assumed.into_iter().filter(|&rule| is_known || rule != Rule::Setup));
                    unseen.merge(&doubts);
                }
                let agreeing = branch.combinations.extract_if(.., |other| !is_judged || judge.agrees_with(*other));
                match plays
                    .iter_mut()
                    .find(|(_, known, other, _)| is_same_play(known.as_ref(), record.as_ref()) && *other == game)
                {
                    Some((combinations, _, _, known)) => {
                        combinations.extend(agreeing);
                        known.merge(&unseen);
                    }
                    None => plays.push((agreeing.collect(), record, game, unseen)),
                }
            }
            let histories = std::iter::repeat_n(branch.turns, plays.len());
            for ((combinations, record, end, unseen), mut turns) in plays.into_iter().zip(histories) {
                let undecided = record.is_none().then_some(address);
                turns.extend(record.map(|record| (slot, Rc::new(record))));
                next.push(Outcome { combinations, turns, end, undecided, unseen });
            }
        }
        branches = next;
    }
    rests_on.retain(|&rule| rule != Rule::Board || script.has_standard_board);
    let mut dispute = summarise(script, branches.into_iter(), rests_on, asked.and(way.last().copied()));
    // While the players may still say that any piece can be rammed, the Contour matters only if that question does.
    if script.readings.is_open(Reading::RamTarget) && !dispute.matters.contains(&Reading::RamTarget) {
        dispute.rests_on.remove(&Rule::Contour);
    }
    dispute
}

fn is_same_play(a: Option<&TurnRecord>, b: Option<&TurnRecord>) -> bool {
    let gist = |record: &TurnRecord| {
        (record.strike.removed(), record.foul.as_ref().map(|foul| (foul.move_number(), foul.violation.rule())))
    };
    a.map(gist) == b.map(gist)
}

fn summarise<'a>(
    script: &'a Script,
    branches: impl Iterator<Item = Outcome<'a>>,
    rests_on: BTreeSet<Rule>,
    turn: Option<Slot<'a>>,
) -> Dispute<'a> {
    let mut outcomes: Vec<Outcome> = Vec::new();
    for branch in branches {
        match outcomes.iter_mut().find(|known| known.is_same(&branch)) {
            Some(known) => {
                known.combinations.extend(branch.combinations);
                known.unseen.merge(&branch.unseen);
            }
            None => outcomes.push(branch),
        }
    }
    // After the default come the outcomes that change who dies or wins, the nearest readings first.
    let default = outcomes[0].combinations[0];
    let changes = |readings: &Readings| {
        Reading::ALL.iter().filter(|&&reading| readings.choice(reading) != default.choice(reading)).count()
    };
    outcomes.iter_mut().for_each(|outcome| outcome.combinations.sort());
    let (first, others) = outcomes.split_at_mut(1);
    others.sort_by_cached_key(|outcome| {
        (outcome.has_same_stakes(&first[0]), outcome.combinations.iter().map(changes).min())
    });

    let stakes: Vec<usize> = outcomes
        .iter()
        .map(|outcome| outcomes.iter().take_while(|other| !other.has_same_stakes(outcome)).count())
        .collect();
    let outcome_of: FxHashMap<Readings, usize> = outcomes
        .iter()
        .enumerate()
        .flat_map(|(index, outcome)| outcome.combinations.iter().map(move |&readings| (readings, index)))
        .collect();
    let changes_alone = |reading: Reading, class: &dyn Fn(usize) -> usize| {
        outcome_of.iter().any(|(readings, &own)| {
            readings
                .rivals(reading)
                .any(|rival| outcome_of.get(&rival).is_some_and(|&other| class(other) != class(own)))
        })
    };
    let (mut matters, minor): (Vec<Reading>, Vec<Reading>) = Reading::ALL
        .into_iter()
        .filter(|&reading| changes_alone(reading, &|index| index))
        .partition(|&reading| changes_alone(reading, &|index| stakes[index]));
    matters.extend(&minor);
    Dispute { script, outcomes, matters, minor, rests_on, turn }
}

/// Answers that are enough for an outcome: for each reading named, any of its values listed.
pub type Condition = Vec<(Reading, Vec<usize>)>;

/// One of the ways in which a turn can go, from a position that its rivals share.
pub struct Branch<'a> {
    /// The turn's place in `turns`.
    pub place: usize,
    /// The first outcome that goes this way.
    pub outcome: &'a Outcome<'a>,
    /// Every combination that does.
    pub combinations: Vec<Readings>,
    /// No other outcome that is shown parts from it later.
    pub is_last: bool,
}

impl Dispute<'_> {
    /// A position alone gets no ruling.
    pub fn has_turn(&self) -> bool {
        self.outcomes.iter().any(|outcome| !outcome.turns.is_empty() || outcome.undecided.is_some())
    }

    pub fn unseen(&self) -> Unseen {
        let mut all = Unseen::default();
        self.outcomes.iter().for_each(|outcome| all.merge(&outcome.unseen));
        all
    }

    /// The same turn breaks a rule under every reading, though not the same rule.
    pub fn is_illegal_anyway(&self) -> bool {
        // Were the Contour closed, the turn would go as it does when any piece can be rammed.
        let is_harmless = |doubt| matches!(doubt, Doubt::Contour(_)) && self.matters.contains(&Reading::RamTarget);
        let first = &self.outcomes[0];
        let fails_alike = |outcome: &Outcome| {
            outcome.stop().is_some()
                && outcome.turns.len() == first.turns.len()
                && outcome.parting(first) + 1 >= first.turns.len()
                && outcome.unseen.doubts().all(|(doubt, _)| is_harmless(doubt))
        };
        self.outcomes.len() > 1 && self.outcomes.iter().all(fails_alike)
    }

    /// The fouls after which the game went on, and which every outcome has. The turn asked about is not among them.
    pub fn played_on(&self) -> impl Iterator<Item = (&Slot<'_>, &Foul)> {
        let is_shared = |slot: &Slot, foul: &Foul| {
            let has_it = |outcome: &Outcome| {
                outcome
                    .fouls()
                    .any(|(at, it)| at.address == slot.address && it.violation.rule() == foul.violation.rule())
            };
            self.outcomes.iter().all(has_it) && self.turn.is_none_or(|asked| asked.address != slot.address)
        };
        self.outcomes[0].fouls().filter(move |(slot, foul)| slot.is_followed_by_reset() && is_shared(slot, foul))
    }

    pub fn was_played_on(&self, turn: &Slot) -> bool {
        self.played_on().any(|(slot, _)| slot.address == turn.address)
    }

    /// The combinations of the readings that matter among `combinations`.
    pub fn relevant_combinations(&self, combinations: &[Readings]) -> BTreeSet<Readings> {
        let relevant = |readings: &Readings| {
            self.matters.iter().fold(Readings::default(), |kept, &reading| kept.with(reading, readings.choice(reading)))
        };
        combinations.iter().map(relevant).collect()
    }

    /// A few conditions that together cover just these combinations.
    pub fn conditions(&self, combinations: &[Readings]) -> Vec<Condition> {
        let all = self.relevant_combinations(combinations);
        let mut uncovered = all.clone();
        let mut conditions = Vec::new();
        while let Some(seed) = uncovered.pop_first() {
            // Widen one combination, reading by reading, for as long as the outcome stays the same.
            let mut covered = vec![seed];
            let mut condition = Condition::new();
            for &reading in self.matters.iter().rev() {
                let holds =
                    |&choice: &usize| covered.iter().all(|readings| all.contains(&readings.with(reading, choice)));
                let values: Vec<usize> = (0..reading.values().len()).filter(holds).collect();
                covered = covered
                    .iter()
                    .flat_map(|readings| values.iter().map(|&choice| readings.with(reading, choice)))
                    .collect();
                if values.len() < reading.values().len() {
                    condition.insert(0, (reading, values));
                }
            }
            uncovered.retain(|readings| !covered.contains(readings));
            conditions.push(condition);
        }
        conditions
    }

    /// The first turn in which any two outcomes differ.
    pub fn first_difference(&self) -> Option<Address> {
        let place = self.outcomes[1..].iter().map(|other| self.outcomes[0].parting(other)).min()?;
        let number = |outcome: &Outcome| outcome.turns.get(place).map(|(slot, _)| slot.address).or(outcome.undecided);
        self.outcomes.iter().find_map(number)
    }

    /// Both ways of every turn in which two of the first `count` outcomes part, earlier turns first.
    pub fn branches(&self, count: usize) -> Vec<Branch<'_>> {
        let shown = &self.outcomes[..count.min(self.outcomes.len())];
        let follows = |a: &Outcome, b: &Outcome, place: usize| std::ptr::eq(a, b) || a.parting(b) > place;
        let mut forks = BTreeSet::new();
        for (index, outcome) in shown.iter().enumerate() {
            for other in shown.iter().filter(|&other| !std::ptr::eq(other, outcome)) {
                let place = outcome.parting(other);
                let first = |shares: &dyn Fn(&Outcome) -> bool| shown.iter().position(shares).unwrap_or(index);
                let trunk = first(&|other| outcome.parting(other) >= place);
                forks.insert((place, trunk, first(&|other| follows(outcome, other, place))));
            }
        }
        let branch = |(place, _, index): (usize, usize, usize)| {
            let outcome = &shown[index];
            let followers = self.outcomes.iter().filter(|other| follows(outcome, other, place));
            let combinations = followers.flat_map(|other| &other.combinations).copied().collect();
            let is_last = shown.iter().filter(|other| follows(outcome, other, place)).count() == 1;
            Branch { place, outcome, combinations, is_last }
        };
        forks.into_iter().map(branch).collect()
    }
}
