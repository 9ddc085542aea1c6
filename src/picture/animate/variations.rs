//! The way into a variation, and back out of it.

use std::rc::Rc;

use super::motion::Motion;
use super::recorder::{GLANCE, Recorder};
use crate::picture::content::figure::{Tone, variation_caption};
use crate::replay::{Fate, Line, Node, PlayedTurn};
use crate::scenario::Part;
use crate::words::msg;

/// A variation's moves share this time to run backwards, though each gets a frame.
const REWIND_SECONDS: f64 = 1.2;

impl<'a> Recorder<'a, '_> {
    /// `first` is the variation's first turn.
    pub fn fork(&mut self, first: &PlayedTurn) {
        match variation_caption(&first.slot, self.look.lang).filter(|_| self.look.tells(Part::Caption)) {
            None => self.announce(Tone::Neutral, &msg!("variation-begins", turn = first.slot.fork)),
            caption => self.say(caption),
        }
        self.next.is_still = true;
        self.linger(GLANCE, 0.0);
    }

    /// The pieces walk back to where they stood before `replaced`, and the frame goes.
    pub fn rewind(&mut self, line: &Line<'a>, replaced: Node) {
        self.walk_back(&line.turns, replaced);
        self.announce(Tone::Neutral, &msg!("variation-ends"));
        self.next.is_still = true;
        self.linger(GLANCE, 0.0);
    }

    /// Takes back `turns`, which began where `replaced` does.
    pub fn walk_back(&mut self, turns: &[&'a PlayedTurn<'a>], replaced: Node) {
        let turns = || turns.iter().filter(|turn| turn.fate != Fate::TakenBack);
        let seconds = REWIND_SECONDS / turns().map(|turn| turn.record.moves.len()).sum::<usize>() as f64;
        for &played in turns().rev().filter(|_| self.timing.is_smooth).collect::<Vec<_>>() {
            let mut position = replaced.replay.node(played).start().position;
            played.record.apply_moves(&mut position);
            self.next.position = Rc::new(position);
            for walks in played.record.moves.iter().rev() {
                walks.iter().rev().for_each(|walk| self.shift(walk.end(), Some(walk.start())));
                let steps = walks[0].steps() as f32;
                self.glide(seconds.min(0.6), |next, time| {
                    next.motion = Motion::Walk { walks, cells: steps * (1.0 - time) }
                });
            }
        }
        (self.next.position, self.next.motion) = (Rc::new(replaced.start().position), Motion::Rest);
        self.view().is_variation = replaced.address().depth() > 0;
    }
}
