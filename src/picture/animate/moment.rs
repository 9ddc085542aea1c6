//! One moment of an animation: what is shown, what is said, and for how long.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::motion::Motion;
use crate::picture::content::board_view::BoardView;
use crate::picture::content::describe;
use crate::picture::content::figure::Paragraph;
use crate::picture::content::status::Status;
use crate::picture::style::look::Look;
use crate::rules::turn::moves::Walk;
use crate::rules::{Cell, Position, Range};
use crate::scenario::{Address, Mark};

/// What is shown for a stretch of time. Moments in a row share what they have in common.
#[derive(Clone)]
pub struct Moment<'a> {
    /// 0 before the first that is shown.
    pub turn: Address,
    /// The part of the board that must be in view.
    pub window: Range,
    /// Where the pieces stand, before `motion` displaces them.
    pub position: Rc<Position>,
    pub motion: Motion<'a>,
    /// The signs and marks. Its own position is the one in which they were laid out.
    pub view: Rc<BoardView<'a>>,
    /// The labels that go with a piece wherever it goes, by that piece's cell.
    pub riders: Rc<BTreeMap<Cell, &'a Mark>>,
    /// The ways that have been walked in this turn.
    pub trails: Rc<Vec<&'a Walk>>,
    pub are_trails_faint: bool,
    pub status: Rc<Status>,
    pub steps: usize,
    /// One block of words, so that the eye has one place to read.
    pub said: Option<Rc<Paragraph>>,
    /// Hundredths of a second.
    pub delay: u32,
    /// It is worth stopping at. Without smooth motion, these are the numbered stills.
    pub is_still: bool,
}

impl Moment<'_> {
    /// The status, and what is said.
    pub fn words(&self, look: &Look) -> Vec<String> {
        let prose = self.said.iter().filter(|paragraph| paragraph.is_shown(look));
        [look.lang.heading(&self.status.heading)]
            .into_iter()
            .chain(prose.map(|paragraph| paragraph.text.clone()))
            .collect()
    }

    /// For screen readers.
    pub fn description(&self, look: &Look) -> String {
        let mut position = Position::clone(&self.position);
        if let Motion::Walk { walks, cells } = self.motion {
            walks.iter().for_each(|walk| position.shift(walk.start(), walk.cells[cells as usize]));
        }
        format!("{}. {}", self.words(look).join(". "), describe::position(&position, look.lang)).replace("..", ".")
    }
}
