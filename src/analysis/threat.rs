//! How big a roll loses the game?

use super::plan::advice::TurnStart;
use super::plan::occupy::{self, Plan};
use super::plan::win::{self, Win};
use crate::replay::ToMove;
use crate::rules::kills::work::Work;
use crate::rules::turn::dice::{self, LARGEST_BUDGET};
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::turn::victory::winning_sets;
use crate::rules::{Judge, Readings, Side};

const ANNIHILATION_WORK: usize = 4_000_000;

/// What a side could win by, if the next turn were its own.
#[derive(Clone, Debug, Default)]
pub struct Prospect {
    /// The shortest way to take the castle by walking alone, however long.
    pub walk: Option<Plan>,
    /// The shortest of any kind that was found, if a roll can pay for it.
    pub win: Option<Win>,
    /// A search stopped at its limit, so a win, or a shorter one, may have been missed.
    pub is_cut: bool,
}

impl Prospect {
    pub fn of(from: TurnStart) -> Self {
        let sets = winning_sets(from.position.board(), from.side, &Judge::new(from.readings));
        let walks = sets.iter().filter_map(|cells| occupy::occupy(from.position, from.side, cells, usize::MAX).ok());
        let walk = walks.min_by_key(|plan| plan.steps);
        let walked =
            walk.as_ref().and_then(|plan| Win::of(from.strike(plan, Vec::new(), Choice::Listed(Vec::new()))?));
        let to_beat = walked.as_ref().map_or(LARGEST_BUDGET + 1, Win::steps);
        let (shorter, is_cut) = win::shortest(from, to_beat, ANNIHILATION_WORK, &Work::default());
        Self { walk, win: shorter.or(walked), is_cut }
    }

    pub fn chance(&self) -> usize {
        self.win.as_ref().map_or(0, Win::chance)
    }
}

pub struct Threats {
    pub to_move: ToMove,
    pub sides: [(Side, Prospect); 2],
}

impl Threats {
    /// The win of the side to move, if its roll can pay for it.
    pub fn playable(&self) -> Option<(Side, Orders)> {
        let ToMove { ref game, side, roll } = self.to_move;
        let win = self.sides[side as usize].1.win.as_ref().filter(|_| game.may_move(side).is_ok())?;
        (win.steps() <= dice::budget(roll).ok()?).then(|| (side, Orders { roll, ..win.turn.orders.clone() }))
    }
}

pub fn threats(to_move: ToMove, readings: Readings) -> Threats {
    let prospect = |side| (side, Prospect::of(TurnStart { position: &to_move.game.position, side, readings }));
    Threats { sides: Side::ALL.map(prospect), to_move }
}
