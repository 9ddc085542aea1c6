//! The changes that the page may ask for.

use serde::{Deserialize, Serialize};

use super::values::{CellName, TextKey, Yaml};
use crate::replay::Place;
use crate::rules::{Colour, Direction, Side};
use crate::scenario::Grade;

/// In JSON it is one flat object, whose `kind` tells which of the four it is.
#[derive(Deserialize)]
#[serde(untagged)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Change {
    Setup(SetupChange),
    Play(PlayChange),
    Tree(TreeChange),
    Note(NoteChange),
}

/// Puts things on the table by hand: in the opening position, or on the table after a turn.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SetupChange {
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
        unsure: Vec<CellName>,
    },
}

/// Changes how one turn is played. The rules may refuse it.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum PlayChange {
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
    /// Writes down the moves that were found for a turn's two tables.
    WriteMoves,
    #[serde(untagged)]
    Drag(Drag),
}

/// Adds a move. It can be previewed first.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Drag {
    Move { from: CellName, to: CellName },
    MoveLine { from: CellName, to: CellName, by: [i16; 2] },
}

/// Adds, moves or deletes whole turns.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum TreeChange {
    AddTurn,
    InsertTurn,
    DeleteTurn,
    AddVariation,
    PromoteVariation,
    DeleteVariation,
    /// Adds the turn that an answer has proposed.
    #[serde(rename = "play")]
    AddPlan {
        place: Place,
        turn: Yaml,
    },
}

/// Changes what is said of a turn: its words, marks and claims.
#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum NoteChange {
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
    /// Gives the turn's question to the turn before it.
    MoveQuestionBack,
    UpdateClaim {
        key: String,
    },
    DropClaim {
        key: String,
    },
}

/// A way to try a change and leave the recorded turn as it is.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Apart {
    WhatIf,
    Variation,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Brush {
    Erase,
    Village,
    Castle(Side),
    Piece(Colour),
}
