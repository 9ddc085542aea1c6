//! What can be learnt from one turn.

use super::judgement::Fault;
use crate::analysis::advice::advise;
use crate::analysis::advice::answer::opens_contour;
use crate::analysis::plan::budget::WorkBudget;
use crate::analysis::plan::proposal::{Proposal, Win};
use crate::analysis::plan::prospect::Prospect;
use crate::analysis::plan::search::defend;
use crate::analysis::plan::start::TurnStart;
use crate::analysis::player::level::Level;
use crate::analysis::player::outlook::Outlook;
use crate::replay::{PlayedTurn, Replay};
use crate::rules::turn::dice;
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::{Cell, Position, Readings};

pub struct TurnReview<'a> {
    pub played: &'a PlayedTurn<'a>,
    pub start: Position,
    pub end: Position,
    readings: Readings,
    /// The steps that the roll gave or, if it is not recorded, the fewest that it can have given.
    pub budget: usize,
    /// What the mover could have won by, unless it did win.
    pub own: Prospect,
    pub outlook: Outlook,
    /// None if the turn won, since nothing would have been better.
    pub best: Option<Best>,
    pub fault: Option<Fault>,
    pub defence: Option<Defence>,
    pub opens_contour: bool,
    /// The same moves with every Ram and pair used, if that removes more.
    pub fuller: Option<TurnRecord>,
}

/// What the strongest level plays with the same budget.
pub struct Best {
    pub turn: Proposal,
    pub outlook: Outlook,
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
    /// The turn is marked, though it missed no win.
    Better(&'a Best),
    HandedOver(&'a Win),
    ContourOpened,
    KillsLeft(&'a TurnRecord),
}

impl ReviewFinding<'_> {
    pub fn id(self) -> &'static str {
        match self {
            Self::MissedWin(_) => "missed-win",
            Self::Better(_) => "better",
            Self::HandedOver(_) => "threat",
            Self::ContourOpened => "contour",
            Self::KillsLeft(_) => "kills",
        }
    }
}

impl<'a> TurnReview<'a> {
    pub fn of(replay: &Replay, played: &'a PlayedTurn<'a>, work: WorkBudget) -> Self {
        let record = &played.record;
        let orders = &*played.orders();
        let start = replay.node(played).start().position;
        let end = replay.node(played).end().position;
        let budget = match dice::lowest_sum(record.steps()) {
            Some(sum) if orders.roll.is_none() => sum * dice::STEPS_A_PIP,
            _ => record.budget,
        };
        let from = TurnStart { position: &start, side: record.side, readings: replay.readings };
        let mut review = Self {
            played,
            readings: replay.readings,
            budget,
            own: Prospect::default(),
            outlook: Outlook::after(from, record, &end, work.for_outlook()),
            best: None,
            fault: None,
            defence: None,
            opens_contour: opens_contour(&start, record, &end),
            fuller: None,
            start: start.clone(),
            end,
        };
        if record.victory.is_some() {
            return review;
        }
        review.own = Prospect::of(from, work.for_threat());
        review.fuller = fuller_strike(from, orders, record);
        if review.outlook.reply.win.is_some() {
            review.defence = better_defence(from, budget, review.outlook.reply.chance(), work);
        }
        review.best = advise::best_turn(from, budget, Level::Strong, work).ok().map(|turn| {
            let outlook = Outlook::after(from, &turn.record, &turn.end, work.for_outlook());
            Best { turn, outlook }
        });
        review.fault = review.best.as_ref().and_then(|best| match best.turn.wins() {
            true => Some(Fault::MISSED_WIN),
            false => Fault::between(&review.outlook, &best.outlook),
        });
        review
    }

    pub fn from(&self) -> TurnStart<'_> {
        TurnStart { position: &self.start, side: self.played.record.side, readings: self.readings }
    }

    /// The best turn, if the one that was played is marked.
    pub fn better(&self) -> Option<&Best> {
        self.best.as_ref().filter(|_| self.fault.is_some())
    }

    /// It leaves the enemy less of a chance than the turn played, and no other defence leaves still less.
    pub fn is_better_turn_the_defence(&self) -> bool {
        let Some(better) = self.better().filter(|better| !better.turn.wins()) else { return false };
        let chance = better.outlook.reply.chance();
        let is_as_safe = |defence: &Defence| chance <= defence.reply.as_ref().map_or(0, Win::chance);
        chance < self.outlook.reply.chance() && self.defence.as_ref().is_none_or(is_as_safe)
    }

    pub fn handed_over(&self) -> Option<ReviewFinding<'_>> {
        self.outlook.reply.win.as_ref().map(ReviewFinding::HandedOver)
    }

    pub fn missed(&self) -> Option<&Win> {
        self.own.win.as_ref().filter(|win| win.steps() <= self.budget)
    }

    /// A search stopped at its limit.
    pub fn is_cut(&self) -> bool {
        self.own.is_cut || self.outlook.reply.is_cut
    }

    pub fn findings(&self) -> impl Iterator<Item = ReviewFinding<'_>> {
        let findings = [
            self.missed().map(ReviewFinding::MissedWin).or(self.better().map(ReviewFinding::Better)),
            self.handed_over(),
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
