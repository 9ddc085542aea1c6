//! Whose turn it is, and the roll.

use crate::replay::PlayedTurn;
use crate::rules::Side;
use crate::rules::turn::dice::Roll;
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
}

impl Status {
    /// Before `first`, the first turn that is shown.
    pub fn before(first: Option<&PlayedTurn>) -> Self {
        let later = first.map(|first| first.ordinal).filter(|&ordinal| ordinal > 1);
        Self {
            heading: later.map_or(msg!("opening-position"), |turn| msg!("position-before", turn = turn)),
            side: None,
            dice: None,
            budget: None,
            has_counter: false,
        }
    }

    pub fn of_turn(script: &Script, played: &PlayedTurn) -> Self {
        let turn = &script.turns[played.number - 1];
        let (number, record, side) = (played.ordinal, &played.record, played.record.side);
        let heading = match (played.is_what_if, record.is_pass) {
            (true, _) => msg!("status-what-if", side = side),
            (_, true) => msg!("status-pass", turn = number, side = side),
            _ if script.turns.len() == 1 => msg!("status-only-turn", side = side),
            _ => msg!("status-turn", turn = number, side = side),
        };
        let dice = match turn.orders.roll {
            Some(Roll::Dice(a @ 1..=6, b @ 1..=6)) => Some([a as u8, b as u8]),
            _ => None,
        };
        let budget = (turn.orders.roll.is_some() && record.budget > 0).then_some(record.budget);
        Self { heading, side: Some(side), dice, budget, has_counter: !record.is_pass }
    }

    /// While a question is put, the heading must not give away that the answer is a pass or a what-if.
    pub fn of_question(script: &Script, played: &PlayedTurn) -> Self {
        Self { heading: msg!("status-to-move", side = played.record.side), ..Self::of_turn(script, played) }
    }

    pub fn count(&self, steps: usize) -> Message {
        self.budget.map_or(msg!("counter", steps = steps), |budget| msg!("counter-of", steps = steps, budget = budget))
    }
}
