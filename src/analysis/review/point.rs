//! The little of a turn's review that the graph and the list of marks need.

use serde::{Deserialize, Serialize};

use super::judgement::Fault;
use super::turn::TurnReview;
use crate::rules::{BySide, Side};
use crate::scenario::Address;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    pub turn: Address,
    pub side: Side,
    /// The sizes of the armies.
    pub before: BySide<usize>,
    pub after: BySide<usize>,
    /// How many of the 36 throws then win for the enemy.
    pub danger: usize,
    pub fault: Option<Fault>,
}

impl Point {
    pub fn of(review: &TurnReview) -> Self {
        Self {
            turn: review.played.slot.address,
            side: review.played.record.side,
            before: review.start.army_sizes(),
            after: review.end.army_sizes(),
            danger: review.outlook.reply.chance(),
            fault: review.fault,
        }
    }
}
