//! A position in words, for those who cannot see the picture.

use crate::rules::{Position, Side};
use crate::words::{Lang, msg, phrases};

pub fn position(position: &Position, lang: Lang) -> String {
    let board = position.board();
    let size = msg!("describe-board", cols = usize::from(board.cols()), rows = usize::from(board.rows()));
    let castles = Side::ALL
        .into_iter()
        .filter_map(|side| Some(msg!("describe-castle", side = side, range = board.castle(side)?)));
    [size]
        .into_iter()
        .chain(castles)
        .chain(phrases::armies(position))
        .map(|message| lang.sentence(&message))
        .collect::<Vec<String>>()
        .join(" ")
}
