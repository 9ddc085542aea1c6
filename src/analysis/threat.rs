//! How big a roll loses the castle?

use super::plan::occupy::{self, Plan};
use crate::rules::turn::dice;
use crate::rules::turn::victory::winning_sets;
use crate::rules::{Judge, Position, Readings, Side};

#[derive(Clone, Debug)]
pub struct Threat {
    pub plan: Plan,
    /// The lowest sum of the dice that pays for the plan.
    pub roll: Option<usize>,
    /// Of 36.
    pub chance: usize,
}

/// The shortest way for `side` to take the enemy's castle by walking alone.
pub fn threat(position: &Position, side: Side, readings: Readings) -> Option<Threat> {
    let sets = winning_sets(position.board(), side, &Judge::new(readings));
    let plan = sets
        .iter()
        .filter_map(|cells| occupy::occupy(position, side, cells, usize::MAX).ok())
        .min_by_key(|plan| plan.steps)?;
    let roll = dice::lowest_sum(plan.steps);
    Some(Threat { plan, roll, chance: roll.map_or(0, dice::chances) })
}
