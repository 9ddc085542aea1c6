//! What the page may ask. Cells stay as typed until there is a board to check them against.

use serde::Deserialize;
use serde_yaml::Value as Data;

use crate::rules::{Board, Cell};
use crate::scenario::notation;
use crate::words::Message;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "kebab-case")]
pub enum EditorRequest {
    Templates,
    View { text: String, turn: usize },
    Reach { text: String, turn: usize, from: CellName },
    Edit { text: String, turn: usize, change: Proposed },
    Ask { text: String, turn: usize, question: Query },
    Reel { text: String, turn: Option<usize> },
}

#[derive(Deserialize)]
pub struct CellName(String);

impl CellName {
    pub fn on(&self, board: &Board) -> Result<Cell, Message> {
        notation::one_cell(&self.0, board).map_err(|wrong| wrong.message)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Proposed {
    #[serde(flatten)]
    pub amendment: Amendment,
    /// Keep the turn even if it breaks a rule.
    #[serde(default)]
    pub what_if: bool,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Amendment {
    Paint { cells: Vec<CellName>, with: Brush },
    Size { cols: usize, rows: usize },
    AddTurn,
    DeleteTurn,
    Set { key: SettingKey, value: Option<Data> },
    Text { key: TextKey, lang: String, value: String },
    Move { from: CellName, to: CellName },
    MoveLine { from: CellName, to: CellName, by: [i16; 2] },
    DeleteMove { index: usize },
    ToggleVictim { cell: CellName },
    ToggleRam { head: CellName, direction: String },
    AddMark { mark: Data },
    DeleteMark { index: usize },
    Play { turn: Data },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Brush {
    Red,
    Black,
    Silver,
    Gold,
    Erase,
    Village,
    CastleRedBlack,
    CastleSilverGold,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SettingKey {
    Side,
    Roll,
    Pass,
    Undo,
    Grade,
    Hold,
}

impl SettingKey {
    pub fn id(self) -> &'static str {
        ["side", "roll", "pass", "undo", "grade", "hold"][self as usize]
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextKey {
    Title,
    Caption,
    Ask,
    Result,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Query {
    Explain { cell: CellName },
    Dispute,
    Threat,
    Kill { cell: CellName },
    Most { roll: Throw },
}

#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
pub enum Throw {
    Dice([i64; 2]),
    Number(i64),
}
