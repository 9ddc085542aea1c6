//! A game in progress, and playing one turn of it.

use super::dice;
use super::moves::Mover;
use super::record::{Foul, Orders, Phase, TurnRecord};
use super::strike::{StrikeError, Striker};
use super::victory::{Victory, judge_victory};
use crate::rules::kills::work::{SearchLimit, Work};
use crate::rules::{Judge, Position, Side, Violation};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub position: Position,
    pub last_side: Option<Side>,
    pub victory: Option<Victory>,
}

impl Game {
    pub fn new(position: Position) -> Self {
        Self { position, last_side: None, victory: None }
    }

    /// Plays a turn up to its first broken rule.
    pub fn play(
        &mut self,
        side: Side,
        orders: &Orders,
        judge: &Judge,
        work: &mut Work,
    ) -> Result<TurnRecord, SearchLimit> {
        let mut record = TurnRecord::before_moves(side, orders);
        let stopped = |record, violation, phase, attempt| {
            Ok(TurnRecord { foul: Some(Foul { violation, phase, attempt }), ..record })
        };
        if let Err(violation) =
            self.may_move(side).and(dice::budget(orders.roll).map_err(|roll| Violation::Dice { roll }))
        {
            return stopped(record, violation, Phase::Start, Vec::new());
        }
        self.last_side = Some(side);
        if orders.is_pass {
            return Ok(record);
        }

        let at_start = self.position.clone();
        let mut mover = Mover { position: &mut self.position, side, budget: record.budget, spent: 0 };
        for (index, wanted) in orders.moves.iter().enumerate() {
            match mover.play(wanted) {
                Ok(walks) => record.moves.push(walks),
                Err(failed) => return stopped(record, failed.violation, Phase::Move(index), failed.attempt),
            }
        }

        let striker = Striker { at_start: &at_start, position: &self.position, side, judge };
        record.strike = match striker.strike(orders.rams.as_ref(), &orders.remove, work) {
            Ok(strike) => strike,
            Err(StrikeError::Undecided) => return Err(SearchLimit),
            Err(StrikeError::Illegal(violation, ram)) => {
                return stopped(record, violation, ram.map_or(Phase::Removal, Phase::Ram), Vec::new());
            }
        };
        record.strike.apply(&mut self.position);
        record.victory = judge_victory(&self.position, side, !record.strike.removed().is_empty(), judge);
        self.victory = record.victory.clone();
        Ok(record)
    }

    pub fn may_move(&self, side: Side) -> Result<(), Violation> {
        if let Some(victory) = &self.victory {
            return Err(Violation::GameOver { winner: victory.side });
        }
        if self.last_side == Some(side) {
            return Err(Violation::TurnOrder { side });
        }
        Ok(())
    }
}
