//! Which turns a review looks at.

use rayon::prelude::*;

use super::point::Point;
use super::turn::TurnReview;
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::remarks;
use crate::progress::Progress;
use crate::replay::course::Slot;
use crate::replay::{Fate, Node, PlayedTurn, Replay};
use crate::rules::turn::record::Foul;
use crate::scenario::Address;

pub struct Review<'a> {
    pub turns: Vec<TurnReview<'a>>,
    /// It is of the main line, and not of one turn that was asked about.
    pub is_of_game: bool,
    /// The fouls after which the game went on. Their turns are not reviewed.
    pub played_on: Vec<(&'a Slot<'a>, &'a Foul)>,
    /// The turns whose tables leave open whether they were legal. They are not reviewed either.
    pub open: Vec<Address>,
    /// The first turn of the variations that it did not look at.
    pub skipped: Option<Address>,
}

impl Review<'_> {
    pub fn points(&self) -> Vec<Point> {
        self.turns.iter().map(Point::of).collect()
    }
}

/// The main line's turns that stood, and whose moves are known.
pub fn turns_to_review<'a>(replay: &'a Replay) -> Vec<&'a PlayedTurn<'a>> {
    let mut turns = replay.main_line().turns;
    turns.retain(|played| played.fate == Fate::Stood && !played.is_untraced);
    turns
}

pub fn of_main_line<'a>(replay: &'a Replay, work: WorkBudget, progress: &dyn Progress) -> Review<'a> {
    let turns = turns_to_review(replay);
    progress.expect(turns.len());
    let review = |played| {
        let review = TurnReview::of(replay, played, work);
        progress.part_done();
        review
    };
    let open = replay.main_line().turns.into_iter().filter(|played| remarks::is_open(replay.node(played)));
    Review {
        turns: turns.into_par_iter().map(review).collect(),
        is_of_game: true,
        played_on: remarks::fouls_before(replay.main_line().last()).collect(),
        open: open.map(|played| played.slot.address).collect(),
        skipped: remarks::first_variation(replay.script()),
    }
}

/// Just that turn, if it is legal, and even if it is a what-if.
pub fn of_one_turn(node: Node, work: WorkBudget) -> Review {
    let legal = node.played.filter(|played| played.record.foul.is_none() && !played.is_untraced);
    Review {
        turns: Vec::from_iter(legal.map(|played| TurnReview::of(node.replay, played, work))),
        is_of_game: false,
        played_on: remarks::fouls_before(node).collect(),
        open: Vec::from_iter(remarks::is_open(node).then(|| node.address())),
        skipped: None,
    }
}
