//! What a user points out in a photo: its corners, and a piece of each colour.

use super::cells::cell;
use super::spelling::{self, tidy};
use crate::rules::{Board, Cell, Colour};
use crate::words::{Message, msg};

fn words(text: &str) -> Vec<String> {
    tidy(text).split([' ', '=', ':', ',', ';', '(', ')']).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// `a1=62,1110`, four times.
pub fn corners(text: &str, board: &Board) -> Result<[(Cell, [f32; 2]); 4], Message> {
    let bad = || msg!("photo-bad-corners");
    let number = |word: &String| word.parse().ok().filter(|number: &f32| number.is_finite()).ok_or_else(bad);
    let corner = |words: &[String]| match words {
        [name, x, y] => {
            let pixel = [number(x)?, number(y)?];
            Ok((cell(name, board).map_err(|wrong| wrong.message)?, pixel))
        }
        _ => Err(bad()),
    };
    let words = Some(words(text)).filter(|words| words.len() == 12).ok_or_else(bad)?;
    words.chunks(3).map(corner).collect::<Result<Vec<_>, Message>>()?.try_into().map_err(|_| bad())
}

/// `red=c12`, any number of times.
pub fn samples(text: &str, board: &Board) -> Result<Vec<(Colour, Cell)>, Message> {
    let words = Some(words(text)).filter(|words| words.len() % 2 == 0).ok_or_else(|| msg!("photo-bad-samples"))?;
    let sample = |pair: &[String]| Ok((spelling::colour(&pair[0])?, cell(&pair[1], board).map_err(|it| it.message)?));
    words.chunks(2).map(sample).collect()
}
