//! Compares the outcomes of a scenario: which readings tell them apart, and where they part.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::outcome::{Outcome, Table};
use crate::analysis::unseen::{Doubt, Unseen};
use crate::replay::course::Slot;
use crate::rules::turn::record::Foul;
use crate::rules::{Cell, Reading, Readings, Rule};
use crate::scenario::{Address, Script};

#[derive(Debug)]
pub struct Dispute<'a> {
    pub script: &'a Script,
    /// The default's outcome first.
    pub outcomes: Vec<Outcome<'a>>,
    /// The readings that matter, those that change who dies or wins first.
    pub matters: Vec<Reading>,
    /// The rules that could change the result under some reading, and that we assumed or read without a switch.
    pub rests_on: BTreeSet<Rule>,
    /// Those of the turns since the last known table.
    since_table: BTreeSet<Rule>,
    /// The one turn that was asked about, if any.
    pub turn: Option<Slot<'a>>,
}

impl<'a> Dispute<'a> {
    /// The first of `forks` is the default's.
    pub fn of(
        script: &'a Script,
        forks: Vec<Outcome<'a>>,
        mut rests_on: BTreeSet<Rule>,
        since_table: BTreeSet<Rule>,
        turn: Option<Slot<'a>>,
    ) -> Self {
        let outcomes = in_order(merged(forks));
        let moves_pieces = telling_apart(&outcomes, Vec::from_iter(0..outcomes.len()));
        let first_with_same_stakes =
            |outcome: &Outcome| outcomes.iter().take_while(|other| !other.has_same_stakes(outcome)).count();
        let mut matters = telling_apart(&outcomes, outcomes.iter().map(first_with_same_stakes).collect());
        let minor: Vec<Reading> = moves_pieces.into_iter().filter(|reading| !matters.contains(reading)).collect();
        matters.extend(minor);
        // While the players may still say that any piece can be rammed, the Contour matters only if that question does.
        if script.readings.is_open(Reading::RamTarget) && !matters.contains(&Reading::RamTarget) {
            rests_on.remove(&Rule::Contour);
        }
        Self { script, outcomes, matters, rests_on, since_table, turn }
    }

