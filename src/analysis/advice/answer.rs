//! What a plan is for, and the advice that answers it.

use serde::Deserialize;

use crate::analysis::plan::proposal::{NoPlan, Proposal, Win};
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::player::level::Level;
use crate::analysis::player::reasons::Reasons;
use crate::analysis::unseen::Unseen;
use crate::rules::turn::contour;
use crate::rules::turn::dice::{self, Roll};
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Cell, Position, Side, Violation};

/// What a plan is for.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Purpose {
    Kill {
        cells: Vec<Cell>,
    },
    Most,
    Defend,
    Best {
        #[serde(default)]
        #[cfg_attr(test, ts(as = "Option<Level>", optional))]
        level: Level,
    },
    /// The cells are distinct and in cell order.
    #[serde(skip)]
    Occupy(Vec<Cell>),
    #[serde(skip)]
    Reach(Position),
}

/// Whether a roll pays for what was asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RollFit {
    Fits,
    Cannot,
    Undecided,
}

impl RollFit {
    pub fn id(self) -> &'static str {
        match self {
            Self::Fits => "fits",
            Self::Cannot => "cannot",
            Self::Undecided => "undecided",
        }
    }
}

/// The turn with the most kills, where a win was advised in its place.
pub struct Forgone {
    pub kills: usize,
    /// The win that it would have handed to the enemy.
    pub reply: Option<Win>,
}

pub struct Advice {
    pub side: Side,
    pub start: Position,
    /// The game is over, or it is not this side's turn.
    pub hindrance: Option<Violation>,
    pub purpose: Purpose,
    pub roll: Option<Roll>,
    pub found: Result<Proposal, NoPlan>,
    /// What the enemy can do after that turn.
    pub reply: Prospect,
    pub forgone: Option<Forgone>,
    /// For a best turn that does not win.
    pub reasons: Option<Reasons>,
    pub unseen: Unseen,
}

impl Advice {
    /// The steps that the roll gives, if it is known.
    pub fn budget(&self) -> Option<usize> {
        self.roll.map(|roll| dice::budget(Some(roll)).unwrap_or_default())
    }

    pub fn opens_contour(&self) -> bool {
        self.found.as_ref().is_ok_and(|found| opens_contour(&self.start, &found.record, &found.end))
    }

    /// None without a roll.
    pub fn fit(&self) -> Option<RollFit> {
        let budget = self.budget()?;
        let at_least = match &self.found {
            Ok(proposal) if proposal.steps() <= budget => return Some(RollFit::Fits),
            Ok(proposal) => Some(proposal.at_least),
            Err(why) => why.at_least(),
        };
        Some(if at_least.is_some_and(|steps| steps <= budget) { RollFit::Undecided } else { RollFit::Cannot })
    }

    /// The turn, if there is one that the roll pays for.
    pub fn playable(&self) -> Option<&Proposal> {
        match self.fit() {
            None | Some(RollFit::Fits) => self.found.as_ref().ok(),
            Some(RollFit::Cannot | RollFit::Undecided) => None,
        }
    }
}

/// Whether a turn that does not win leaves the mover's Contour open, having found it closed.
pub fn opens_contour(start: &Position, record: &TurnRecord, end: &Position) -> bool {
    record.victory.is_none() && contour::is_closed(start, record.side) && !contour::is_closed(end, record.side)
}
