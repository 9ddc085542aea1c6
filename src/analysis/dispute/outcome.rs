//! One way in which a scenario can end.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::sparing::Spared;
use crate::analysis::near_misses::completing_cells;
use crate::analysis::redress::{Fault, Redress};
use crate::analysis::unseen::{Doubt, Unseen};
use crate::replay::course::Slot;
use crate::rules::turn::record::{Foul, TurnRecord};
use crate::rules::turn::victory::{BESIEGERS, Siege, Victory};
use crate::rules::{Cell, Game, Judge, Position, Reading, Readings, Rule, Side};
use crate::scenario::{Address, Script};

#[derive(Clone, Debug)]
pub struct Outcome<'a> {
    /// Every combination of readings that leads here.
    pub combinations: Vec<Readings>,
    /// The turns played under the first of them. Outcomes share their records up to the turn in which they part.
    pub turns: Vec<(Slot<'a>, Rc<TurnRecord>)>,
    pub end: Game,
    /// The turn in which a search gave up.
    pub undecided: Option<Address>,
    /// Under any of its combinations.
    pub unseen: Unseen,
    pub unsure: Unsure,
    /// For each judged turn with a foul that no unseen cell could undo.
    pub redresses: BTreeMap<Address, Rc<Redress>>,
    pub spared: Spared,
    /// For each judged turn, the victims that were spared before, and when.
    pub taken_after_sparing: BTreeMap<Address, Vec<(Cell, Address)>>,
}

/// The table before a turn, or after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Table {
    Before(Address),
    After(Address),
}

/// The doubtful cells of an outcome.
#[derive(Clone, Debug, Default)]
pub struct Unsure {
    /// Those on which it turns.
    pub cells: BTreeSet<(Table, Cell)>,
    /// The turns whose very verdict they could change.
    pub turns: BTreeSet<Address>,
    /// Those that change nothing, if the turn left them alone.
    pub harmless: BTreeSet<Cell>,
}

/// A siege that is near enough to a win to be taken for one.
pub struct FailedSiege {
    pub siege: Siege,
    /// The cells on which one more piece would win.
    pub completing: Vec<Cell>,
}

impl<'a> Outcome<'a> {
    /// Before any turn.
    pub fn opening(script: &Script) -> Self {
        Self {
            combinations: script.readings.combinations(),
            turns: Vec::new(),
            end: Game::new(script.position.clone()),
            undecided: None,
            unseen: Unseen::default(),
            unsure: Unsure::default(),
            redresses: BTreeMap::new(),
            spared: Spared::default(),
            taken_after_sparing: BTreeMap::new(),
        }
    }

    /// The doubt that may undo a foul. One that has a redress is sure, whatever other turns could not see.
    pub fn unseen_behind(&self, slot: &Slot, foul: &Foul) -> Option<Doubt> {
        self.unseen.behind(&foul.violation).filter(|_| !self.redresses.contains_key(&slot.address))
    }

    /// Cells that nobody saw, or that may have been misread, could undo it. Nobody is accused on such a foul.
    pub fn is_in_doubt(&self, slot: &Slot, foul: &Foul) -> bool {
        self.unseen_behind(slot, foul).is_some() || self.unsure.turns.contains(&slot.address)
    }

    /// How a turn is put right, if it is surely illegal.
    pub fn redress(&self, slot: &Slot) -> Option<&Redress> {
        let redress = self.redresses.get(&slot.address)?;
        (!self.unsure.turns.contains(&slot.address)).then_some(redress)
    }

    /// What stands of the turn at `place`.
    pub fn lawful_part(&self, place: usize) -> Option<&TurnRecord> {
        let (slot, record) = self.turns.get(place)?;
        if record.foul.is_none() { Some(record) } else { self.redress(slot)?.rest.as_ref() }
    }

    /// `place` counts in `turns`, here and below.
    pub fn record_at(&self, place: usize) -> Option<&TurnRecord> {
        self.turns.get(place).map(|(_, record)| &**record)
    }

    pub fn fouls(&self) -> impl Iterator<Item = (&Slot<'a>, &Foul)> {
        self.turns.iter().filter_map(|(slot, record)| Some((slot, record.foul.as_ref()?)))
    }

    /// The turn whose foul stopped the play.
    pub fn stop(&self) -> Option<Address> {
        let (slot, record) = self.turns.last()?;
        (record.foul.is_some() && !slot.outlasts_a_foul()).then_some(slot.address)
    }

    /// No further turn is played in it.
    pub fn is_over(&self) -> bool {
        self.undecided.is_some() || self.stop().is_some()
    }

    /// The place of the first turn in which it parts from `other`.
    pub fn parting(&self, other: &Outcome) -> usize {
        self.turns.iter().zip(&other.turns).take_while(|((_, own), (_, others))| Rc::ptr_eq(own, others)).count()
    }

