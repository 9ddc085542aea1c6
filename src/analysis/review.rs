//! What can be learnt from each turn of a game.

use super::plan::advice::answer::opens_contour;
use super::plan::budget::WorkBudget;
use super::plan::proposal::{Proposal, Win};
use super::plan::prospect::Prospect;
use super::plan::search::defend;
use super::plan::start::TurnStart;
use super::remarks;
use crate::replay::course::Slot;
use crate::replay::{Fate, Node, PlayedTurn, Replay};
use crate::rules::turn::dice;
use crate::rules::turn::record::{Foul, Orders, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::{Cell, Position};
use crate::scenario::Address;

pub struct Review<'a> {
    pub turns: Vec<TurnReview<'a>>,
    /// The fouls after which the game went on. Their turns are not reviewed.
    pub played_on: Vec<(&'a Slot<'a>, &'a Foul)>,
    /// The turns whose tables leave open whether they were legal. They are not reviewed either.
    pub open: Vec<Address>,
    /// The first turn of the variations that it did not look at.
    pub skipped: Option<Address>,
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
    pub defence: Option<Defence>,
    pub opens_contour: bool,
    /// The same moves with every Ram and pair used, if that removes more.
    pub fuller: Option<TurnRecord>,
}

/// A turn within the budget that leaves the enemy less of a chance than the one that was played.
pub struct Defence {
    pub turn: Proposal,
    /// The win that it still leaves.
    pub reply: Option<Win>,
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

    /// A search stopped at its limit.
    pub fn is_cut(&self) -> bool {
        self.own.is_cut || self.enemy.is_cut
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

/// The main line's turns that stood.
pub fn of_main_line<'a>(replay: &'a Replay, work: WorkBudget) -> Review<'a> {
    let turns = replay.main_line().turns;
    let stood = turns.iter().filter(|played| played.fate == Fate::Stood && !played.is_untraced);
    let open = turns.iter().filter(|played| remarks::is_open(replay.node(played)));
    Review {
        turns: stood.map(|played| of_turn(replay, played, work)).collect(),
        played_on: remarks::fouls_before(replay.main_line().last()).collect(),
        open: open.map(|played| played.slot.address).collect(),
        skipped: remarks::first_variation(replay.script()),
    }
}

/// Just that turn, if it is legal, and even if it is a what-if.
pub fn of_one_turn(node: Node, work: WorkBudget) -> Review {
    let legal = node.played.filter(|played| played.record.foul.is_none() && !played.is_untraced);
    Review {
        turns: Vec::from_iter(legal.map(|played| of_turn(node.replay, played, work))),
        played_on: remarks::fouls_before(node).collect(),
        open: Vec::from_iter(remarks::is_open(node).then(|| node.address())),
        skipped: None,
    }
}

fn of_turn<'a>(replay: &Replay, played: &'a PlayedTurn, work: WorkBudget) -> TurnReview<'a> {
    let record = &played.record;
    let orders = &*played.orders();
    let start = replay.node(played).start().position;
    let end = replay.node(played).end().position;
    let budget = match dice::lowest_sum(record.steps()) {
        Some(sum) if orders.roll.is_none() => sum * dice::STEPS_A_PIP,
        _ => record.budget,
    };
    let mut review = TurnReview {
        played,
        budget,
        own: Prospect::default(),
        enemy: Prospect::default(),
        defence: None,
        opens_contour: opens_contour(&start, record, &end),
        fuller: None,
        start,
        end,
    };
    // Nothing would have been better than a win.
    if record.victory.is_none() {
        let from = TurnStart { position: &review.start, side: record.side, readings: replay.readings };
        review.own = Prospect::of(from, work.for_threat());
        review.enemy = Prospect::of(from.reply_in(&review.end), work.for_threat());
        review.fuller = fuller_strike(from, orders, record);
        if review.enemy.win.is_some() {
            review.defence = better_defence(from, budget, review.enemy.chance(), work);
        }
    }
    review
}

fn fuller_strike(from: TurnStart, orders: &Orders, record: &TurnRecord) -> Option<TurnRecord> {
    // A Ram's advance can break up a pair, so firing them all is not always best.
    let as_fired = Choice::Listed(record.strike.rams.iter().map(|ram| ram.aim).collect());
    let choices = [Choice::All, Choice::Listed(Vec::new()), as_fired];
    let play = |rams| from.play(Orders { moves: orders.moves.clone(), rams: Some(rams), ..Orders::default() });
    let fullest = choices.into_iter().filter_map(play).max_by_key(Proposal::kills)?;
    (fullest.kills() > record.strike.removed().len()).then_some(fullest.record)
}

fn better_defence(from: TurnStart, budget: usize, chance_to_beat: usize, work: WorkBudget) -> Option<Defence> {
    let turn = defend::best(from, budget, work.for_defence()).ok()?;
    let reply = Prospect::after(from, &turn, work.for_threat());
    (reply.chance() < chance_to_beat).then_some(Defence { turn, reply: reply.win })
}
