//! The turns that a learner plays. An exercise begins at a turn with `ask`, and goes on for as long as that side's next
//! turns are graded `good`. A turn with a question of its own begins another.

use crate::digest::digest;
use crate::replay::{Node, PlayedTurn, Replay};
use crate::rules::turn::dice::{self, Roll};
use crate::rules::{Cell, Position, Side};
use crate::scenario::{Address, Grade};

/// A turn of the author's.
#[derive(Clone, Copy)]
pub struct AuthorsTurn<'a> {
    pub node: Node<'a>,
    pub played: &'a PlayedTurn<'a>,
}

impl<'a> AuthorsTurn<'a> {
    /// None for the opening position.
    pub fn of(node: Node<'a>) -> Option<Self> {
        Some(Self { node, played: node.played? })
    }

    /// None unless the turn has a question.
    pub fn asking(node: Node<'a>) -> Option<Self> {
        Self::of(node).filter(|turn| turn.asks())
    }

    /// None unless that turn is played and has a question.
    pub fn asking_at(replay: &'a Replay, address: Address) -> Option<Self> {
        replay.find(address).and_then(Self::asking)
    }

    /// Every turn that is played and has a question.
    pub fn all_asking(replay: &'a Replay) -> impl Iterator<Item = Self> {
        replay.turns.iter().filter_map(|played| Self::asking(replay.node(played)))
    }

    pub fn address(self) -> Address {
        self.played.slot.address
    }

    pub fn side(self) -> Side {
        self.played.slot.side
    }

    pub fn asks(self) -> bool {
        !self.played.slot.turn.ask.is_empty()
    }

    pub fn is_good(self) -> bool {
        self.played.slot.turn.grade == Some(Grade::Good) && self.is_legal()
    }

    pub fn is_mistake(self) -> bool {
        self.played.slot.turn.grade == Some(Grade::Mistake) || !self.is_legal()
    }

    fn is_legal(self) -> bool {
        self.played.record.foul.is_none() && !self.played.is_untraced
    }

    fn is_what_if(self) -> bool {
        !self.played.slot.stands
    }

    /// It neither fills a cell, nor kills, nor wins.
    pub fn is_idle(self) -> bool {
        let record = &self.played.record;
        record.victory.is_none() && record.strike.removed().is_empty() && self.filled().is_empty()
    }

    /// The cells on which its side has a piece that it did not have there.
    pub fn filled(self) -> Vec<Cell> {
        let start = self.node.start().position;
        self.node.end().position.pieces_of(self.side()).filter(|&cell| !start.holds(cell, self.side())).collect()
    }

    fn at(self, address: Address) -> Option<Self> {
        Self::of(self.node.replay.find(address)?)
    }

    /// Those after it in its own line.
    fn later(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.at(self.address().next()), |turn| turn.at(turn.address().next()))
    }

    /// The turn that goes on from the position which it leaves, unless a question of its own comes first.
    pub fn sequel(self) -> Option<Self> {
        if self.is_what_if() {
            return None;
        }
        let next = self.later().take_while(|turn| !turn.asks()).find(|turn| !turn.is_what_if())?;
        (next.played.slot.turn.reset.is_none() && next.side() != self.side()).then_some(next)
    }

    /// The turn before it, if its question has landed on the blank turn that ending that one added.
    pub fn meant_for(self) -> Option<Self> {
        let before = self.at(self.played.slot.previous).filter(|_| self.played.slot.opens.is_none())?;
        (self.played.is_blank() && !before.asks() && !before.is_idle()).then_some(before)
    }

    /// It, the turns that follow for as long as the last was a what-if, and the same of each of their variations.
    fn with_rivals(self) -> Vec<Self> {
        // Another question about the same position has answers of its own, unless this one has none without it.
        let is_for_this = |turn: &Self| !turn.asks() || self.is_mistake();
        let mut in_line = vec![self];
        for turn in self.later().take_while(is_for_this) {
            if in_line.last().is_some_and(|last| !last.is_what_if()) {
                break;
            }
            in_line.push(turn);
        }
        let variations = in_line.iter().flat_map(|turn| turn.node.variations());
        let firsts = Vec::from_iter(variations.filter_map(|line| self.at(line.address.child(1))).filter(is_for_this));
        in_line.into_iter().chain(firsts.into_iter().flat_map(Self::with_rivals)).collect()
    }

    /// The what-ifs that stand just before it in its line.
    fn what_ifs_before(self) -> impl Iterator<Item = Self> {
        let line = self.address().parent();
        let earlier = (1..self.address().number()).rev().map_while(move |number| self.at(line.child(number)));
        earlier.take_while(|turn| turn.is_what_if() && !turn.asks())
    }
}

