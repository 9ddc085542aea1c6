//! What came of one turn.

use std::borrow::Cow;

use super::claims::Failure;
use super::course::Slot;
use crate::rules::turn::record::{Foul, Orders, Phase, TurnRecord};
use crate::rules::{Game, Rule};
use crate::scenario::{Script, Span, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Stood,
    TakenBack,
    /// It broke a rule, but the players went on from its table or from the next turn's `position`.
    PlayedOn,
    /// A broken rule ended its line here.
    Stopped,
}

impl Fate {
    pub(super) fn of(slot: &Slot, record: &TurnRecord) -> Self {
        let broken = record.foul.as_ref().map(|foul| foul.violation.rule());
        match broken {
            None if slot.stands => Self::Stood,
            None => Self::TakenBack,
            Some(_) if !slot.stands && broken == slot.turn.expected_violation() => Self::TakenBack,
            Some(_) if slot.outlasts_a_foul() => Self::PlayedOn,
            Some(_) => Self::Stopped,
        }
    }
}

#[derive(Clone, Debug)]
pub struct PlayedTurn<'a> {
    pub slot: Slot<'a>,
    pub record: TurnRecord,
    pub fate: Fate,
    /// It is known by its tables, and has neither moves nor a foul: the search gave up, or its side is not known.
    pub is_untraced: bool,
    pub failures: Vec<Failure>,
    /// The game that the turns before it leave. Few turns keep it, so that a long game on a large board stays small.
    pub(super) checkpoint: Option<Game>,
}

impl PlayedTurn<'_> {
    /// Its broken rule, unless it was a what-if that is meant to break one.
    pub fn foul(&self) -> Option<&Foul> {
        self.record.foul.as_ref().filter(|_| self.fate != Fate::TakenBack)
    }

    pub fn has_unexpected_foul(&self) -> bool {
        self.foul().is_some_and(|foul| self.slot.turn.expected_violation() != Some(foul.violation.rule()))
    }

    /// Nothing has been done in it yet.
    pub fn is_blank(&self) -> bool {
        let turn = self.slot.turn;
        turn.orders.moves.is_empty()
            && turn.reach.is_none()
            && !self.record.is_pass
            && self.record.strike.rams.is_empty()
    }

    /// It is blank, has no outcome, and nothing is said of it.
    pub fn has_nothing_to_show(&self) -> bool {
        let Self { slot: Slot { turn, .. }, record, .. } = self;
        let has_outcome = !record.strike.removed().is_empty() || record.victory.is_some() || record.foul.is_some();
        let has_notes =
            !turn.ask.is_empty() || turn.notes().any(|note| !note.caption.is_empty() || !note.marks.is_empty());
        let has_more = turn.reset.is_some() || !turn.variations.is_empty();
        self.is_blank() && !has_outcome && !has_notes && !has_more
    }

    /// It is known by its tables, and its record has legal moves that join them.
    pub fn is_traced(&self) -> bool {
        self.slot.turn.is_known_by_tables() && self.record.foul.is_none() && !self.is_untraced
    }

    /// It is known by its tables, and its record does not lead from the one to the other.
    pub fn ends_in_a_leap(&self) -> bool {
        self.slot.turn.is_known_by_tables() && !self.is_traced()
    }

    /// It is known where the pieces stood after it, so another turn can follow.
    pub fn has_known_end(&self) -> bool {
        self.record.foul.is_none() || self.slot.turn.is_known_by_tables()
    }

    /// Those of the file, or those that were found for its tables.
    pub fn orders(&self) -> Cow<'_, Orders> {
        let written = &self.slot.turn.orders;
        if self.slot.turn.is_known_by_tables() {
            Cow::Owned(self.record.orders(written.roll))
        } else {
            Cow::Borrowed(written)
        }
    }

    /// Whether `slot` has the same place and asks for the same play.
    pub(super) fn is_ordered_like(&self, slot: &Slot) -> bool {
        let own = &self.slot;
        own.address == slot.address
            && own.side == slot.side
            && own.is_side_known == slot.is_side_known
            && own.reset == slot.reset
            && own.turn.reach == slot.turn.reach
            && own.turn.orders == slot.turn.orders
    }

    /// Judging it took none of the search that the game's turns share: it had its own, or nobody had a pair beside them.
    pub(super) fn needed_no_shared_search(&self) -> bool {
        let TurnRecord { strike, foul, .. } = &self.record;
        self.slot.turn.is_known_by_tables() || (foul.is_none() && strike.kills.is_empty() && strike.spared.is_empty())
    }

    pub fn passes(&self) -> bool {
        self.failures.is_empty() && !self.has_unexpected_foul()
    }
}

/// The place in the file of what broke a rule.
pub fn place_of(script: &Script, turn: &Turn, foul: &Foul) -> Span {
    let places = &turn.places;
    match foul.phase {
        Phase::Start if foul.violation.rule() == Rule::Dice => places.roll,
        Phase::Start => places.side,
        Phase::Move(index) => places.moves[index],
        Phase::Ram(index) => places.rams[index],
        Phase::Reach => places.reach,
        Phase::Removal => {
            foul.violation.cell().map_or(places.remove, |cell| script.source.find(places.remove, &cell.to_string()))
        }
    }
}
