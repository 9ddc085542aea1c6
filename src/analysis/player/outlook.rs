//! What comes of a turn, in a player's terms: the pieces that it kills, those that it stands to lose, and the chance
//! that it loses the game. The searches of `plan/` count them, Rams included.

use crate::analysis::plan::budget::OutlookLimits;
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::plan::search::kill;
use crate::analysis::plan::start::TurnStart;
use crate::rules::Position;
use crate::rules::turn::dice::{self, THROWS};
use crate::rules::turn::record::TurnRecord;

#[derive(Clone, Debug, Default)]
pub struct Outlook {
    pub kills: usize,
    /// The most that the enemy can kill in reply, added up over its 36 throws.
    pub losses: usize,
    /// What the enemy can win by.
    pub reply: Prospect,
}

impl Outlook {
    /// `record` was played from `from`, and ended in `end`.
    pub fn after(from: TurnStart, record: &TurnRecord, end: &Position, limits: OutlookLimits) -> Self {
        let kills = record.strike.removed().len();
        if record.victory.is_some() {
            return Self { kills, ..Self::default() };
        }
        let enemy = from.reply_in(end);
        let losses = kill::steps_by_count(enemy, limits.kills).into_iter().map(dice::chances_to_pay).sum();
        Self { kills, losses, reply: Prospect::of(enemy, limits.win) }
    }

    /// To the nearest piece.
    pub fn mean_losses(&self) -> usize {
        (self.losses + THROWS / 2) / THROWS
    }
}
