//! Replays a scenario under every open reading, and groups what comes of it.

use std::collections::BTreeSet;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use crate::replay::course::{self, Slot};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::{Foul, TurnRecord};
use crate::rules::turn::victory::Victory;
use crate::rules::{Cell, Game, Judge, Reading, Readings, Rule};
use crate::scenario::Script;

/// One way in which the scenario can end.
#[derive(Debug)]
pub struct Outcome {
    /// Every combination that leads here.
    pub combinations: Vec<Readings>,
    /// The turns played under the first of them, by their place in the file.
    pub turns: Vec<(usize, Rc<TurnRecord>)>,
    pub end: Game,
    /// The turn in which the search limit was met.
    pub undecided: Option<usize>,
}

impl Outcome {
    pub fn foul(&self) -> Option<(usize, &Foul)> {
        let (number, record) = self.turns.last()?;
        Some((*number, record.foul.as_ref()?))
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
        let broken =
            |outcome: &Outcome| outcome.foul().map(|(turn, foul)| (turn, foul.move_number(), foul.violation.rule()));
        let winner = |outcome: &Outcome| outcome.victory().map(|victory| (victory.side, victory.way_id()));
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
pub struct Dispute {
    /// The default's outcome first.
    pub outcomes: Vec<Outcome>,
    /// The readings that matter, those that change who dies or wins first.
    pub matters: Vec<Reading>,
    /// Those of them that only change where a Ram stops.
    pub minor: Vec<Reading>,
    /// The rules that decided something under some reading, and that we assumed or read without a switch.
    pub rests_on: BTreeSet<Rule>,
}

/// Replays up to and including `last_turn`, which is played for real even if it is a what-if.
pub fn dispute(script: &Script, last_turn: Option<usize>) -> Dispute {
    let start = Outcome {
        combinations: script.readings.combinations(),
        turns: Vec::new(),
        end: Game::new(script.position.clone()),
        undecided: None,
    };
    // Our defaults may search as `check` does, so they always get its answer. All other readings share one limit.
    let (defaults, mut own_work, mut shared_work) = (start.combinations[0], Work::default(), Work::default());
    let mut branches = vec![start];
    let mut rules_used = BTreeSet::from_iter(script.has_standard_board.then_some(Rule::Board));
    for slot @ Slot { number, .. } in course::leading_to(script, last_turn) {
        let mut next = Vec::new();
        for mut branch in branches {
            if branch.undecided.is_some() || branch.foul().is_some() {
                next.push(branch);
                continue;
            }
            // One play answers for every combination that agrees on the questions which it asked.
            let mut plays: Vec<(Vec<Readings>, Option<TurnRecord>, Game)> = Vec::new();
            while let Some(&readings) = branch.combinations.first() {
                let (judge, mut game) = (Judge::new(readings), branch.end.clone());
                let mut play = |work: &mut Work| slot.play(&mut game, &judge, work).ok();
                let record = if readings == defaults { play(&mut own_work) } else { shared_work.sparing(play) };
                let agreeing = branch.combinations.extract_if(.., |other| judge.agrees_with(*other));
                rules_used.extend(record.iter().flat_map(TurnRecord::rules_used));
                match plays
                    .iter_mut()
                    .find(|(_, known, other)| is_same_play(known.as_ref(), record.as_ref()) && *other == game)
                {
                    Some((combinations, ..)) => combinations.extend(agreeing),
                    None => plays.push((agreeing.collect(), record, game)),
                }
            }
            let histories = std::iter::repeat_n(branch.turns, plays.len());
            for ((combinations, record, end), mut turns) in plays.into_iter().zip(histories) {
                let undecided = record.is_none().then_some(number);
                turns.extend(record.map(|record| (number, Rc::new(record))));
                next.push(Outcome { combinations, turns, end, undecided });
            }
        }
        branches = next;
    }
    rules_used.retain(|rule| rule.rests_on_our_word());
    summarise(branches.into_iter(), rules_used)
}

fn is_same_play(a: Option<&TurnRecord>, b: Option<&TurnRecord>) -> bool {
    let gist = |record: &TurnRecord| {
        (record.strike.removed(), record.foul.as_ref().map(|foul| (foul.move_number(), foul.violation.rule())))
    };
    a.map(gist) == b.map(gist)
}

fn summarise(branches: impl Iterator<Item = Outcome>, rests_on: BTreeSet<Rule>) -> Dispute {
    let mut outcomes: Vec<Outcome> = Vec::new();
    for branch in branches {
        match outcomes.iter_mut().find(|known| known.is_same(&branch)) {
            Some(known) => known.combinations.extend(branch.combinations),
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
    Dispute { outcomes, matters, minor, rests_on }
}

/// Answers that are enough for an outcome: for each reading named, any of its values listed.
pub type Condition = Vec<(Reading, Vec<usize>)>;

impl Dispute {
    /// The combinations of the readings that matter which lead to an outcome.
    pub fn relevant_combinations(&self, outcome: &Outcome) -> BTreeSet<Readings> {
        let relevant = |readings: &Readings| {
            self.matters.iter().fold(Readings::default(), |kept, &reading| kept.with(reading, readings.choice(reading)))
        };
        outcome.combinations.iter().map(relevant).collect()
    }

    /// A few conditions that together cover just the combinations of an outcome.
    pub fn conditions(&self, outcome: &Outcome) -> Vec<Condition> {
        let all = self.relevant_combinations(outcome);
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

    /// The first turn in which an outcome parts from the default's, as a place in `turns`.
    pub fn parting(&self, outcome: &Outcome) -> usize {
        self.outcomes[0].turns.iter().zip(&outcome.turns).take_while(|((_, a), (_, b))| Rc::ptr_eq(a, b)).count()
    }
}
