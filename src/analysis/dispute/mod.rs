//! Replays a scenario under every open reading, and groups what comes of it.
//!
//! `reread` plays the turns, `outcome` is one way for them to end, and `ruling` compares the outcomes.

mod outcome;
mod reread;
mod ruling;

pub use outcome::{FailedSiege, Outcome};
pub use ruling::{Branch, Condition, Dispute};

use super::plan::budget::WorkBudget;
use super::refusal::{self, Refusal};
use crate::replay::course::{self, Slot};
use crate::rules::Side;
use crate::scenario::{Address, Script, Turn};

/// Rules on the whole main line.
pub fn about_main_line(script: &Script, work: WorkBudget) -> Dispute<'_> {
    reread::reread(script, &course::leading_to(script, None), None, work)
}

/// Rules on turn `asked`, which is played for real even if it is a what-if; or else on the main line.
///
/// It needs no replay, so it can answer where the engine gives up on that.
pub fn about(script: &Script, asked: Option<Address>, work: WorkBudget) -> Result<Dispute<'_>, Refusal> {
    let Some(turn) = asked else { return Ok(about_main_line(script, work)) };
    refusal::require_turn(script, turn)?;
    about_last_of(script, &course::leading_to(script, asked), turn, work)
}

/// Rules on `turn`, which is in no file, as played after turn `last`, or else after the main line.
pub fn about_next<'a>(
    script: &'a Script,
    last: Option<Address>,
    turn: &'a Turn,
    side: Side,
    work: WorkBudget,
) -> Result<Dispute<'a>, Refusal> {
    if let Some(last) = last {
        refusal::require_turn(script, last)?;
    }
    let mut way = course::leading_to(script, last);
    let pieces_after = |turn: &'a Turn| turn.reach.as_ref().map(|table| &table.pieces);
    if let Some(kept) = way.last()
        && kept.side == side
        && pieces_after(kept.turn) == pieces_after(turn)
    {
        return Err(Refusal::TurnIsKept(kept.address));
    }
    let next = Slot::after(way.last().copied(), turn, side);
    way.push(next);
    about_last_of(script, &way, next.address, work)
}

fn about_last_of<'a>(
    script: &'a Script,
    way: &[Slot<'a>],
    turn: Address,
    work: WorkBudget,
) -> Result<Dispute<'a>, Refusal> {
    let dispute = reread::reread(script, way, Some(turn), work);
    match dispute.by_default().stop() {
        Some(stop) if stop != turn => Err(Refusal::TurnNotReached { turn, stop }),
        _ => Ok(dispute),
    }
}
