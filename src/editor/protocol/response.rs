//! What the core answers.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::change::Apart;
use super::values::{Base64, Bilingual, ReviewedTurn, Yaml};
use super::view::{Picture, Preview, TurnView};
use crate::editor::wording;
use crate::error::Error;
use crate::photo::Palette;
use crate::replay::Place;
use crate::report::lines::Line;
use crate::rules::{Cell, Colour, Side};
use crate::scenario::Address;
use crate::words::{Lang, msg};

/// Named as its request is, unless that has failed.
#[derive(Serialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Response {
    Error(ErrorResponse),
    Decode {
        text: String,
    },
    Language {
        phrases: BTreeMap<&'static str, String>,
        templates: Vec<Template>,
    },
    View(Box<TurnView>),
    Reach {
        cells: Vec<Cell>,
    },
    Preview(Preview),
    Edit(EditResponse),
    /// There is no text if the versions clash.
    Merge {
        text: Option<String>,
    },
    Follow {
        turn: Option<Address>,
    },
    Ask(AskResponse),
    Review(ReviewResponse),
    Game {
        text: String,
    },
    Learn(LessonResponse),
    Reel {
        defs: String,
        reel: String,
    },
    Export {
        base64: Base64,
        warnings: Vec<String>,
    },
    Photo(PhotoResponse),
}

impl Response {
    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ErrorResponse {
    message: String,
    line: Option<usize>,
}

impl ErrorResponse {
    pub fn of(error: &Error, lang: Lang) -> Self {
        let message = match error.line() {
            Some(_) => wording::sentence_as_worded(&error.0.message, lang),
            None => wording::sentence(&error.0.message, lang),
        };
        Self { message, line: error.line() }
    }

    /// For a request whose JSON cannot be read.
    pub fn misunderstood(error: &serde_json::Error, lang: Lang) -> Self {
        Self::of(&msg!("editor-misunderstood", reason = error.to_string()).into(), lang)
    }
}

#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum EditResponse {
    /// `held` is the same text with the walls held that the change has set off, if there are any.
    Made { text: String, view: Box<TurnView>, notices: Vec<String>, held: Option<String> },
    /// It may be asked for again, `apart`.
    Refused { reason: String, apart: Option<Apart> },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AskResponse {
    pub lines: Vec<Line>,
    pub pictures: Vec<Picture>,
    pub plan: Option<Yaml>,
    pub place: Place,
    /// Where it can be asked, and for whom.
    pub places: Vec<(Place, Side)>,
    /// The sum of the dice that a plan is for.
    pub roll: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewResponse {
    /// The first so many turns.
    pub reviewed: Vec<ReviewedTurn>,
    pub total: usize,
    /// As SVG.
    pub graph: String,
    /// Where each reviewed turn stands, as a share of the graph's width.
    pub columns: Vec<f32>,
    pub lines: Vec<Line>,
    pub marked: Vec<MarkedTurn>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarkedTurn {
    pub turn: Address,
    pub side: Side,
    pub words: String,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LessonResponse {
    pub lines: Vec<Line>,
    pub pictures: Vec<Picture>,
    /// What the learner is to play in.
    pub attempt: Option<Attempt>,
    /// Of a check.
    pub outcome: Option<Outcome>,
    /// The turn to go on to, once this one has been seen or solved.
    pub next: Option<Address>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Outcome {
    Wrong,
    /// It is right, and the enemy replies.
    GoesOn {
        step: Address,
    },
    Solved,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Attempt {
    /// The author's turn that it stands for.
    pub step: Address,
    pub text: String,
    pub view: Box<TurnView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PhotoResponse {
    /// The address of a picture of the window.
    pub straightened: String,
    pub window: [Cell; 2],
    pub warnings: Vec<Bilingual>,
    pub reading: Option<ReadingView>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReadingView {
    /// For each cell that a piece could stand on, all that it could hold, with what was read first.
    pub rankings: BTreeMap<Cell, [Option<Colour>; 5]>,
    pub unsure: BTreeSet<Cell>,
    pub palette: Palette,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Shelf {
    Starters,
    Examples,
    Lessons,
    Exercises,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Template {
    pub shelf: Shelf,
    pub name: &'static str,
    pub title: String,
    pub text: &'static str,
    /// The ids of its exercises.
    pub exercises: Vec<String>,
}
