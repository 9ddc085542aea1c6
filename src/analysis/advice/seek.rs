//! Chooses the search that a question calls for.

use super::proposal::{Advice, Outset, Purpose};
use super::{hunt, reach};
use crate::rules::turn::dice::{self, Roll};

/// The roll is one that dice can give. It is written into the turn if it pays for it.
pub fn advise(outset: Outset, purpose: Purpose, roll: Option<Roll>) -> Advice {
    let budget = dice::budget(roll).unwrap_or_default();
    let mut found = match &purpose {
        Purpose::Occupy(targets) => outset.occupy(targets),
        Purpose::Kill(victims) => hunt::kill(outset, victims),
        Purpose::Most => hunt::most(outset, budget),
        Purpose::Reach(photo) => reach::reach(outset, photo),
    };
    if let Some(proposal) = found.as_mut().ok().filter(|proposal| proposal.record.steps() <= budget) {
        (proposal.orders.roll, proposal.record.budget) = (roll, budget);
    }
    Advice { side: outset.side, purpose, budget: roll.map(|_| budget), found }
}
