//! A turn that is advised. The engine has played it, so it is legal and does what its record says.

use super::occupy::{self, NoPlan, Plan};
use super::reach::rearrange;
use super::walking::ground::Ground;
use super::win::Win;
use crate::analysis::threat::Prospect;
use crate::analysis::unseen::Unseen;
use crate::rules::kills::work::Work;
use crate::rules::rulebook::readings::RamColours;
use crate::rules::turn::contour;
use crate::rules::turn::dice::{self, Roll};
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::{Aim, Cell, Game, Judge, Position, Readings, Side, Violation};

#[derive(Clone, Debug)]
pub struct Proposal {
    pub orders: Orders,
    pub record: TurnRecord,
    pub end: Position,
    /// No turn that does the job has fewer steps.
    pub at_least: usize,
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
        ["fits", "cannot", "undecided"][self as usize]
    }
}

/// Where a turn is to be played, and by whom.
#[derive(Clone, Copy)]
pub struct TurnStart<'a> {
    pub position: &'a Position,
    pub side: Side,
    pub readings: Readings,
}

impl TurnStart<'_> {
    pub fn play(self, orders: Orders) -> Option<Proposal> {
        let mut game = Game::new(self.position.clone());
        let record = game.play(self.side, &orders, &Judge::new(self.readings), &mut Work::default()).ok()?;
        record.foul.is_none().then_some(Proposal { orders, record, end: game.position, at_least: 0 })
    }

    /// Plays a plan with just these Rams, and gives orders that name every piece removed.
    pub fn strike(self, plan: &Plan, rams: Vec<Aim>, remove: Choice<Cell>) -> Option<Proposal> {
        let orders = Orders { moves: plan.moves(), rams: Some(Choice::Listed(rams)), remove, ..Orders::default() };
        let Proposal { orders, record: TurnRecord { strike, .. }, .. } = self.play(orders)?;
        let has_rams = !strike.rams.is_empty() || !strike.declined.is_empty();
        self.play(Orders { rams: orders.rams.filter(|_| has_rams), remove: Choice::Listed(strike.removed()), ..orders })
    }

    /// Mans `posts`, among which are the bodies of `rams`, and fires those.
    pub fn assault(self, ground: &Ground, posts: &[Cell], rams: &[&Ram], remove: &Choice<Cell>) -> Option<Proposal> {
        ground.work.charge(20 * ground.area() * (posts.len() + 1));
        let strike = |plan| self.strike(&plan, rams.iter().map(|ram| ram.aim).collect(), remove.clone());
        strike(occupy::occupy(self.position, self.side, posts, dice::LARGEST_BUDGET).ok()?).or_else(|| {
            let bodies: Vec<&[Cell]> = rams.iter().map(|ram| &ram.body[..]).collect();
            let needs_colours = !bodies.is_empty() && Judge::new(self.readings).ram_colours() == RamColours::Single;
            strike(needs_colours.then(|| rearrange::in_single_colours(ground, posts, &bodies))??)
        })
    }

    /// The fewest steps that fill `targets`, which are in cell order. What then can be removed, is.
    pub fn occupy(self, targets: &[Cell]) -> Result<Proposal, NoPlan> {
        let plan = occupy::occupy(self.position, self.side, targets, dice::LARGEST_BUDGET)?;
        let played = self.play(Orders { moves: plan.moves(), ..Orders::default() });
        // The most kills may be past the search limit.
        let played = played.or_else(|| self.strike(&plan, Vec::new(), Choice::Listed(Vec::new())));
        played.map(|proposal| Proposal { at_least: plan.steps, ..proposal }).ok_or(NoPlan::Unfound(plan.steps))
    }
}

/// Whether a turn that does not win leaves the mover's Contour open, having found it closed.
pub fn opens_contour(start: &Position, record: &TurnRecord, end: &Position) -> bool {
    record.victory.is_none() && contour::is_closed(start, record.side) && !contour::is_closed(end, record.side)
}

/// What a plan is for.
#[derive(Clone, Debug)]
pub enum Purpose {
    Occupy(Vec<Cell>),
    Kill(Vec<Cell>),
    Most,
    Defend,
    Reach(Position),
}

/// The answer to `plan`.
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
    /// The most kills, if a win was taken in their place, and the win that they would have handed over.
    pub forgone: Option<(usize, Option<Win>)>,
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
            Ok(proposal) if proposal.record.steps() <= budget => return Some(RollFit::Fits),
            Ok(proposal) => Some(proposal.at_least),
            Err(why) => why.at_least(),
        };
        Some(if at_least.is_some_and(|steps| steps <= budget) { RollFit::Undecided } else { RollFit::Cannot })
    }

    /// The turn, if there is one that the roll pays for.
    pub fn playable(&self) -> Option<&Proposal> {
        self.found.as_ref().ok().filter(|_| self.fit().is_none_or(|fit| fit == RollFit::Fits))
    }
}
