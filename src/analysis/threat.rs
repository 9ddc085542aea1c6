//! How big a roll loses the game?

use super::plan::budget::WorkBudget;
use super::plan::prospect::Prospect;
use super::plan::start::TurnStart;
use crate::replay::ToMove;
use crate::rules::turn::dice;
use crate::rules::turn::record::Orders;
use crate::rules::{BySide, Readings, Side};

pub struct Threats {
    pub to_move: ToMove,
    pub prospects: BySide<Prospect>,
}

impl Threats {
    /// The win of the side to move, if its roll can pay for it.
    pub fn playable(&self) -> Option<(Side, Orders)> {
        let ToMove { ref game, side, roll } = self.to_move;
        let win = self.prospects[side].win.as_ref()?;
        if game.may_move(side).is_err() || win.steps() > dice::budget(roll).ok()? {
            return None;
        }
        Some((side, Orders { roll, ..win.turn.orders.clone() }))
    }

    /// A search stopped at its limit.
    pub fn is_cut(&self) -> bool {
        self.prospects.iter().any(|(_, prospect)| prospect.is_cut)
    }
}

pub fn threats(to_move: ToMove, readings: Readings, work: WorkBudget) -> Threats {
    let position = &to_move.game.position;
    let prospects = BySide::new(|side| Prospect::of(TurnStart { position, side, readings }, work.for_threat()));
    Threats { to_move, prospects }
}
