//! Searches for a whole turn. `occupy`, `kill/` and `reach/` each answer one question; `walking/` is what they share.

pub mod advice;
mod kill;
pub mod occupy;
mod reach;
mod walking;
pub mod wording;

use advice::{Advice, Purpose, TurnStart};

use crate::replay::ToMove;
use crate::rules::Readings;
use crate::rules::turn::dice;

/// The roll is written into the turn if it pays for it.
pub fn advise(ToMove { game, side, roll }: ToMove, readings: Readings, purpose: Purpose) -> Advice {
    let (from, budget) =
        (TurnStart { position: &game.position, side, readings }, dice::budget(roll).unwrap_or_default());
    let mut found = match &purpose {
        Purpose::Occupy(targets) => from.occupy(targets),
        Purpose::Kill(victims) => kill::search::named(from, victims),
        Purpose::Most => kill::search::most(from, budget),
        Purpose::Reach(photo) => reach::rewind::reach(from, photo),
    };
    if let Some(proposal) = found.as_mut().ok().filter(|proposal| proposal.record.steps() <= budget) {
        (proposal.orders.roll, proposal.record.budget) = (roll, budget);
    }
    let hindrance = game.may_move(side).err();
    Advice { side, start: game.position, hindrance, purpose, budget: roll.map(|_| budget), found }
}
