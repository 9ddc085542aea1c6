//! One way in which a scenario can end.

use std::rc::Rc;

use crate::analysis::near_misses::completing_cells;
use crate::analysis::unseen::Unseen;
use crate::replay::course::Slot;
use crate::rules::turn::record::{Foul, TurnRecord};
use crate::rules::turn::victory::{BESIEGERS, Siege, Victory};
use crate::rules::{Cell, Game, Judge, Position, Readings, Rule, Side};
use crate::scenario::{Address, Script};

#[derive(Debug)]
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
}

/// A siege that is near enough to a win to be taken for one.
pub struct FailedSiege {
    pub siege: Siege,
    /// The cells on which one more piece would win.
    pub completing: Vec<Cell>,
}

impl<'a> Outcome<'a> {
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
        (record.foul.is_some() && !slot.is_followed_by_reset()).then_some(slot.address)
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
                record.apply(&mut game.position);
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

    /// The same verdict, victims and winner; only the final position may differ.
    pub fn has_same_stakes(&self, other: &Outcome) -> bool {
        if self.undecided.is_some() || other.undecided.is_some() {
            return self.undecided.is_some() && other.undecided.is_some();
        }
        self.broken_rules().eq(other.broken_rules())
            && self.wins().eq(other.wins())
            && self.removed() == other.removed()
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
