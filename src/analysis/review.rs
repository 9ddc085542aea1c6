//! What can be learnt from each turn of a game.

use super::plan::advice::{TurnStart, opens_contour};
use super::threat::{Threat, threat};
use crate::replay::{Fate, History, PlayedTurn};
use crate::rules::turn::dice;
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::{Cell, Position};
use crate::scenario::Script;

pub struct TurnReview<'a> {
    pub played: &'a PlayedTurn,
    pub start: Position,
    pub end: Position,
    /// The steps that the roll gave or, if it is not recorded, the fewest that it can have given.
    pub budget: usize,
    /// A way to the castle within that budget, in a turn that did not win.
    pub missed_win: Option<Threat>,
    /// The enemy's way to the castle afterwards.
    pub threat: Option<Threat>,
    pub opens_contour: bool,
    /// The same moves with every Ram and pair used, if that removes more.
    pub fuller: Option<TurnRecord>,
}

#[derive(Clone, Copy)]
pub enum ReviewFinding<'a> {
    MissedWin(&'a Threat),
    HandedOver(&'a Threat),
    ContourOpened,
    KillsLeft(&'a TurnRecord),
}

impl ReviewFinding<'_> {
    pub fn id(self) -> &'static str {
        match self {
            Self::MissedWin(_) => "missed-win",
            Self::HandedOver(_) => "threat",
            Self::ContourOpened => "contour",
            Self::KillsLeft(_) => "kills",
        }
    }
}

impl TurnReview<'_> {
    pub fn findings(&self) -> impl Iterator<Item = ReviewFinding<'_>> {
        let findings = [
            self.missed_win.as_ref().map(ReviewFinding::MissedWin),
            self.threat.as_ref().filter(|threat| threat.chance > 0).map(ReviewFinding::HandedOver),
            self.opens_contour.then_some(ReviewFinding::ContourOpened),
            self.fuller.as_ref().map(ReviewFinding::KillsLeft),
        ];
        findings.into_iter().flatten()
    }

    /// The pieces that the fuller strike removes and the turn did not.
    pub fn left_alive(&self) -> Vec<Cell> {
        let removed = self.played.record.strike.removed();
        self.fuller.iter().flat_map(|fuller| fuller.strike.removed()).filter(|cell| !removed.contains(cell)).collect()
    }
}

/// The turns that stood; or just turn `only`, even if it is a what-if.
pub fn review<'a>(script: &Script, history: &'a History, only: Option<usize>) -> Vec<TurnReview<'a>> {
    let is_wanted = |played: &&PlayedTurn| match only {
        Some(number) => played.number == number && played.record.foul.is_none(),
        None => played.fate == Fate::Stood,
    };
    history.turns.iter().filter(is_wanted).map(|played| of_turn(script, history, played)).collect()
}

fn of_turn<'a>(script: &Script, history: &History, played: &'a PlayedTurn) -> TurnReview<'a> {
    let (record, orders, readings) = (&played.record, &script.turns[played.number - 1].orders, history.readings);
    let start = history.before(script, played.number).position;
    let mut end = start.clone();
    record.apply(&mut end);
    let least = dice::lowest_sum(record.steps()).map(|sum| sum * dice::STEPS_A_PIP);
    let budget = least.filter(|_| orders.roll.is_none()).unwrap_or(record.budget);
    let goes_on = record.victory.is_none();
    let way_for = |position, side| goes_on.then(|| threat(position, side, readings)).flatten();

    // A Ram's advance can break up a pair, so firing them all is not always best.
    let fired = Choice::Listed(record.strike.rams.iter().map(|ram| ram.aim).collect());
    let from = TurnStart { position: &start, side: record.side, readings };
    let with = |rams| from.play(Orders { moves: orders.moves.clone(), rams: Some(rams), ..Orders::default() });
    let fuller = [Choice::All, Choice::Listed(Vec::new()), fired]
        .into_iter()
        .filter(|_| goes_on)
        .filter_map(|rams| Some(with(rams)?.record))
        .max_by_key(|fuller| fuller.strike.removed().len())
        .filter(|fuller| fuller.strike.removed().len() > record.strike.removed().len());
    TurnReview {
        played,
        budget,
        missed_win: way_for(&start, record.side).filter(|win| win.plan.steps <= budget),
        threat: way_for(&end, record.side.enemy()),
        opens_contour: opens_contour(&start, record, &end),
        fuller,
        start,
        end,
    }
}
