//! Replays a scenario under every open reading, and groups what comes of it.
//!
//! `reread` plays the turns, `outcome` is one way for them to end, and `ruling` compares the outcomes.
//! `unsure` finds the doubtful cells that an outcome turns on, and `citations` the rules that decide it.

pub mod citations;
mod outcome;
mod reread;
mod ruling;
mod sparing;
mod unsure;

pub use outcome::{FailedSiege, Outcome, Table};
pub use ruling::Dispute;

use super::plan::budget::WorkBudget;
use super::refusal::{self, Refusal};
use crate::replay::course::{self, Slot};
use crate::replay::{Node, tables};
use crate::rules::turn::dice::Roll;
use crate::rules::{Cell, Position, Side};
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

/// The table after a turn that is in no file.
pub struct Photo {
    pub position: Position,
    pub unsure: Option<Vec<Cell>>,
}

/// That turn, as played after `last`. Without a `side` the tables have to show it, or else the order of turns.
pub fn turn_to(last: Node, photo: &Photo, side: Option<Side>, roll: Option<Roll>) -> Result<Turn, Refusal> {
    let start = last.end().position;
    let listed = photo.unsure.as_deref();
    let shown = tables::mover(&start, &photo.position, listed.unwrap_or_default());
    let due = last.played.map(|played| played.slot.side.enemy());
    let inferred = if shown.zip(due).is_some_and(|(shown, due)| shown != due) { None } else { shown.or(due) };
    let side = side.or(inferred).ok_or(Refusal::SideNotShown)?;
    let unsure = match listed {
        // Every cell has been checked.
        Some([]) => Vec::new(),
        _ => Vec::from_iter(tables::doubts_of_photo(&start, &photo.position, side, listed.unwrap_or_default())),
    };
    Ok(Turn::reaching(side, roll, &photo.position, unsure, last.replay.script().source.start()))
}

/// Rules on `turn`, which is in no file, as played after turn `last`, or else after the main line.
pub fn about_next<'a>(
    script: &'a Script,
    last: Option<Address>,
    turn: &'a Turn,
    work: WorkBudget,
) -> Result<Dispute<'a>, Refusal> {
    let side = turn.side.ok_or(Refusal::SideNotShown)?;
    let mut way = course::leading_to(script, last);
    let pieces_after = |turn: &'a Turn| turn.reach.as_ref().map(|table| &table.pieces);
    if let Some(kept) = way.last()
        && kept.side == side
        && pieces_after(kept.turn) == pieces_after(turn)
    {
        return Err(Refusal::TurnIsKept(kept.address));
    }
    let next = Slot::after(way.last().copied(), turn, side);
    // Now that a turn follows it, the last one may outlast its foul.
    if let Some(last) = way.last_mut() {
        last.later = if last.later.is_empty() { std::slice::from_ref(turn) } else { last.later };
    }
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
