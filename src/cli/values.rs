//! The values of options, read as tolerantly as those in a file.

use std::ops::RangeInclusive;

use crate::analysis::player::level::Level;
use crate::export::video::FrameRate;
use crate::picture::animate::timing::SPEEDS;
use crate::rules::Violation;
use crate::rules::turn::dice::{self, Roll};
use crate::rules::{Board, Reading};
use crate::scenario::notation;
use crate::scenario::{View, spelling};
use crate::words::phrases;
use crate::words::{Lang, Message, msg};

/// Gives clap a parser of ours.
pub fn spelt<T>(parse: fn(&str) -> Result<T, Message>) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| parse(text).map_err(|message| lang_of_arguments().say(&message))
}

/// `--lang`, for the help and for errors that are found before clap has got that far.
pub fn lang_of_arguments() -> Lang {
    let line: Vec<String> = std::env::args_os().map(|argument| argument.to_string_lossy().into_owned()).collect();
    let mut words = line.iter().flat_map(|argument| argument.split('=')).skip_while(|&word| word != "--lang");
    words.nth(1).and_then(|value| spelling::lang(value).ok()).unwrap_or_default()
}

pub fn reading(text: &str) -> Result<(Reading, usize), Message> {
    let (name, value) = text.split_once(['=', ':']).unwrap_or((text, ""));
    let reading = spelling::reading(name)?;
    Ok((reading, spelling::reading_choice(reading, value)?))
}

/// A key of a scenario's `view`, and its value as typed.
pub type Setting = (&'static str, String);

/// Tries the value at once, so that clap names the flag that is at fault.
pub fn setting(key: &'static str) -> impl Fn(&str) -> Result<Setting, String> + Clone {
    move |text| match View::default().set(key, text, &Board::standard()) {
        Ok(()) => Ok((key, text.to_owned())),
        Err(_) if key == "theme" && std::path::Path::new(text).is_file() => Ok((key, format!("./{text}"))),
        Err(wrong) => Err(lang_of_arguments().say(&wrong.message)),
    }
}

fn number_within(text: &str, range: RangeInclusive<f64>) -> Result<f64, Message> {
    let number = text.trim().replace(',', ".").parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| msg!("bad-number", least = range.start().to_string(), most = range.end().to_string()))
}

pub fn speed(text: &str) -> Result<f64, Message> {
    number_within(text.trim_end_matches(['x', 'х', '×']), SPEEDS)
}

pub fn frame_rate(text: &str) -> Result<FrameRate, Message> {
    number_within(text, 1.0..=120.0).map(FrameRate::a_second)
}

pub fn dpi(text: &str) -> Result<f64, Message> {
    number_within(text, 10.0..=10_000.0)
}

pub fn possible_roll(text: &str) -> Result<Roll, Message> {
    let roll = notation::roll(text)?;
    dice::budget(Some(roll)).map(|_| roll).map_err(|roll| phrases::violation(&Violation::Dice { roll }))
}

pub fn level(text: &str) -> Result<Level, Message> {
    text.trim().parse::<u8>().ok().and_then(|number| Level::try_from(number).ok()).ok_or_else(|| msg!("bad-level"))
}
