//! The two sides and their four colours.

use std::ops::Index;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Side {
    RedBlack,
    SilverGold,
}

impl Side {
    pub const ALL: [Side; 2] = [Self::RedBlack, Self::SilverGold];

    pub fn id(self) -> &'static str {
        ["red-black", "silver-gold"][self as usize]
    }

    pub fn enemy(self) -> Side {
        Self::ALL[1 - self as usize]
    }

    pub fn colours(self) -> [Colour; 2] {
        [[Colour::Red, Colour::Black], [Colour::Silver, Colour::Gold]][self as usize]
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BySide<T> {
    pub red_black: T,
    pub silver_gold: T,
}

impl<T> BySide<T> {
    pub fn new(mut value_of: impl FnMut(Side) -> T) -> Self {
        Self { red_black: value_of(Side::RedBlack), silver_gold: value_of(Side::SilverGold) }
    }

    pub fn iter(&self) -> impl Iterator<Item = (Side, &T)> {
        Side::ALL.into_iter().map(|side| (side, &self[side]))
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::RedBlack => &self.red_black,
            Side::SilverGold => &self.silver_gold,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Colour {
    Red,
    Black,
    Silver,
    Gold,
}

impl Colour {
    pub const ALL: [Colour; 4] = [Self::Red, Self::Black, Self::Silver, Self::Gold];

    pub fn id(self) -> &'static str {
        ["red", "black", "silver", "gold"][self as usize]
    }

    pub fn side(self) -> Side {
        match self {
            Self::Red | Self::Black => Side::RedBlack,
            Self::Silver | Self::Gold => Side::SilverGold,
        }
    }
}
