//! Puts turns, their questions and their variations in the order in which they are shown.

use crate::picture::style::look::Look;
use crate::replay::{Line, PlayedTurn, Replay};
use crate::scenario::{Address, Grade, Part};

/// What is shown of a turn. Its variations come first, so that the game goes on from the last thing seen; but a correction follows its mistake.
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
    /// The way back from it, for a variation that corrects it.
    Undo,
    /// From the last correction, which it ends, back to the game after the mistake.
    Resume,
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
    /// The author speaks over it.
    pub is_spoken_over: bool,
    /// The turns whose questions are not to be put.
    pub asked: Vec<Address>,
}

impl Role {
    pub const ALONE: Self =
        Self { is_alone: true, is_riddle: false, is_introduced: false, is_spoken_over: false, asked: Vec::new() };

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
        // With nothing to go on to, it ends on what is right.
        while acts.pop_if(|(act, _)| *act == Act::Resume).is_some() {}
        acts
    }

    fn add<'a>(
        &self,
        replay: &'a Replay,
        played: &'a PlayedTurn,
        look: &Look,
        acts: &mut Vec<(Act, &'a PlayedTurn<'a>)>,
    ) {
        let lines = replay.node(played).variations().filter(|_| look.shows(Part::Variations));
        let (corrections, others): (Vec<Line>, Vec<Line>) = lines.partition(|line| corrects(line, played));
        let asks = !played.slot.turn.ask.is_empty() && !self.asked.contains(&played.slot.address);
        let play = |line: &Line<'a>, way_back: Act, acts: &mut Vec<_>| {
            acts.extend(line.turns.first().map(|&first| (Act::Fork, first)));
            line.turns.iter().for_each(|turn| self.add(replay, turn, look, acts));
            acts.extend(line.turns.last().map(|&last| (way_back, last)));
        };
        acts.extend((asks && !others.is_empty()).then_some((Act::Question, played)));
        others.iter().for_each(|line| play(line, Act::Rewind, acts));
        acts.push((Act::Turn { asks: asks && others.is_empty() }, played));
        if let Some((last, earlier)) = corrections.split_last() {
            acts.extend(played.slot.stands.then_some((Act::Undo, played)));
            earlier.iter().for_each(|line| play(line, Act::Rewind, acts));
            play(last, Act::Resume, acts);
        }
    }
}

fn is_mistake(played: &PlayedTurn) -> bool {
    played.slot.turn.grade == Some(Grade::Mistake) || played.record.foul.is_some()
}

/// The variation is no mistake itself, and the turn that it replaces is one, or at least lacks its praise.
fn corrects(line: &Line, replaced: &PlayedTurn) -> bool {
    let is_good = |played: &PlayedTurn| played.slot.turn.grade == Some(Grade::Good);
    line.turns
        .first()
        .is_some_and(|first| !is_mistake(first) && (is_mistake(replaced) || (is_good(first) && !is_good(replaced))))
}
