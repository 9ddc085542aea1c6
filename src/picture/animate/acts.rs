//! Puts turns, their questions and their variations in the order in which they are shown.

use crate::picture::style::look::Look;
use crate::replay::{PlayedTurn, Replay};
use crate::scenario::{Address, Part};

/// What is shown of a turn. Its variations come first, so that the game goes on from the last thing seen.
#[derive(Clone, Copy, PartialEq)]
pub enum Act {
    /// Its question, put before variations can give the answer away.
    Question,
    /// Its question with no answer to come, and so with no countdown.
    Riddle,
    /// The way into the variation that it opens.
    Fork,
    Turn {
        asks: bool,
    },
    /// The way back from the variation that it ends.
    Rewind,
}

impl Act {
    pub fn asks(self) -> bool {
        matches!(self, Self::Question | Self::Riddle | Self::Turn { asks: true })
    }
}

/// What an animation is made for. All that is not `is_alone` is a film's scene, which comes straight to the point.
#[derive(Clone, Default)]
pub struct Role {
    /// It opens on a position, and rests at its end.
    pub is_alone: bool,
    /// It ends where its last turn begins.
    pub is_riddle: bool,
    /// An earlier scene has shown the opening's caption and marks.
    pub is_introduced: bool,
    /// The turns whose questions are not to be put.
    pub asked: Vec<Address>,
}

impl Role {
    pub const ALONE: Self = Self { is_alone: true, is_riddle: false, is_introduced: false, asked: Vec::new() };

    /// `turns` follow one another in one line.
    pub fn acts<'a>(
        &self,
        replay: &'a Replay,
        turns: &[&'a PlayedTurn],
        look: &Look,
    ) -> Vec<(Act, &'a PlayedTurn<'a>)> {
        let (played, riddle) = turns.split_at(turns.len().saturating_sub(self.is_riddle.into()));
        let mut acts = Vec::new();
        played.iter().for_each(|played| self.add(replay, played, look, &mut acts));
        acts.extend(riddle.iter().map(|&last| (Act::Riddle, last)));
        acts
    }

    fn add<'a>(
        &self,
        replay: &'a Replay,
        played: &'a PlayedTurn,
        look: &Look,
        acts: &mut Vec<(Act, &'a PlayedTurn<'a>)>,
    ) {
        let lines: Vec<_> = replay.node(played).variations().filter(|_| look.shows(Part::Variations)).collect();
        let asks = !played.slot.turn.ask.is_empty() && !self.asked.contains(&played.slot.address);
        acts.extend((asks && !lines.is_empty()).then_some((Act::Question, played)));
        for line in &lines {
            acts.extend(line.turns.first().map(|&first| (Act::Fork, first)));
            line.turns.iter().for_each(|turn| self.add(replay, turn, look, acts));
            acts.extend(line.turns.last().map(|&last| (Act::Rewind, last)));
        }
        acts.push((Act::Turn { asks: asks && lines.is_empty() }, played));
    }
}
