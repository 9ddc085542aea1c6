//! The one way to ask about a game. An answer is data, which the terminal, JSON, figures and the page then present.

use super::castle::{self, CastleAccount};
use super::dispute::{self, Dispute};
use super::explain::Explanation;
use super::plan::advice::{Advice, Purpose};
use super::review::{self, Review};
use super::threat::{self, Threats};
use super::{inquiry, plan};
use crate::replay::{Node, Place, Replay};
use crate::rules::turn::dice::Roll;
use crate::rules::turn::record::Orders;
use crate::rules::{Cell, Position, Side};
use crate::scenario::Address;
use crate::words::Message;

pub enum Question {
    Explain(Cell),
    Dispute,
    Position,
    Review,
    Threat(Place),
    /// By default it is for the side to move, with that side's roll.
    Plan {
        place: Place,
        purpose: Purpose,
        side: Option<Side>,
        roll: Option<Roll>,
    },
}

pub enum Answer<'a> {
    Piece(Address, Explanation),
    Castle(Address, CastleAccount),
    Dispute(Dispute<'a>),
    Position(Position),
    Review(Review<'a>),
    Threats(Box<Threats>),
    Plan(Box<Advice>),
}

/// The turn whose position a question is about: the one named, or else the end of the main line.
pub fn subject<'a>(replay: &'a Replay, turn: Option<Address>) -> Result<Node<'a>, Message> {
    turn.map_or_else(|| Ok(replay.main_line().end()), |turn| replay.at(turn))
}

pub fn ask<'a>(replay: &'a Replay, turn: Option<Address>, question: Question) -> Result<Answer<'a>, Message> {
    let node = || subject(replay, turn);
    Ok(match question {
        Question::Explain(cell) => {
            let told = if turn.is_some() { node()? } else { replay.main_line().last() };
            match castle::account(told, cell) {
                Some(account) => Answer::Castle(told.address(), account),
                None => inquiry::about(told, turn.is_none(), cell).map(|(turn, piece)| Answer::Piece(turn, piece))?,
            }
        }
        Question::Dispute => Answer::Dispute(dispute::about(replay.script(), turn)?),
        Question::Position => Answer::Position(node()?.end().position),
        Question::Review => Answer::Review(review::review(replay, turn.map(|_| node()).transpose()?)),
        Question::Threat(place) => Answer::Threats(Box::new(threat::threats(node()?.to_move(place), replay.readings))),
        Question::Plan { place, purpose, side, roll } => {
            let mut to_move = node()?.to_move(place);
            (to_move.side, to_move.roll) = (side.unwrap_or(to_move.side), roll.or(to_move.roll));
            Answer::Plan(Box::new(plan::advise(to_move, replay.readings, purpose)))
        }
    })
}

impl Answer<'_> {
    /// The turn that it offers, if the rules and the roll allow it.
    pub fn playable(&self) -> Option<(Side, Orders)> {
        match self {
            Self::Plan(advice) if advice.hindrance.is_none() => Some((advice.side, advice.playable()?.orders.clone())),
            Self::Threats(threats) => threats.playable(),
            Self::Dispute(dispute) => {
                let (slot, record) = dispute.outcomes[0].turns.last().filter(|(_, record)| record.foul.is_none())?;
                let is_found =
                    slot.turn.reach.is_some() && slot.turn.orders.moves.is_empty() && !record.moves.is_empty();
                is_found.then(|| (slot.side, record.orders(slot.turn.orders.roll)))
            }
            _ => None,
        }
    }
}
