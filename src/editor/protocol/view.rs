//! What the page shows of one turn.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::values::{Bilingual, TextKey};
use crate::rules::{Cell, Colour, Direction, Side};
use crate::scenario::{Address, Grade};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurnView {
    pub turn: Address,
    pub picture: Picture,
    /// The table afterwards, if the turn has one.
    pub after: Option<Picture>,
    pub pieces: BTreeMap<Cell, Colour>,
    pub pieces_after: BTreeMap<Cell, Colour>,
    /// The cells on which that table differs from the one before the turn.
    pub changed: Vec<Cell>,
    /// The camps and the castles, each with its lower left and upper right corners.
    pub landmarks: Vec<(String, [Cell; 2])>,
    /// The game has turns that were played from its opening position.
    pub is_begun: bool,
    /// The opening position has pieces, and they are not just the camps.
    pub is_entered: bool,
    /// Some turn has a table after it.
    pub has_tables: bool,
    /// The turn's own table or the last before it, and then the one from which that turn began.
    pub unchecked: Vec<DoubtfulTable>,
    pub is_known_by_tables: bool,
    pub has_found_moves: bool,
    pub is_side_known: bool,
    pub is_fragment: bool,
    pub grade: Option<Grade>,
    pub names_victims: Option<bool>,
    pub is_what_if: bool,
    pub is_pass: bool,
    pub side: Side,
    pub roll: Option<[u8; 2]>,
    /// Of the dice, even where the file gives no faces.
    pub sum: Option<usize>,
    pub steps: usize,
    pub budget: usize,
    pub moves: Vec<String>,
    /// The corners of each piece's way, in the order played.
    pub ways: Vec<Vec<Cell>>,
    /// Nothing has been done in it yet.
    pub is_blank: bool,
    /// Nor is anything said of it, so nothing would be lost with it.
    pub has_nothing_to_show: bool,
    pub winner: Option<Side>,
    /// How many turns of its line, up to this one, have killed nobody.
    pub quiet_turns: usize,
    /// The move that breaks a rule, counted from 1.
    pub offending_move: Option<usize>,
    pub marks: Vec<String>,
    pub victims: Vec<VictimView>,
    pub rams: Vec<RamView>,
    pub contours: BTreeMap<Side, Option<&'static str>>,
    pub verdict: Option<String>,
    pub warning: Option<String>,
    pub failed_claims: Vec<FailedClaim>,
    /// The opening position, and then the whole tree in the order of the file.
    pub turns: Vec<TurnSummary>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DoubtfulTable {
    pub turn: Address,
    pub cells: BTreeSet<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FailedClaim {
    pub key: &'static str,
    pub message: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VictimView {
    pub cell: Cell,
    pub removed: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RamView {
    pub head: Cell,
    pub direction: Direction,
    pub pierced: Vec<Cell>,
    pub fires: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TurnSummary {
    pub address: Address,
    pub depth: usize,
    /// It is the first of a variation.
    pub opens: bool,
    /// They come with the list, so that the fields can change the moment that another turn is chosen.
    pub words: BTreeMap<TextKey, Bilingual>,
    pub heading: String,
    pub summary: String,
    pub is_what_if: bool,
    pub is_illegal: bool,
    pub is_played: bool,
    /// The turn after it in its own line.
    pub next: Option<Address>,
    pub question: Option<QuestionSummary>,
    /// The question whose answer it gives away.
    pub spoils: Option<Address>,
    /// It is in that question's own tree, and not just later in the game.
    pub is_in_answer: bool,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum QuestionSummary {
    /// A learner's progress is kept under its `id`.
    Exercise { id: String },
    /// It cannot be played. `meant_for` is the turn before it, if that has moves and this one has none.
    Unsolvable { reason: String, meant_for: Option<Address> },
}

/// Where the cells are in the SVG, so that the page can tell which is under the pointer.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grid {
    pub left: i32,
    pub top: i32,
    pub cell: i32,
    pub cols: usize,
    pub rows: usize,
    pub width: i32,
    pub height: i32,
}

/// The whole board, with what is said of it. Every picture of one file has the same grid.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Picture {
    pub svg: String,
    pub grid: Grid,
    /// The lower left and upper right corners of what there is to look at, and then of what matters most in that.
    pub action: Vec<[Cell; 2]>,
    pub heading: String,
    pub words: Vec<String>,
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Preview {
    /// The corners of each piece's way.
    pub ways: Vec<Vec<Cell>>,
    /// None if no roll would allow it.
    pub cost: Option<usize>,
    pub is_paid_for: bool,
}
