//! What can be learnt from each turn of a game.

use super::plan::advice::{Proposal, TurnStart, opens_contour};
use super::plan::defend;
use super::plan::win::Win;
use super::remarks;
use super::threat::Prospect;
use crate::replay::course::Slot;
use crate::replay::{Fate, Node, PlayedTurn, Replay};
use crate::rules::turn::dice;
use crate::rules::turn::record::{Foul, Orders, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::{Cell, Position};
use crate::words::Message;

pub struct Review<'a> {
    pub turns: Vec<TurnReview<'a>>,
    /// The fouls after which the game went on. Their turns are not reviewed.
    pub played_on: Vec<(&'a Slot<'a>, &'a Foul)>,
    /// What it did not look at.
    pub skipped: Option<Message>,
}

pub struct TurnReview<'a> {
    pub played: &'a PlayedTurn<'a>,
    pub start: Position,
    pub end: Position,
    /// The steps that the roll gave or, if it is not recorded, the fewest that it can have given.
    pub budget: usize,
    /// What the mover could have won by, unless it did win.
    pub own: Prospect,
    /// What the enemy can win by afterwards.
    pub enemy: Prospect,
    /// A turn within the budget that leaves the enemy less of a chance, and the win that it still leaves.
    pub defence: Option<(Proposal, Option<Win>)>,
    pub opens_contour: bool,
    /// The same moves with every Ram and pair used, if that removes more.
    pub fuller: Option<TurnRecord>,
}

#[derive(Clone, Copy)]
pub enum ReviewFinding<'a> {
    MissedWin(&'a Win),
    HandedOver(&'a Win),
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
    pub fn missed(&self) -> Option<&Win> {
        self.own.win.as_ref().filter(|win| win.steps() <= self.budget)
    }

    pub fn findings(&self) -> impl Iterator<Item = ReviewFinding<'_>> {
        let findings = [
            self.missed().map(ReviewFinding::MissedWin),
            self.enemy.win.as_ref().map(ReviewFinding::HandedOver),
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

/// The main line's turns that stood; or just `only`, even if it is a what-if.
pub fn review<'a>(replay: &'a Replay, only: Option<Node<'a>>) -> Review<'a> {
    let turns: Vec<&PlayedTurn> = match only {
        Some(node) => node.played.filter(|played| played.record.foul.is_none()).into_iter().collect(),
        None => replay.main_line().turns.into_iter().filter(|played| played.fate == Fate::Stood).collect(),
    };
    let skipped = remarks::skipped_variations(replay.script()).filter(|_| only.is_none());
    let played_on = remarks::fouls_before(only.unwrap_or_else(|| replay.main_line().last())).collect();
    Review { turns: turns.into_iter().map(|played| of_turn(replay, played)).collect(), played_on, skipped }
}

fn of_turn<'a>(replay: &Replay, played: &'a PlayedTurn) -> TurnReview<'a> {
    let (record, orders, readings) = (&played.record, &played.slot.turn.orders, replay.readings);
    let start = replay.node(played).start().position;
    let mut end = start.clone();
    record.apply(&mut end);
    let least = dice::lowest_sum(record.steps()).map(|sum| sum * dice::STEPS_A_PIP);
    let budget = least.filter(|_| orders.roll.is_none()).unwrap_or(record.budget);
    let goes_on = record.victory.is_none();
    let prospect = |position: &Position, side| {
        if goes_on { Prospect::of(TurnStart { position, side, readings }) } else { Prospect::default() }
    };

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
    let (own, enemy) = (prospect(&start, record.side), prospect(&end, record.side.enemy()));
    let defence = enemy.win.as_ref().and_then(|_| defend::best(from, budget).ok()).and_then(|turn| {
        let left =
            if turn.record.victory.is_some() { Prospect::default() } else { prospect(&turn.end, record.side.enemy()) };
        (left.chance() < enemy.chance()).then_some((turn, left.win))
    });
    let opens_contour = opens_contour(&start, record, &end);
    TurnReview { played, budget, own, enemy, defence, opens_contour, fuller, start, end }
}
