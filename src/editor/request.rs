//! What the page may ask. Cells stay as typed until there is a board to check them against.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_yaml::Value as Data;

use super::answer::Response;
use super::notes::TextKey;
use crate::photo::Palette;
use crate::picture::animate::timing::Pace;
use crate::replay::Place;
use crate::rules::{Board, Cell, Colour, Direction, Side};
use crate::scenario::{Address, Grade, notation, spelling};
use crate::words::{Lang, Message, msg};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Envelope {
    lang: String,
    pub file: String,
    /// The page's own version of the file.
    pub text: String,
    /// The one that is shown.
    pub turn: Address,
    /// Names a long request, so that it can be cancelled.
    pub job: Option<String>,
    pub request: Request,
}

impl Envelope {
    /// `lang` is for the answer to one that cannot be read.
    pub fn read(json: &[u8], lang: Lang) -> Result<Self, Box<Response>> {
        let failure = |error: serde_json::Error| {
            Response::failure(&msg!("editor-misunderstood", reason = error.to_string()).into(), lang)
        };
        serde_json::from_slice(json).map_err(|error| Box::new(failure(error)))
    }

    /// Only ffmpeg cannot write into memory.
    pub fn needs_files(&self) -> bool {
        matches!(self.request, Request::Export(Export { format: Format::Mp4, .. }))
    }

    pub fn lang(&self) -> Lang {
        spelling::lang(&self.lang).unwrap_or_default()
    }
}

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Request {
    Files,
    Open,
    Save {
        version: Option<String>,
    },
    Copy {
        to: String,
    },
    Delete {
        version: String,
    },
    /// The text of a file that the user has brought.
    Decode {
        base64: String,
    },
    Cancel {
        job: String,
    },
    Language,
    View,
    Reach {
        from: CellName,
    },
    Preview {
        change: Change,
    },
    Edit {
        change: Change,
        apart: Option<Apart>,
    },
    /// Does to the text what leads from one version to another.
    Redo {
        from: String,
        to: String,
    },
    /// Where the turn is now, which had its address in another version.
    Follow {
        from: String,
    },
    Ask {
        question: Query,
        /// None leaves the choice to the question.
        place: Option<Place>,
    },
    Learn {
        lesson: Lesson,
    },
    #[serde(rename_all = "camelCase")]
    Reel {
        is_one_turn: bool,
    },
    Export(Export),
    Photo(Shot),
}

pub fn bytes_of(base64: &str) -> Result<Vec<u8>, Message> {
    BASE64_STANDARD.decode(base64).map_err(|error| msg!("editor-misunderstood", reason = error.to_string()))
}

/// A photo of the table, which is kept nowhere.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shot {
    pub base64: String,
    /// Each with the pixel of its centre.
    pub corners: [(CellName, [f32; 2]); 4],
    /// Without them it is only straightened.
    pub colours: Option<Colours>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Colours {
    Samples(Vec<(Colour, CellName)>),
    /// From an earlier photo.
    Kept(Palette),
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CellName(String);

impl CellName {
    pub fn on(&self, board: &Board) -> Result<Cell, Message> {
        notation::one_cell(&self.0, board).map_err(|wrong| wrong.message)
    }
}

/// A way to try a change and leave the recorded turn as it is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Apart {
    WhatIf,
    Variation,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Change {
    Paint {
        cells: Vec<CellName>,
        with: Brush,
    },
    Camp {
        from: CellName,
        to: CellName,
        colour: Colour,
    },
    Size {
        cols: usize,
        rows: usize,
    },
    Fragment {
        on: bool,
    },
    /// Goes to the table after the last turn, which it adds if there is none.
    BeginAfter,
    PaintAfter {
        cells: Vec<CellName>,
        with: Brush,
    },
    /// All the pieces that a photo shows: of the opening position, or of the table after a turn.
    #[serde(rename_all = "camelCase")]
    Table {
        is_after: bool,
        window: [CellName; 2],
        pieces: Vec<(Colour, CellName)>,
    },
    AddTurn,
    InsertTurn,
    DeleteTurn,
    AddVariation,
    PromoteVariation,
    DeleteVariation,
    Play {
        place: Place,
        turn: Yaml,
    },
    Side {
        side: Side,
    },
    Roll {
        dice: Option<[u8; 2]>,
    },
    Pass {
        on: bool,
    },
    WhatIf {
        on: bool,
    },
    Move {
        from: CellName,
        to: CellName,
    },
    MoveLine {
        from: CellName,
        to: CellName,
        by: [i16; 2],
    },
    DeleteMove {
        index: usize,
    },
    ToggleVictim {
        cell: CellName,
    },
    ToggleRam {
        head: CellName,
        direction: Direction,
    },
    Grade {
        grade: Option<Grade>,
    },
    Text {
        key: TextKey,
        lang: String,
        value: String,
    },
    /// It goes with the caption that has the key `moment`.
    AddMark {
        mark: Yaml,
        moment: Option<TextKey>,
    },
    DeleteMark {
        index: usize,
    },
    /// Whether an exercise asks for the author's victims, or only for as many.
    NameVictims {
        on: bool,
    },
    UpdateClaim {
        key: String,
    },
    DropClaim {
        key: String,
    },
}

/// A value as the file would have it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Record<string, unknown>"))]
pub struct Yaml(pub Data);

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Brush {
    Erase,
    Village,
    Castle(Side),
    Piece(Colour),
}

/// `attempt` is the text that `Begin` gave, with the learner's moves.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Lesson {
    Begin,
    Hint { attempt: String, is_second: bool },
    Check { attempt: String },
    Answer,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Query {
    Explain {
        cell: CellName,
    },
    Dispute,
    Threat,
    Kill {
        cell: CellName,
    },
    /// The sum of the dice, if it is not the turn's own roll.
    Most {
        roll: Option<u8>,
    },
    Defend {
        roll: Option<u8>,
    },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Export {
    pub format: Format,
    /// Keys of a scenario's `view`, which they override.
    pub view: BTreeMap<String, String>,
    pub canvas: Option<String>,
    pub pace: Pace,
    pub speed: f64,
    pub is_looped: bool,
    pub is_one_turn: bool,
    /// A still shows the ruling on the turn, as `dispute` draws it.
    #[serde(default)]
    pub is_ruling: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Format {
    Gif,
    Mp4,
    Png,
    Svg,
    Pdf,
}