    /// The position in which the turn at `place` begins; past the last, the final one.
    pub fn start_of(&self, script: &Script, place: usize) -> Position {
        let mut game = Game::new(script.position.clone());
        for (index, (slot, record)) in self.turns.iter().enumerate().take(place + 1) {
            slot.begin(&mut game);
            if index < place {
                slot.finish(&mut game, record);
            }
        }
        game.position
    }

    /// What each completed turn removed.
    pub fn removed(&self) -> Vec<Vec<Cell>> {
        let completed = self.turns.iter().filter(|(_, record)| record.foul.is_none());
        completed.map(|(_, record)| record.strike.removed()).collect()
    }

    pub fn victory(&self) -> Option<&Victory> {
        self.end.victory.as_ref()
    }

    /// The siege that the turn at `place` leaves, if that turn is legal and falls just short.
    pub fn failed_siege(&self, script: &Script, place: usize) -> Option<FailedSiege> {
        let record = self.record_at(place)?;
        if record.foul.is_some() || record.victory.is_some() || record.is_pass {
            return None;
        }
        let mut end = self.start_of(script, place);
        record.apply(&mut end);
        let siege = Siege::of(&end, record.side).filter(|siege| siege.besiegers.len() + 1 >= BESIEGERS)?;
        let completing = completing_cells(&end, record.side, &Judge::new(self.combinations[0]));
        Some(FailedSiege { siege, completing })
    }

    /// The same turns are legal, and the same pieces fall and side wins. A foul may be one of another rule.
    pub fn has_same_result(&self, other: &Outcome) -> bool {
        if self.undecided.is_some() || other.undecided.is_some() {
            return self.undecided.is_some() && other.undecided.is_some();
        }
        let lawful = |outcome: &Outcome| Vec::from_iter(outcome.redresses.values().map(|redress| redress.lawful()));
        self.has_same_verdicts(other) && self.removed() == other.removed() && lawful(self) == lawful(other)
    }

    /// All that it holds against the tables of `usual` is that a Ram should have stopped elsewhere.
    pub fn only_moves_rams_of(&self, usual: &Outcome) -> bool {
        let is_alike = |place: usize| {
            let (slot, own) = &self.turns[place];
            let has_same_verdict = own.foul.is_some() == usual.turns[place].1.foul.is_some()
                && self.redress(slot).is_some() == usual.redress(slot).is_some();
            let is_of_advance = |fault: &Fault| fault.violation.rule() == Rule::RamAdvance;
            let only_misplaces_ram = self.redress(slot).is_some_and(|redress| redress.faults.iter().all(is_of_advance));
            let stakes = |record: &TurnRecord| (record.strike.removed(), record.victory.is_some());
            let has_same_stakes = self.lawful_part(place).map(stakes) == usual.lawful_part(place).map(stakes);
            (has_same_verdict || only_misplaces_ram) && has_same_stakes
        };
        let is_decided = self.undecided.is_none() && usual.undecided.is_none();
        is_decided && self.turns.len() == usual.turns.len() && (0..self.turns.len()).all(is_alike)
    }

    /// The same turns are legal, and the same side wins.
    pub fn has_same_verdicts(&self, other: &Outcome) -> bool {
        let illegal_turns = |outcome: &Outcome| Vec::from_iter(outcome.fouls().map(|(slot, _)| slot.address));
        illegal_turns(self) == illegal_turns(other) && self.wins().eq(other.wins())
    }

    /// The same rules are broken by the same pieces too; only the final position may differ.
    pub fn has_same_stakes(&self, other: &Outcome) -> bool {
        let mut redresses = self.redresses.values().zip(other.redresses.values());
        let has_same_fouls =
            self.broken_rules().eq(other.broken_rules()) && redresses.all(|(own, others)| own.is_same(others));
        self.has_same_result(other) && (self.undecided.is_some() || has_same_fouls)
    }

    /// Of its combinations, the one that changes the fewest of the `defaults`.
    pub fn nearest_to(&self, defaults: Readings) -> Readings {
        let changes = |readings: &Readings| readings.differences(defaults).len();
        self.combinations.iter().copied().min_by_key(changes).unwrap_or(defaults)
    }

    /// The fewest readings that must be answered otherwise than by the `defaults` to lead here.
    pub fn needs(&self, defaults: Readings) -> Vec<Reading> {
        self.nearest_to(defaults).differences(defaults)
    }

    pub fn is_same(&self, other: &Outcome) -> bool {
        (self.undecided.is_some() || self.end.position == other.end.position) && self.has_same_stakes(other)
    }

    /// Each with its turn and move.
    fn broken_rules(&self) -> impl Iterator<Item = (Address, Option<usize>, Rule)> {
        self.fouls().map(|(slot, foul)| (slot.address, foul.move_number(), foul.violation.rule()))
    }

    /// Who won, and how. After a reset the game can be won again.
    fn wins(&self) -> impl Iterator<Item = (Side, &'static str)> {
        let victories = self.turns.iter().filter_map(|(_, record)| record.victory.as_ref());
        victories.map(|victory| (victory.side, victory.way_id()))
    }
}
