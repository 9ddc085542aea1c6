//! The head of a new scenario that begins in a position of another.

use serde_yaml::Value as Data;

use super::print::{self, mapping};
use crate::rules::{Board, Position, Reading, ReadingChoices};
use crate::scenario::notation::diagram;
use crate::words::Lang;

/// The keys `board`, `rules`, `fragment` and `position`, as far as they are needed. Open readings stay open.
pub fn keys(position: &Position, choices: ReadingChoices) -> Vec<(&'static str, Data)> {
    let board = position.board();
    let mut keys = vec![("board", board_by_name_or_in_full(board))];
    let settled = Vec::from_iter(Reading::ALL.into_iter().filter(|&reading| !choices.is_open(reading)));
    if !settled.is_empty() {
        let value = |reading: Reading| (reading.id(), choices.or_defaults().value(reading).into());
        keys.push(("rules", mapping(settled.into_iter().map(value))));
    }
    if position.is_fragment() {
        keys.push(("fragment", true.into()));
    }
    let drawn = position.window().filter(|window| position.pieces().all(|(cell, _)| window.contains(cell)));
    let pieces = match drawn {
        Some(window) => diagram::write_window(position, window, |_, text| text.to_owned()).into(),
        None => print::armies(position),
    };
    keys.push(("position", pieces));
    keys
}

pub fn board_by_name_or_in_full(board: &Board) -> Data {
    if *board == Board::standard() { Board::STANDARD_NAME.into() } else { print::board(board) }
}

/// A title, a question or a caption.
pub fn in_each_language(words: impl Fn(Lang) -> String) -> Data {
    mapping(Lang::ALL.map(|lang| (lang.id(), words(lang).into())))
}