/// Why a learner could not solve a question on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    NoMoves,
    Illegal,
    OnlyMistakes,
    /// The answer is a variation that takes so many steps, and the question's roll gives fewer.
    BeyondRoll {
        steps: usize,
        budget: usize,
    },
}

/// One turn that the learner plays.
#[derive(Clone)]
pub struct Step<'a> {
    /// The turn that asks, or the `good` one with which the exercise goes on.
    pub turn: AuthorsTurn<'a>,
    /// The enemy's turn that has led here. The first step has none.
    pub reply: Option<AuthorsTurn<'a>>,
    /// Counted from 1.
    pub number: usize,
    pub solution: AuthorsTurn<'a>,
    /// Every way in which the author has played this position, the solution among them.
    pub tries: Vec<AuthorsTurn<'a>>,
}

impl<'a> Step<'a> {
    /// The turn that asks may be a mistake. The solution is then a variation of it, or the turn after it if it is a what-if.
    pub fn as_written(question: AuthorsTurn<'a>) -> Result<Self, Flaw> {
        let start = question.node.start().position;
        let is_rival = |other: &AuthorsTurn| other.side() == question.side() && other.node.start().position == start;
        let mut tries = question.with_rivals();
        tries.retain(is_rival);
        let sound = || tries.iter().copied().filter(|turn| !turn.is_mistake() && !turn.is_idle());
        let preferred = sound().find(|turn| turn.address() == question.address() || turn.is_good());
        let solution = preferred.or(sound().next()).ok_or(match question {
            _ if !question.is_legal() => Flaw::Illegal,
            _ if question.is_idle() => Flaw::NoMoves,
            _ => Flaw::OnlyMistakes,
        })?;
        tries.extend(question.what_ifs_before().filter(is_rival));
        Ok(Self { turn: question, reply: None, number: 1, solution, tries })
    }

    /// The same, if a learner can play it.
    pub fn first(question: AuthorsTurn<'a>) -> Result<Self, Flaw> {
        let step = Self::as_written(question)?;
        let steps = step.solution.played.record.steps();
        match dice::budget(step.roll()) {
            Ok(budget) if steps > budget => Err(Flaw::BeyondRoll { steps, budget }),
            Ok(_) => Ok(step),
            Err(_) => Err(Flaw::Illegal),
        }
    }

    pub fn side(&self) -> Side {
        self.turn.side()
    }

    pub fn roll(&self) -> Option<Roll> {
        [self.solution, self.turn].into_iter().find_map(|turn| turn.played.slot.turn.orders.roll)
    }

    pub fn start(&self) -> Position {
        self.turn.node.start().position
    }

    /// The solution, and then every other try that is graded `good`.
    pub fn right_tries(&self) -> impl Iterator<Item = AuthorsTurn<'a>> {
        let others = self.tries.iter().filter(|turn| turn.is_good() && turn.address() != self.solution.address());
        [self.solution].into_iter().chain(others.copied())
    }

    /// The step that follows a right try, if its line goes on.
    pub fn after(&self, right: AuthorsTurn<'a>) -> Option<Self> {
        let reply = right.sequel().filter(|reply| reply.is_legal())?;
        let next = reply.sequel().filter(|next| next.is_good())?;
        let step = Self::first(next).ok()?;
        Some(Self { reply: Some(reply), number: self.number + 1, ..step })
    }

    /// It, and each step after it on the solution's line.
    pub fn main_line(&self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.clone()), |step| step.after(step.solution))
    }

    /// It, and the steps after it on every right line.
    pub fn all(&self) -> Vec<Self> {
        let mut all = Vec::new();
        let mut waiting = vec![self.clone()];
        while let Some(step) = waiting.pop() {
            waiting.extend(step.right_tries().filter_map(|right| step.after(right)));
            all.push(step);
        }
        all
    }

    /// Stands for the exercise that begins here, whatever its file and its words. Browsers keep a learner's progress
    /// under it, so it must stay the same in every release.
    pub fn id(&self) -> String {
        let listed = |position: Position| {
            let mut pieces = Vec::from_iter(position.pieces());
            pieces.sort_by_key(|&(cell, _)| cell);
            String::from_iter(pieces.into_iter().map(|(cell, colour)| format!("{} {cell} ", colour.id())))
        };
        let text = format!("{}> {}", listed(self.start()), listed(self.solution.node.end().position));
        format!("{:016x}", digest(text.as_bytes()))
    }
}
