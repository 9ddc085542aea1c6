//! The way to ask about a game. An answer is data, which the terminal, JSON, figures and the page then present.

use serde::Deserialize;

use super::advice::advise::advise;
use super::advice::answer::{Advice, Purpose};
use super::castle::{self, CastleAccount};
use super::dispute::{self, Dispute};
use super::explain::Explanation;
use super::inquiry;
use super::plan::budget::WorkBudget;
use super::refusal::{self, Refusal};
use super::review::game::{self, Review};
use super::threat::{self, Threats};
use crate::progress::Progress;
use crate::replay::{Node, Place, Replay, ToMove};
use crate::rules::turn::dice::Roll;
use crate::rules::turn::record::Orders;
use crate::rules::{Cell, Position, Side};
use crate::scenario::{Address, Script};

/// What is asked. The page sends it as it is, and has no use for those that are skipped.
#[derive(Clone, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Question {
    Explain {
        cell: Cell,
    },
    Dispute,
    Threat,
    #[serde(skip)]
    Position,
    Review,
    #[serde(untagged)]
    Plan(Purpose),
}

/// Where in the game a question is put.
#[derive(Clone, Copy)]
pub struct Situation {
    /// None for the main line.
    pub turn: Option<Address>,
    /// Where the turn of a threat or a plan would be played.
    pub place: Place,
    /// Whom a plan is for, if not for the side to move.
    pub side: Option<Side>,
    /// The roll of a plan, if not the turn's own.
    pub roll: Option<Roll>,
}

impl Situation {
    pub fn after(turn: Option<Address>) -> Self {
        Self { turn, place: Place::After, side: None, roll: None }
    }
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

pub fn ask<'a>(
    replay: &'a Replay,
    question: Question,
    situation: Situation,
    work: WorkBudget,
    progress: &dyn Progress,
) -> Result<Answer<'a>, Refusal> {
    let Situation { turn, place, .. } = situation;
    let node = subject(replay, turn)?;
    if node.played.is_some_and(|played| !played.slot.is_side_known) {
        return Err(Refusal::SideNotShown);
    }
    Ok(match question {
        Question::Explain { cell } => explain(node, turn, cell)?,
        Question::Dispute => Answer::Dispute(dispute::about(replay.script(), turn, work)?),
        Question::Position => Answer::Position(node.end().position),
        Question::Review if turn.is_some() => Answer::Review(game::of_one_turn(node, work)),
        Question::Review => Answer::Review(game::of_main_line(replay, work, progress)),
        Question::Threat => Answer::Threats(Box::new(threat::threats(node.to_move(place), replay.readings, work))),
        Question::Plan(mut purpose) => {
            let mut to_move = node.to_move(place);
            to_move.side = situation.side.unwrap_or(to_move.side);
            to_move.roll = situation.roll.or(to_move.roll);
            if let Purpose::Kill { cells } = &mut purpose {
                cells.sort();
                cells.dedup();
                require_victims(replay.script(), &to_move, cells)?;
            }
            Answer::Plan(Box::new(advise(to_move, replay.readings, purpose, work)))
        }
    })
}

/// The turn whose position a question is about: the one named, or else the end of the main line.
pub fn subject<'a>(replay: &'a Replay, turn: Option<Address>) -> Result<Node<'a>, Refusal> {
    let Some(turn) = turn else { return Ok(replay.main_line().end()) };
    refusal::require_turn(replay.script(), turn)?;
    replay.find(turn).ok_or_else(|| Refusal::TurnNotReached { turn, stop: replay.nearest(turn).address() })
}

/// Where no turn is named, it is about the last one that was played, even if that was taken back.
fn explain<'a>(subject: Node, named: Option<Address>, cell: Cell) -> Result<Answer<'a>, Refusal> {
    let replay = subject.replay;
    refusal::require_cell(replay.script(), cell)?;
    let node = if named.is_some() { subject } else { replay.main_line().last() };
    if let Some(account) = castle::account(node, cell) {
        return Ok(Answer::Castle(node.address(), account));
    }
    let mut node_told = node;
    let mut explanation = inquiry::about(node, cell);
    // The asker may have in mind a piece that fell there earlier in the game.
    if explanation.is_err()
        && named.is_none()
        && let Some(fall) = inquiry::last_fall(replay, cell)
    {
        node_told = fall;
        explanation = inquiry::about(fall, cell);
    }
    Ok(Answer::Piece(node_told.address(), explanation?))
}

fn require_victims(script: &Script, to_move: &ToMove, cells: &[Cell]) -> Result<(), Refusal> {
    let enemy = to_move.side.enemy();
    for &cell in cells {
        refusal::require_cell(script, cell)?;
        if !to_move.game.position.holds(cell, enemy) {
            return Err(Refusal::NoVictim { cell, side: enemy });
        }
    }
    Ok(())
}

impl Answer<'_> {
    /// The turn that it offers, if the rules and the roll allow it.
    pub fn playable(&self) -> Option<(Side, Orders)> {
        match self {
            Self::Plan(advice) if advice.hindrance.is_none() => Some((advice.side, advice.playable()?.orders.clone())),
            Self::Threats(threats) => threats.playable(),
            Self::Review(Review { turns, is_of_game: false, .. }) => {
                let review = turns.first()?;
                let roll = review.played.slot.turn.orders.roll;
                Some((review.played.record.side, Orders { roll, ..review.better()?.turn.orders.clone() }))
            }
            _ => None,
        }
    }
}
