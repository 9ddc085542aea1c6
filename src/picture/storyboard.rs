//! An animation as a list of moments: what is shown, what is said, and for how long.

use std::ops::RangeInclusive;

use super::director;
use super::sheet::Paragraph;
use super::stage::Stage;
use super::status::Status;
use crate::replay::{History, PlayedTurn};
use crate::rules::Position;
use crate::rules::moves::Walk;
use crate::scenario::{Script, Turn};
use crate::words::Lang;

/// How finely an animation shows the moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pace {
    #[default]
    Step,
    Move,
    Turn,
}

impl Pace {
    pub const ALL: [Pace; 3] = [Self::Step, Self::Move, Self::Turn];
    pub const NAMES: [&str; 3] = ["step", "move", "turn"];
}

/// A piece on its way. The stage still has it on its first cell.
#[derive(Clone, Copy)]
pub struct Walking<'a> {
    pub walk: &'a Walk,
    pub steps: usize,
}

/// One moment. A part whose revision has not changed need not be drawn again.
pub struct Shot<'a> {
    pub stage: Stage<'a>,
    pub stage_revision: usize,
    pub walking: Option<Walking<'a>>,
    pub status: Status,
    pub steps: usize,
    pub caption: Option<Paragraph>,
    pub narration: Option<Paragraph>,
    pub words_revision: usize,
    pub seconds: f64,
    /// It is one of the numbered stills.
    pub is_still: bool,
}

#[derive(Clone)]
pub struct Story<'a> {
    pub script: &'a Script,
    pub history: &'a History,
    /// By their place in the file.
    pub turns: RangeInclusive<usize>,
    pub pace: Pace,
    pub lang: Lang,
}

impl<'a> Story<'a> {
    pub fn played_turns(&self) -> impl Iterator<Item = (&'a Turn, &'a PlayedTurn)> + use<'a> {
        let turns = self.turns.clone();
        self.script.turns.iter().zip(&self.history.turns).filter(move |(_, played)| turns.contains(&played.number))
    }

    pub fn first_position(&self) -> Position {
        self.history.before(self.script, *self.turns.start()).position
    }

    /// Shows each moment to `watch`, which may stop the story with an error.
    pub fn tell<E>(&self, watch: &mut dyn FnMut(&Shot<'a>) -> Result<(), E>) -> Result<(), E> {
        director::direct(self, watch)
    }
}
