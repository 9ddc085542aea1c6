//! Turns that kill: given pieces in the fewest steps, or the most pieces for a roll.
//!
//! `blows` lists the ways to kill one piece, `assaults` puts them together, and `beam` searches among those.

mod assaults;
mod beam;
pub mod blows;

use assaults::{Assault, Battlefield, Removal};
use beam::{BeamSearch, Found, Goal};

use crate::analysis::plan::budget::KillLimits;
use crate::analysis::plan::proposal::{BEYOND_ANY_ROLL, NoPlan, Proposal};
use crate::analysis::plan::start::TurnStart;
use crate::analysis::plan::walking::ground::TOO_FAR;
use crate::rules::Cell;
use crate::rules::kills::work::Work;
use crate::rules::table::route::NO_WAY;
use crate::rules::turn::dice::LARGEST_BUDGET;

/// The work of sketching one victim or Ram, for each cell of the board.
const SKETCH_WORK_A_CELL: usize = 2;
/// Of the turns that kill equally many, so many are played.
const MOST_RIVALS: usize = 24;

/// The shortest turn that kills `victims`, which are enemy pieces, distinct and in cell order.
pub fn given(from: TurnStart, victims: &[Cell], limits: KillLimits) -> Result<Proposal, NoPlan> {
    all_dead(&Battlefield::new(from, victims, TOO_FAR), BEYOND_ANY_ROLL, limits)
}

/// A turn of fewer than `to_beat` steps that kills the whole army. What it spends is added to `work`.
pub fn annihilation(from: TurnStart, to_beat: usize, limits: KillLimits, work: &Work) -> Result<Proposal, NoPlan> {
    let victims = from.enemies();
    let field = Battlefield::new(from, &victims, to_beat as i64 - 1);
    let sketches = victims.len() + field.blows.rams.len();
    field.ground.work.charge(SKETCH_WORK_A_CELL * field.ground.area() * sketches);
    let found = if field.fewest_steps_to_kill_all() >= to_beat as i64 {
        Err(NoPlan::Unfound(to_beat))
    } else {
        all_dead(&field, to_beat, limits)
    };
    work.charge(field.ground.work.spent());
    found
}

/// The turn of at most `most_steps` with the most kills that the search finds, and of those the shortest.
pub fn most(from: TurnStart, most_steps: usize, limits: KillLimits) -> Result<Proposal, NoPlan> {
    most_and_rivals(from, most_steps, limits, |_| false).map(|mut turns| turns.swap_remove(0))
}

/// That turn first and then, if `wants_rivals` says so of it, some others that kill as many.
pub fn most_and_rivals(
    from: TurnStart,
    most_steps: usize,
    limits: KillLimits,
    wants_rivals: impl Fn(&Proposal) -> bool,
) -> Result<Vec<Proposal>, NoPlan> {
    let victims = from.enemies();
    let field = Battlefield::new(from, &victims, most_steps as i64);
    let Found { best, mut assaults, .. } = BeamSearch::run(&field, Goal::MostDead, most_steps + 1, limits);
    let best = best.ok_or(NoPlan::Unfound(0))?;
    if !wants_rivals(&best) {
        return Ok(vec![best]);
    }
    let count = best.kills();
    assaults.retain(|&(dead, _)| dead >= count);
    assaults.sort_by_key(|(_, assault)| assault.steps());
    let play = |(_, assault): &(usize, Assault)| field.play(assault, Removal::AllPossible, limits.one_colour_rams);
    let played = assaults.iter().take(MOST_RIVALS).filter_map(play);
    let rivals = played.filter(|turn| turn.kills() >= count && turn.steps() <= most_steps);
    Ok(std::iter::once(best).chain(rivals).collect())
}

/// The fewest steps found that kill at least one piece, at least two, and so on, as far as the largest roll goes.
pub fn steps_by_count(from: TurnStart, limits: KillLimits) -> Vec<usize> {
    let victims = from.enemies();
    let field = Battlefield::new(from, &victims, LARGEST_BUDGET as i64);
    BeamSearch::run(&field, Goal::EachCount, BEYOND_ANY_ROLL, limits).steps_by_count
}

fn all_dead(field: &Battlefield, to_beat: usize, limits: KillLimits) -> Result<Proposal, NoPlan> {
    let found = BeamSearch::run(field, Goal::AllDead, to_beat, limits);
    match found.best {
        Some(best) => Ok(Proposal { at_least: found.at_least as usize, ..best }),
        None if found.at_least == NO_WAY => Err(NoPlan::Unkillable(field.victims.to_vec())),
        None => Err(NoPlan::Unfound(found.at_least as usize)),
    }
}
