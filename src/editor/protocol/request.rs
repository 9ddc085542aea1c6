//! What the page may ask.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::change::{Apart, Change};
use super::values::{Base64, CellName, ReviewedTurn};
use crate::analysis::player::level::Level;
use crate::analysis::question::Question;
use crate::photo::Palette;
use crate::picture::animate::timing::Pace;
use crate::replay::Place;
use crate::rules::Colour;
use crate::scenario::{Address, spelling};
use crate::words::Lang;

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
    /// The text of a file that the user has brought.
    Decode {
        base64: Base64,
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
    Merge {
        from: String,
        to: String,
    },
    /// Where the turn is now, which had its address in another version.
    Follow {
        from: String,
    },
    Ask(AskRequest),
    /// Reviews one more turn of the main line than is `known` from earlier responses.
    Review {
        known: Vec<ReviewedTurn>,
    },
    /// A new file that begins in the position shown.
    Game {
        level: Level,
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

/// `step` and `attempt` are those that `Begin` gave, the second with the learner's moves. With no step it is the first.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Lesson {
    Begin { step: Option<Address>, attempt: Option<String> },
    Hint { step: Option<Address>, attempt: String, is_second: bool },
    Check { step: Option<Address>, attempt: String },
    Answer,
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
    /// It ends on the turn's question, and has no answer.
    #[serde(default)]
    pub is_riddle: bool,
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

/// A photo of the table, which is kept nowhere.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shot {
    pub base64: Base64,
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
pub struct AskRequest {
    pub question: Question,
    /// Where the turn of a threat or a plan would be played. None leaves the choice to the question.
    #[cfg_attr(test, ts(optional = nullable))]
    pub place: Option<Place>,
    /// The sum of the dice for a plan, if it is not the turn's own roll.
    #[cfg_attr(test, ts(optional = nullable))]
    pub roll: Option<u8>,
}
