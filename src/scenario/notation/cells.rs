//! Cells, ranges, moves, Rams and rolls, as text.

use super::spelling::{self, latin_letter, tidy};
use crate::limits;
use crate::rules::table::board::PastEdge;
use crate::rules::turn::dice::Roll;
use crate::rules::turn::moves::Move;
use crate::rules::{Aim, Board, Cell, Range};
use crate::words::{Message, excerpt, msg};

/// What is wrong, and the word to underline.
#[derive(Debug)]
pub struct Misspelt {
    pub word: String,
    pub message: Message,
}

impl From<Message> for Misspelt {
    fn from(message: Message) -> Self {
        Self { word: String::new(), message }
    }
}

pub fn cell(text: &str, board: &Board) -> Result<Cell, Misspelt> {
    let fail = |message| Misspelt { word: text.to_owned(), message };
    let (letters, digits) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len()));
    if letters.is_empty() || digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(fail(msg!("bad-cell", word = excerpt(text))));
    }
    let mut col: usize = 0;
    for c in letters.chars() {
        let latin = latin_letter(c)
            .ok_or_else(|| fail(msg!("cell-not-latin", word = excerpt(text), letter = c.to_string())))?;
        col = col.saturating_mul(26).saturating_add(usize::from(latin as u8 - b'a') + 1);
    }
    let row = digits.parse().unwrap_or(usize::MAX);
    let (cols, rows) = (usize::from(board.cols()), usize::from(board.rows()));
    if col > cols || !(1..=rows).contains(&row) {
        let off = msg!("cell-off-board", word = excerpt(text), cols = cols, rows = rows, last = board.range().high);
        return Err(fail(if board.past_edge() == PastEdge::Nothing { off } else { msg!("or-a-corner", reason = off) }));
    }
    Ok(Cell::new(col as u8 - 1, row as u8 - 1))
}

/// Tidied words, with a range kept in one word even if spaces stand by its colon.
fn words(text: &str) -> Vec<String> {
    let joined = tidy(text).split(':').map(str::trim).collect::<Vec<&str>>().join(":");
    joined.split([' ', ',', ';']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn range_word(word: &str, board: &Board) -> Result<Range, Misspelt> {
    if word.contains('-') {
        return Err(Misspelt { word: word.to_owned(), message: msg!("range-with-dash", word = excerpt(word)) });
    }
    let (first, second) = word.split_once(':').unwrap_or((word, word));
    if first.is_empty() || second.is_empty() {
        return Err(Misspelt { word: word.to_owned(), message: msg!("bad-cell", word = excerpt(word)) });
    }
    Ok(Range::between(cell(first, board)?, cell(second, board)?))
}

/// Any number of cells and ranges.
pub fn ranges(text: &str, board: &Board) -> Result<Vec<Range>, Misspelt> {
    words(text).iter().map(|word| range_word(word, board)).collect()
}

pub fn range(text: &str, board: &Board) -> Result<Range, Misspelt> {
    match ranges(text, board)?[..] {
        [range] => Ok(range),
        _ => Err(msg!("bad-range", word = excerpt(text)).into()),
    }
}

pub fn one_cell(text: &str, board: &Board) -> Result<Cell, Misspelt> {
    cell(&tidy(text), board)
}

/// `d1-d5-g5`: two cells or more, each different from the last.
pub fn corners(text: &str, board: &Board) -> Result<Vec<Cell>, Misspelt> {
    let tidied = tidy(text);
    let parts: Vec<&str> = tidied.split('-').map(str::trim).filter(|part| !part.is_empty()).collect();
    if parts.len() < 2 || tidied.ends_with('-') || parts.iter().any(|part| part.contains([' ', ':', ','])) {
        return Err(msg!("bad-move", word = excerpt(text)).into());
    }
    let cells = parts.iter().map(|part| cell(part, board)).collect::<Result<Vec<Cell>, Misspelt>>()?;
    if cells.windows(2).any(|leg| leg[0] == leg[1]) {
        return Err(msg!("move-of-no-steps", word = excerpt(text)).into());
    }
    Ok(cells)
}

pub fn one_move(text: &str, board: &Board) -> Result<Move, Misspelt> {
    let words = words(text);
    if words.len() < 2 || words.iter().any(|word| word.contains('-')) {
        return corners(text, board).map(Move::Legs);
    }
    let no_steps = || msg!("move-of-no-steps", word = excerpt(text)).into();
    let bad_move = || Misspelt::from(msg!("bad-move", word = excerpt(text)));
    let is_link = |word: &str| matches!(word.to_lowercase().as_str(), "to" | "by" | "на" | "в" | "до");
    let (place, direction, distance) = match &words[..] {
        [from, link, to] if is_link(link) => {
            let (from, to) = (cell(from, board)?, cell(to, board)?);
            return if from == to { Err(no_steps()) } else { Ok(Move::Route { from, to }) };
        }
        [_, second, ..] if second.contains(|c: char| c.is_ascii_digit()) => return Err(bad_move()),
        [place, direction] => (place, direction, 1),
        [place, direction, distance] => (place, direction, count(distance).ok_or_else(bad_move)?),
        [place, direction, link, distance] if is_link(link) => {
            (place, direction, count(distance).ok_or_else(bad_move)?)
        }
        _ => return Err(bad_move()),
    };
    let range = range_word(place, board)?;
    let direction = spelling::direction(direction).map_err(|message| Misspelt { word: direction.clone(), message })?;
    if distance == 0 { Err(no_steps()) } else { Ok(Move::March { range, direction, distance }) }
}

/// `d10 up`, any number of times.
pub fn aims(text: &str, board: &Board) -> Result<Vec<Aim>, Misspelt> {
    let aim = |pair: &[String]| match pair {
        [head, direction] => Ok(Aim { head: cell(head, board)?, direction: spelling::direction(direction)? }),
        _ => Err(msg!("bad-ram", word = excerpt(text)).into()),
    };
    words(text).chunks(2).map(aim).collect()
}

/// A whole number without a sign. One too large for the machine is simply very large.
pub fn count(text: &str) -> Option<usize> {
    let digits = text.trim();
    (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| digits.parse().unwrap_or(usize::MAX))
}

/// `7`, `70`, or two dice: `3+4`, `3 4`, `3, 4`.
pub fn roll(text: &str) -> Result<Roll, Message> {
    let tidied = tidy(text);
    let parts = tidied.split(['+', ' ', ',']).filter(|part| !part.is_empty() && !matches!(*part, "and" | "и"));
    match parts.map(|part| part.parse().ok()).collect::<Option<Vec<i64>>>().as_deref() {
        Some(&[number]) => Ok(Roll::Number(number)),
        Some(&[a, b]) => Ok(Roll::Dice(a, b)),
        _ => Err(msg!("bad-roll", word = excerpt(text))),
    }
}

/// `9x14`, columns first.
pub fn size(text: &str) -> Result<(u8, u8), Message> {
    let lower = tidy(text).to_lowercase();
    let sides = lower.split_once(['x', 'х', '×', '*', '✕']).and_then(|(cols, rows)| Some((count(cols)?, count(rows)?)));
    let (cols, rows) =
        sides.filter(|&(cols, rows)| cols > 0 && rows > 0).ok_or_else(|| msg!("bad-size", word = excerpt(text)))?;
    if cols.max(rows) > limits::BOARD_SIDE {
        return Err(msg!("limit-board", limit = limits::BOARD_SIDE));
    }
    Ok((cols as u8, rows as u8))
}
