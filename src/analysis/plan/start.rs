//! Where a turn begins. From here the engine plays whatever a search comes up with.

use super::proposal::{Plan, Proposal};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Aim, Cell, Game, Judge, Position, Readings, Side};

/// Where a turn is to be played, and by whom.
#[derive(Clone, Copy)]
pub struct TurnStart<'a> {
    pub position: &'a Position,
    pub side: Side,
    pub readings: Readings,
}

impl TurnStart<'_> {
    pub fn judge(self) -> Judge {
        Judge::new(self.readings)
    }

    /// In cell order.
    pub fn enemies(self) -> Vec<Cell> {
        self.position.pieces_of(self.side.enemy()).collect()
    }

    /// The start of the enemy's turn, once this one has ended in `end`.
    pub fn reply_in(self, end: &Position) -> TurnStart<'_> {
        TurnStart { position: end, side: self.side.enemy(), readings: self.readings }
    }

    /// None if the orders are illegal, or if the engine gives up on them.
    pub fn play(self, orders: Orders) -> Option<Proposal> {
        let mut game = Game::new(self.position.clone());
        let record = game.play(self.side, &orders, &self.judge(), &mut Work::default()).ok()?;
        if record.foul.is_some() {
            return None;
        }
        Some(Proposal { orders, record, end: game.position, at_least: 0 })
    }

    /// Plays a plan with just these Rams, and gives orders that name every piece removed.
    pub fn strike(self, plan: &Plan, rams: Vec<Aim>, remove: Choice<Cell>) -> Option<Proposal> {
        let trial = Orders { moves: plan.moves(), rams: Some(Choice::Listed(rams)), remove, ..Orders::default() };
        let Proposal { mut orders, record, .. } = self.play(trial)?;
        orders.remove = Choice::Listed(record.strike.removed());
        if record.strike.rams.is_empty() && record.strike.declined.is_empty() {
            // No Ram stands, so the turn need not say that none fires.
            orders.rams = None;
        }
        self.play(orders)
    }

    /// Plays the moves alone: no Ram fires, and nobody is removed.
    pub fn walk(self, plan: &Plan) -> Option<Proposal> {
        self.strike(plan, Vec::new(), Choice::Listed(Vec::new()))
    }
}
