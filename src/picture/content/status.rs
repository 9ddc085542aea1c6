//! Whose turn it is, and the roll.

use crate::analysis::exercise::tree::{AuthorsTurn, Step};
use crate::replay::course::Slot;
use crate::replay::{Node, PlayedTurn};
use crate::rules::Side;
use crate::rules::turn::dice::Roll;
use crate::rules::turn::record::TurnRecord;
use crate::scenario::Script;
use crate::words::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub heading: Message,
    pub side: Option<Side>,
    pub dice: Option<[u8; 2]>,
    /// Shown if the roll is known.
    pub budget: Option<usize>,
    /// A pass and the opening position have no counter.
    pub has_counter: bool,
    pub is_variation: bool,
}

impl Status {
    pub fn plain(heading: Message) -> Self {
        Self { heading, side: None, dice: None, budget: None, has_counter: false, is_variation: false }
    }

    /// Before `first`, the first turn that is shown. Only the full camps are an opening.
    pub fn before(first: Option<&PlayedTurn>, is_opening: bool) -> Self {
        match first {
            Some(first) if !first.slot.ordinal.is_first() => {
                Self::plain(msg!("position-before", turn = first.slot.ordinal))
            }
            _ if is_opening => Self::plain(msg!("opening-position")),
            Some(&PlayedTurn { record: TurnRecord { side, .. }, .. }) => {
                Self { side: Some(side), ..Self::plain(msg!("status-to-move", side = side)) }
            }
            None => Self::plain(msg!("position-alone")),
        }
    }

    pub fn heading(script: &Script, &Slot { turn, ordinal, side, is_side_known, stands, .. }: &Slot) -> Message {
        match (turn.orders.is_pass, ordinal.depth() > 0) {
            _ if !is_side_known => msg!("editor-turn", turn = ordinal),
            _ if !stands => msg!("status-what-if", side = side),
            (true, true) => msg!("status-variation-pass", turn = ordinal, side = side),
            (false, true) => msg!("status-variation", turn = ordinal, side = side),
            (true, false) => msg!("status-pass", turn = ordinal, side = side),
            _ if script.turns.len() <= 1 && ordinal.is_first() && turn.variations.is_empty() => {
                msg!("status-only-turn", side = side)
            }
            _ => msg!("status-turn", turn = ordinal, side = side),
        }
    }

    pub fn of_turn(script: &Script, played: &PlayedTurn) -> Self {
        let status = Self::of_record(script, &played.slot, &played.record);
        Self { has_counter: status.has_counter && !played.ends_in_a_leap(), ..status }
    }

    pub fn of_record(script: &Script, slot: &Slot, record: &TurnRecord) -> Self {
        let roll = slot.turn.orders.roll;
        Self {
            heading: Self::heading(script, slot),
            side: Some(slot.side),
            dice: roll.and_then(Roll::faces),
            budget: (roll.is_some() && record.budget > 0).then_some(record.budget),
            has_counter: !record.is_pass,
            is_variation: slot.address.depth() > 0,
        }
    }

    /// Before the variation that a turn opens.
    pub fn of_fork(first: &Slot) -> Self {
        Self { is_variation: true, ..Self::plain(msg!("status-fork", variation = first.address.parent())) }
    }

    /// While a question is put, the heading must not give away that the answer is a pass or a what-if.
    pub fn of_question(script: &Script, played: &PlayedTurn) -> Self {
        Self { heading: msg!("status-to-move", side = played.record.side), ..Self::of_turn(script, played) }
    }

    /// With the roll that the answer is played with, which may be a variation's own.
    pub fn of_task(question: Node, played: &PlayedTurn) -> Self {
        let script = question.replay.script();
        let status = Self::of_question(script, played);
        let solution = AuthorsTurn::asking(question)
            .and_then(|question| Step::as_written(question).ok())
            .map(|step| step.solution);
        match solution.map(|solution| Self::of_turn(script, solution.played)) {
            Some(Self { dice, budget: Some(budget), .. }) => Self { dice, budget: Some(budget), ..status },
            _ => status,
        }
    }

    pub fn count(&self, steps: usize) -> Message {
        self.budget.map_or(msg!("counter", steps = steps), |budget| msg!("counter-of", steps = steps, budget = budget))
    }
}