    pub fn by_default(&self) -> &Outcome<'a> {
        &self.outcomes[0]
    }

    /// A position alone gets no ruling.
    pub fn has_turn(&self) -> bool {
        self.outcomes.iter().any(|outcome| !outcome.turns.is_empty() || outcome.undecided.is_some())
    }

    /// It judges more than one turn.
    pub fn is_of_whole_game(&self) -> bool {
        self.turn.is_none() && self.outcomes.iter().any(|outcome| outcome.turns.len() > 1)
    }

    pub fn unseen(&self) -> Unseen {
        let mut all = Unseen::default();
        for outcome in &self.outcomes {
            all.merge(&outcome.unseen);
        }
        all
    }

    /// In the order of the game.
    pub fn unsure(&self) -> BTreeSet<(Table, Cell)> {
        self.outcomes.iter().flat_map(|outcome| &outcome.unsure.cells).copied().collect()
    }

    /// The readings under which the first outcome holds: ours, but for those that were agreed on.
    pub fn defaults(&self) -> Readings {
        self.script.readings.or_defaults()
    }

    /// The outcomes that a player could hold against the default's, the gravest first. Each has another result, and
    /// gets there without the answers that another of them needs.
    pub fn rivals(&self) -> Vec<&Outcome<'a>> {
        if self.is_illegal_anyway() {
            return Vec::new();
        }
        let default = self.by_default();
        let is_rival = |outcome: &&Outcome| !outcome.has_same_result(default) && !outcome.only_moves_rams_of(default);
        let others = self.outcomes.iter().filter(is_rival);
        let others = Vec::from_iter(others.map(|outcome| (outcome, outcome.needs(self.defaults()))));
        let builds_on_another = |own: &[Reading]| {
            others.iter().any(|(_, other)| other.len() < own.len() && other.iter().all(|reading| own.contains(reading)))
        };
        let mut rivals = Vec::from_iter(others.iter().filter(|(_, needs)| !builds_on_another(needs)));
        rivals.sort_by_cached_key(|(rival, needs)| {
            let is_verdict_same = rival.has_same_verdicts(default);
            (rival.undecided.is_some(), needs.len(), rival.parting(default), is_verdict_same, needs)
        });
        rivals.into_iter().map(|&(rival, _)| rival).collect()
    }

    /// The readings that lead to the rivals, in their order.
    pub fn questions(&self) -> Vec<Reading> {
        let mut questions = Vec::new();
        for rival in self.rivals() {
            for reading in rival.needs(self.defaults()) {
                if !questions.contains(&reading) {
                    questions.push(reading);
                }
            }
        }
        questions
    }

    /// The other readings that matter: only under a rival one, only to why a turn is illegal, or to where a Ram stops.
    pub fn lesser_questions(&self) -> Vec<Reading> {
        let questions = self.questions();
        self.matters.iter().copied().filter(|reading| !questions.contains(reading)).collect()
    }

    /// `rests_on`, less what only a lesser question brings in. A foul is one however the table before it came about.
    pub fn grounds(&self) -> Vec<Rule> {
        let mut rules = Vec::from_iter(self.rests_on.iter().copied());
        if self.lesser_questions().contains(&Reading::RamTarget) {
            rules.retain(|&rule| rule != Rule::Contour);
        }
        let default = self.by_default();
        let is_about_last_foul = default.stop().is_some() && default.fouls().count() == 1 && self.rivals().is_empty();
        if is_about_last_foul {
            rules.retain(|rule| self.since_table.contains(rule));
        }
        rules
    }

    /// The place of the turn that the quarrel is about: where the first rival parts, or else the last foul, or the last
    /// turn that takes a spared piece, or just the last.
    pub fn telling_place(&self) -> usize {
        let default = self.by_default();
        let Outcome { turns, undecided, taken_after_sparing, .. } = default;
        if let Some(rival) = self.rivals().first() {
            return rival.parting(default);
        }
        if undecided.is_some() {
            return turns.len();
        }
        let last_foul = turns.iter().rposition(|(_, record)| record.foul.is_some()).filter(|_| self.turn.is_none());
        let last_taking = || turns.iter().rposition(|(slot, _)| taken_after_sparing.contains_key(&slot.address));
        last_foul.or_else(last_taking).unwrap_or(turns.len().saturating_sub(1))
    }

    /// The same turn breaks a rule under every reading, though not the same rule.
    pub fn is_illegal_anyway(&self) -> bool {
        // Were the Contour closed, the turn would go as it does when any piece can be rammed.
        let is_harmless = |doubt| matches!(doubt, Doubt::Contour(_)) && self.matters.contains(&Reading::RamTarget);
        let default = self.by_default();
        let fails_alike = |outcome: &Outcome| {
            outcome.stop().is_some()
                && outcome.turns.len() == default.turns.len()
                && outcome.parting(default) + 1 >= default.turns.len()
                && outcome.unseen.doubts().all(is_harmless)
        };
        self.outcomes.len() > 1 && self.outcomes.iter().all(fails_alike)
    }

    /// The fouls after which the game went on, and which every outcome has. The turn asked about is not among them.
    pub fn played_on(&self) -> impl Iterator<Item = (&Slot<'a>, &Foul)> {
        self.by_default().fouls().filter(|(slot, foul)| {
            let is_asked = self.turn.is_some_and(|asked| asked.address == slot.address);
            slot.outlasts_a_foul() && !is_asked && self.is_broken_in_all(slot.address, foul.violation.rule())
        })
    }

    fn is_broken_in_all(&self, turn: Address, rule: Rule) -> bool {
        let is_it = |(slot, foul): (&Slot, &Foul)| slot.address == turn && foul.violation.rule() == rule;
        self.outcomes.iter().all(|outcome| outcome.fouls().any(is_it))
    }

    pub fn was_played_on(&self, turn: &Slot) -> bool {
        self.played_on().any(|(slot, _)| slot.address == turn.address)
    }

    /// `combinations`, with each reading that does not matter left at its default.
    pub fn relevant_combinations(&self, combinations: &[Readings]) -> BTreeSet<Readings> {
        let mut relevant = BTreeSet::new();
        for readings in combinations {
            let mut kept = Readings::default();
            for &reading in &self.matters {
                kept = kept.with(reading, readings.choice(reading));
            }
            relevant.insert(kept);
        }
        relevant
    }

    /// The first turn in which any two outcomes differ.
    pub fn first_difference(&self) -> Option<Address> {
        let place = self.outcomes[1..].iter().map(|other| self.by_default().parting(other)).min()?;
        let address = |outcome: &Outcome| outcome.turns.get(place).map(|(slot, _)| slot.address).or(outcome.undecided);
        self.outcomes.iter().find_map(address)
    }
}

/// Forks that end alike become one outcome.
fn merged(forks: Vec<Outcome>) -> Vec<Outcome> {
    let mut outcomes: Vec<Outcome> = Vec::new();
    for fork in forks {
        match outcomes.iter_mut().find(|known| known.is_same(&fork)) {
            Some(known) => {
                known.combinations.extend(&fork.combinations);
                known.unseen.merge(&fork.unseen);
                let doubted = known.fouls().filter(|(slot, foul)| fork.unseen_behind(slot, foul).is_some());
                for turn in Vec::from_iter(doubted.map(|(slot, _)| slot.address)) {
                    known.redresses.remove(&turn);
                }
            }
            None => outcomes.push(fork),
        }
    }
    outcomes
}

/// After the default come the outcomes that change who dies or wins, and those that need the fewest other readings
/// first.
fn in_order(mut outcomes: Vec<Outcome>) -> Vec<Outcome> {
    let defaults = outcomes[0].combinations[0];
    for outcome in &mut outcomes {
        outcome.combinations.sort();
    }
    if let [default, others @ ..] = &mut outcomes[..] {
        others.sort_by_cached_key(|outcome| (outcome.has_same_stakes(default), outcome.needs(defaults).len()));
    }
    outcomes
}

/// The readings that, changed alone, can lead from one group of outcomes to another. `groups` has each outcome's.
fn telling_apart(outcomes: &[Outcome], groups: Vec<usize>) -> Vec<Reading> {
    let mut group_of: FxHashMap<Readings, usize> = FxHashMap::default();
    for (outcome, group) in outcomes.iter().zip(groups) {
        group_of.extend(outcome.combinations.iter().map(|&readings| (readings, group)));
    }
    let changes_group = |&reading: &Reading| {
        group_of.iter().any(|(readings, own)| {
            readings.rivals(reading).any(|rival| group_of.get(&rival).is_some_and(|other| other != own))
        })
    };
    Reading::ALL.into_iter().filter(changes_group).collect()
}
