//! The game's values as we write them, in scenarios and in JSON alike.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::cells;
use crate::limits::BOARD_SIDE;
use crate::rules::rulebook::rule::Tag;
use crate::rules::turn::moves::Move;
use crate::rules::{Board, Cell, Colour, Direction, Reading, Rule, Side};

macro_rules! as_text {
    ($($kind:ty => $text:ident),*) => {
        $(impl Serialize for $kind {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.$text().as_ref())
            }
        })*
    };
}

as_text!(Cell => to_string, Move => to_string, Side => id, Colour => id, Direction => id, Rule => id, Reading => id, Tag => id);

/// Any cell of the largest board. Whoever takes it must see that it is on the board in play.
impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        let largest = Board::plain(BOARD_SIDE as u8, BOARD_SIDE as u8);
        cells::one_cell(&name, &largest).map_err(|_| de::Error::invalid_value(de::Unexpected::Str(&name), &"a cell"))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Legs(corners) => f.write_str(&corners.iter().map(Cell::to_string).collect::<Vec<String>>().join("-")),
            Self::Route { from, to } => write!(f, "{from} to {to}"),
            Self::March { range, direction, distance } => write!(f, "{range} {} {distance}", direction.id()),
        }
    }
}
