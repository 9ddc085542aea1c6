//! Small values that requests and responses share.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};
use serde_yaml::Value as Data;

use crate::analysis::review::point::Point;
use crate::editor::wording;
use crate::rules::{Board, Cell, Range};
use crate::scenario::notation;
use crate::words::{Lang, Message, Text, msg};

/// A cell stays as typed until there is a board to check it against.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CellName(String);

impl CellName {
    pub fn on(&self, board: &Board) -> Result<Cell, Message> {
        notation::one_cell(&self.0, board).map_err(|wrong| wrong.message)
    }

    /// The rectangle that has this cell and `other` as opposite corners.
    pub fn range_to(&self, other: &Self, board: &Board) -> Result<Range, Message> {
        Ok(Range::between(self.on(board)?, other.on(board)?))
    }
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Base64(String);

impl Base64 {
    pub fn of(bytes: &[u8]) -> Self {
        Self(BASE64_STANDARD.encode(bytes))
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Message> {
        BASE64_STANDARD.decode(&self.0).map_err(|error| msg!("editor-misunderstood", reason = error.to_string()))
    }
}

/// A value as the file would have it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Record<string, unknown>"))]
pub struct Yaml(pub Data);

/// Names one text of a turn, as `caption` or `move-0`. A label goes by its place among all the turn's marks.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum TextKey {
    Title,
    Variation,
    Ask,
    Caption,
    Move(usize),
    Result,
    Label(usize),
}

impl From<TextKey> for String {
    fn from(key: TextKey) -> Self {
        match key {
            TextKey::Title => "title".into(),
            TextKey::Variation => "variation".into(),
            TextKey::Ask => "ask".into(),
            TextKey::Caption => "caption".into(),
            TextKey::Move(index) => format!("move-{index}"),
            TextKey::Result => "result".into(),
            TextKey::Label(index) => format!("label-{index}"),
        }
    }
}

impl TryFrom<String> for TextKey {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let index = |number: &str| number.parse().map_err(|_| name.clone());
        match name.split_once('-').unwrap_or((&name, "")) {
            ("title", "") => Ok(Self::Title),
            ("variation", "") => Ok(Self::Variation),
            ("ask", "") => Ok(Self::Ask),
            ("caption", "") => Ok(Self::Caption),
            ("result", "") => Ok(Self::Result),
            ("move", number) => index(number).map(Self::Move),
            ("label", number) => index(number).map(Self::Label),
            _ => Err(name),
        }
    }
}

/// A text in each language, with neither standing in for the other.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bilingual {
    en: String,
    ru: String,
}

impl Bilingual {
    pub fn of(text: &Text) -> Self {
        let own = |lang| text.own(lang).unwrap_or_default().to_owned();
        Self { en: own(Lang::En), ru: own(Lang::Ru) }
    }

    pub fn sentence(message: &Message) -> Self {
        Self { en: wording::sentence(message, Lang::En), ru: wording::sentence(message, Lang::Ru) }
    }
}

/// The page keeps these and sends them back, so that no turn is reviewed twice.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedTurn {
    /// It changes with whatever the review depends on.
    pub id: String,
    pub point: Point,
}
