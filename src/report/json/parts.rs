//! What several answers have in common.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::replay::course::Slot;
use crate::replay::place_of;
use crate::rules::turn::contour;
use crate::rules::turn::record::Foul;
use crate::rules::turn::victory::Victory;
use crate::rules::{Cell, Colour, Position, Rule, Side};
use crate::scenario::{Address, Script};
use crate::words::{Lang, phrases};

const FORMAT: usize = 1;

/// An answer as one line, after the format and the name of its file.
pub fn line(file: Option<&str>, answer: impl Serialize) -> String {
    #[derive(Serialize)]
    struct Envelope<'a, T> {
        format: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<&'a str>,
        #[serde(flatten)]
        answer: T,
    }
    serde_json::to_string(&Envelope { format: FORMAT, file, answer }).expect("every key is a string")
}

pub type Armies = BTreeMap<Colour, Vec<Cell>>;

pub fn armies(position: &Position) -> Armies {
    Colour::ALL.map(|colour| (colour, position.army(colour).collect())).into()
}

pub type Contours = BTreeMap<Side, &'static str>;

pub fn contours(position: &Position) -> Contours {
    Side::ALL.map(|side| (side, if contour::is_closed(position, side) { "closed" } else { "open" })).into()
}

#[derive(Serialize)]
pub struct WinnerJson {
    side: Side,
    by: &'static str,
}

pub fn winner(victory: &Victory) -> WinnerJson {
    WinnerJson { side: victory.side, by: victory.way_id() }
}

#[derive(Serialize)]
pub struct ViolationJson {
    turn: Address,
    r#move: Option<usize>,
    rule: Rule,
    cell: Option<Cell>,
    line: usize,
    pub message: String,
}

pub fn violation(script: &Script, slot: &Slot, foul: &Foul, lang: Lang) -> ViolationJson {
    let broken = &foul.violation;
    let line = place_of(script, slot.turn, foul).line;
    let message = lang.say(&phrases::violation(broken));
    ViolationJson {
        turn: slot.address,
        r#move: foul.move_number(),
        rule: broken.rule(),
        cell: broken.cell(),
        line,
        message,
    }
}
