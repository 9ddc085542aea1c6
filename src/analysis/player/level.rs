//! How well the player plays. The levels share one search, and differ in what they care about and how long they look.

use serde::Deserialize;

/// What killing one piece is worth. Every other weight is set against it, and was chosen by playing games.
pub const PIECE: i64 = 1000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "u8")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "1 | 2 | 3"))]
pub enum Level {
    /// Takes the first kills that it sees and rushes on, with no thought for the pieces that this will cost.
    Beginner = 1,
    /// Counts what the reply will kill, but looks no further, and overlooks Rams.
    Amateur = 2,
    #[default]
    Strong = 3,
}

impl TryFrom<u8> for Level {
    type Error = u8;

    fn try_from(number: u8) -> Result<Self, u8> {
        [Self::Beginner, Self::Amateur, Self::Strong].into_iter().find(|&level| level as u8 == number).ok_or(number)
    }
}

#[derive(Clone, Copy)]
pub struct Temperament {
    /// What it costs that the reply can kill a piece.
    pub lost_piece: i64,
    /// What it costs that the reply is sure to win.
    pub lost_game: i64,
    /// It counts what it could do in its own next turn, after the reply.
    pub looks_ahead: bool,
    /// How many drafts it tries in one search.
    pub drafts: usize,
    /// How many searches it makes and has checked. With none, it trusts its first guess.
    pub checked_searches: u64,
}

impl Level {
    pub fn temperament(self) -> Temperament {
        match self {
            Self::Beginner => {
                Temperament { lost_piece: 0, lost_game: 5 * PIECE, looks_ahead: false, drafts: 25, checked_searches: 0 }
            }
            Self::Amateur => Temperament {
                lost_piece: 600,
                lost_game: 60 * PIECE,
                looks_ahead: false,
                drafts: 250,
                checked_searches: 0,
            },
            // A lost piece seems to cost more than a kill is worth, but looking ahead gives back the recapture.
            Self::Strong => Temperament {
                lost_piece: 1100,
                lost_game: 60 * PIECE,
                looks_ahead: true,
                drafts: 250,
                checked_searches: 6,
            },
        }
    }
}
