//! The values of options, read as tolerantly as those in a file.

use std::ops::RangeInclusive;

use crate::export::options::Canvas;
use crate::limits;
use crate::rules::Reading;
use crate::scenario::{THEME_NAMES, names_theme_file, notation, spelling};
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

/// A built-in theme's name, or a path.
pub fn theme(text: &str) -> Result<String, Message> {
    match spelling::one_of(text, &THEME_NAMES, msg!("what-theme")) {
        Ok(index) => Ok(THEME_NAMES[index].to_owned()),
        Err(_) if names_theme_file(text) => Ok(text.to_owned()),
        Err(_) if std::path::Path::new(text).is_file() => Ok(format!("./{text}")),
        Err(unknown) => Err(unknown),
    }
}

fn number_within(text: &str, range: RangeInclusive<f64>) -> Result<f64, Message> {
    let number = text.trim().replace(',', ".").parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| msg!("bad-number", least = range.start().to_string(), most = range.end().to_string()))
}

pub fn speed(text: &str) -> Result<f64, Message> {
    number_within(text.trim_end_matches(['x', 'х', '×']), 0.05..=1000.0)
}

pub fn dpi(text: &str) -> Result<f64, Message> {
    number_within(text, 10.0..=10_000.0)
}

/// `3-5`, `3`, `3-` or `-5`.
pub fn turns(text: &str) -> Result<RangeInclusive<usize>, Message> {
    let tidied = spelling::tidy(text);
    let (first, last) = tidied.split_once('-').unwrap_or((&tidied, &tidied));
    let end = |text: &str, open: usize| if text.is_empty() { Some(open) } else { notation::count(text) };
    let range = end(first, 1).zip(end(last, usize::MAX)).filter(|&(first, last)| 1 <= first && first <= last);
    range.map(|(first, last)| first..=last).ok_or_else(|| msg!("bad-turns"))
}

pub fn canvas(text: &str) -> Result<Canvas, Message> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=limits::PICTURE_SIDE as i32).contains(side));
    let (full, gif) = match text.trim() {
        "16:9" => ((1920, 1080), (960, 540)),
        "9:16" => ((1080, 1920), (540, 960)),
        "1:1" => ((1080, 1080), (720, 720)),
        _ => {
            let size = text.split_once(['x', 'X', 'х', '×']).and_then(|(width, height)| side(width).zip(side(height)));
            size.zip(size).ok_or_else(|| msg!("bad-canvas"))?
        }
    };
    Ok(Canvas { full, gif })
}
