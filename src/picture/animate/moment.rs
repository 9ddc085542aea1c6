//! One moment of an animation: what is shown, what is said, and for how long.

use std::rc::Rc;

use crate::picture::content::board_view::BoardView;
use crate::picture::content::describe;
use crate::picture::content::figure::Paragraph;
use crate::picture::content::status::Status;
use crate::rules::Cell;
use crate::rules::turn::moves::Walk;
use crate::words::Lang;

/// A piece on its way. The view still has it on its first cell.
#[derive(Clone, Copy)]
pub struct Walking<'a> {
    pub walk: &'a Walk,
    pub steps: usize,
}

/// What is shown for a stretch of time. Moments in a row share what they have in common.
#[derive(Clone)]
pub struct Moment<'a> {
    pub view: Rc<BoardView<'a>>,
    pub walking: Option<Walking<'a>>,
    pub status: Rc<Status>,
    pub steps: usize,
    pub caption: Option<Rc<Paragraph>>,
    pub narration: Option<Rc<Paragraph>>,
    /// Hundredths of a second.
    pub delay: u32,
    /// It is one of the numbered stills.
    pub is_still: bool,
}

impl Moment<'_> {
    pub fn prose(&self) -> impl Iterator<Item = &Paragraph> {
        self.caption.as_deref().into_iter().chain(self.narration.as_deref())
    }

    /// The status, the caption and what the engine says.
    pub fn words(&self, lang: Lang) -> Vec<String> {
        [lang.heading(&self.status.heading)]
            .into_iter()
            .chain(self.prose().map(|paragraph| paragraph.text.clone()))
            .collect()
    }

    /// The cells between which a piece has just stepped.
    pub fn step(&self) -> Option<&[Cell]> {
        self.walking.map(|Walking { walk, steps }| &walk.cells[steps - 1..=steps])
    }

    /// For screen readers.
    pub fn description(&self, lang: Lang) -> String {
        let mut position = self.view.position.clone();
        if let Some(Walking { walk, steps }) = self.walking {
            position.shift(walk.start(), walk.cells[steps]);
        }
        format!("{}. {}", self.words(lang).join(". "), describe::position(&position, lang)).replace("..", ".")
    }
}
