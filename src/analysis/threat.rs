//! How big a roll loses the castle?

use super::plan::occupy::{self, Plan};
use crate::replay::ToMove;
use crate::rules::turn::dice;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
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

impl Threat {
    pub fn orders(&self) -> Orders {
        Orders { moves: self.plan.moves(), remove: Choice::Listed(Vec::new()), ..Orders::default() }
    }
}

pub struct Threats {
    pub to_move: ToMove,
    pub sides: [(Side, Option<Threat>); 2],
}

impl Threats {
    /// The win of the side to move, if its roll can pay for it.
    pub fn playable(&self) -> Option<(Side, Orders)> {
        let ToMove { ref game, side, roll } = self.to_move;
        let threat = self.sides[side as usize].1.as_ref().filter(|_| game.may_move(side).is_ok())?;
        (threat.plan.steps <= dice::budget(roll).ok()?).then(|| (side, Orders { roll, ..threat.orders() }))
    }
}

pub fn threats(to_move: ToMove, readings: Readings) -> Threats {
    Threats { sides: Side::ALL.map(|side| (side, threat(&to_move.game.position, side, readings))), to_move }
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
