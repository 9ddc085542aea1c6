//! Compares the outcomes of a scenario: which readings tell them apart, and where they part.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::outcome::Outcome;
use crate::analysis::unseen::{Doubt, Unseen};
use crate::replay::course::Slot;
use crate::rules::turn::record::{Foul, Orders};
use crate::rules::{Reading, Readings, Rule, Side};
use crate::scenario::{Address, Script};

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

impl<'a> Dispute<'a> {
    /// The first of `forks` is the default's.
    pub fn of(
        script: &'a Script,
        forks: Vec<Outcome<'a>>,
        mut rests_on: BTreeSet<Rule>,
        turn: Option<Slot<'a>>,
    ) -> Self {
        let outcomes = in_order(merged(forks));
        let moves_pieces = telling_apart(&outcomes, Vec::from_iter(0..outcomes.len()));
        let first_with_same_stakes =
            |outcome: &Outcome| outcomes.iter().take_while(|other| !other.has_same_stakes(outcome)).count();
        let mut matters = telling_apart(&outcomes, outcomes.iter().map(first_with_same_stakes).collect());
        let minor: Vec<Reading> = moves_pieces.into_iter().filter(|reading| !matters.contains(reading)).collect();
        matters.extend(&minor);
        // While the players may still say that any piece can be rammed, the Contour matters only if that question does.
        if script.readings.is_open(Reading::RamTarget) && !matters.contains(&Reading::RamTarget) {
            rests_on.remove(&Rule::Contour);
        }
        Self { script, outcomes, matters, minor, rests_on, turn }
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

    /// The legal moves that were found for a last turn of which only the table afterwards was known.
    pub fn found_moves(&self) -> Option<(Side, Orders)> {
        let (slot, record) = self.by_default().turns.last()?;
        let were_unknown = slot.turn.reach.is_some() && slot.turn.orders.moves.is_empty();
        let are_found = record.foul.is_none() && !record.moves.is_empty();
        (were_unknown && are_found).then(|| (slot.side, record.orders(slot.turn.orders.roll)))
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
            slot.is_followed_by_reset() && !is_asked && self.is_broken_in_all(slot.address, foul.violation.rule())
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
        let place = self.outcomes[1..].iter().map(|other| self.by_default().parting(other)).min()?;
        let address = |outcome: &Outcome| outcome.turns.get(place).map(|(slot, _)| slot.address).or(outcome.undecided);
        self.outcomes.iter().find_map(address)
    }

    /// Both ways of every turn in which two of the first `count` outcomes part, earlier turns first.
    pub fn branches(&self, count: usize) -> Vec<Branch<'_>> {
        /// Outcomes are named by their numbers. The order keeps together the ways of a turn from one position.
        #[derive(PartialEq, Eq, PartialOrd, Ord)]
        struct Fork {
            place: usize,
            first_with_same_start: usize,
            first_with_same_play: usize,
        }

        let shown = &self.outcomes[..count.min(self.outcomes.len())];
        let mut forks = BTreeSet::new();
        for (index, outcome) in shown.iter().enumerate() {
            for rival in shown.iter().filter(|&rival| !std::ptr::eq(rival, outcome)) {
                let place = outcome.parting(rival);
                let same_start = shown.iter().position(|other| outcome.parting(other) >= place);
                let same_play = shown.iter().position(|other| play_alike(outcome, other, place));
                forks.insert(Fork {
                    place,
                    first_with_same_start: same_start.unwrap_or(index),
                    first_with_same_play: same_play.unwrap_or(index),
                });
            }
        }
        let mut branches = Vec::new();
        for Fork { place, first_with_same_play, .. } in forks {
            let outcome = &shown[first_with_same_play];
            let is_alike = |other: &&Outcome| play_alike(outcome, other, place);
            let combinations = self.outcomes.iter().filter(is_alike).flat_map(|other| &other.combinations);
            let is_last = shown.iter().filter(is_alike).count() == 1;
            branches.push(Branch { place, outcome, combinations: combinations.copied().collect(), is_last });
        }
        branches
    }
}

/// Whether two outcomes have the same turns up to and including the one at `place`.
fn play_alike(first: &Outcome, second: &Outcome, place: usize) -> bool {
    std::ptr::eq(first, second) || first.parting(second) > place
}

/// Forks that end alike become one outcome.
fn merged(forks: Vec<Outcome>) -> Vec<Outcome> {
    let mut outcomes: Vec<Outcome> = Vec::new();
    for fork in forks {
        match outcomes.iter_mut().find(|known| known.is_same(&fork)) {
            Some(known) => {
                known.combinations.extend(fork.combinations);
                known.unseen.merge(&fork.unseen);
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
    let changed_readings = |readings: &Readings| {
        Reading::ALL.iter().filter(|&&reading| readings.choice(reading) != defaults.choice(reading)).count()
    };
    for outcome in &mut outcomes {
        outcome.combinations.sort();
    }
    if let [default, others @ ..] = &mut outcomes[..] {
        others.sort_by_cached_key(|outcome| {
            (outcome.has_same_stakes(default), outcome.combinations.iter().map(changed_readings).min())
        });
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
