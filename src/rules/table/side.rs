//! The two sides and their four colours.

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
