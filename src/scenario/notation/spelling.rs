//! The ways in which people spell one word: case, dashes, spaces and Russian names.

use unicode_normalization::UnicodeNormalization;

use crate::rules::{Colour, Direction, Reading, Rule, Side};
use crate::words::{Lang, Message, excerpt, msg};

pub fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2043}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}')
}

fn is_arrow(c: char) -> bool {
    matches!(c, '→' | '⇒' | '⟶' | '⟹' | '⇨' | '⇾' | '↦' | '⭢' | '\u{2794}' | '\u{2799}'..='\u{27af}')
}

pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0f}')
}

/// One kind of space and one kind of dash, which also stands for any arrow. Letters keep their case.
pub fn tidy(text: &str) -> String {
    let plain = |c: char| match c {
        _ if c.is_whitespace() => ' ',
        _ if is_dash(c) || is_arrow(c) => '-',
        _ => c,
    };
    let text: String = if text.is_ascii() {
        text.chars().map(plain).collect()
    } else {
        text.nfc().filter(|&c| !is_invisible(c)).map(plain).collect()
    };
    text.trim()
        .trim_matches(['“', '”', '«', '»', '„', '‘', '’'])
        .replace("=>", "-")
        .replace("->", "-")
        .replace('>', "-")
}

/// A word as the format spells it: `Red – Black` is `red-black`.
pub fn word(text: &str) -> String {
    let lower = tidy(text).to_lowercase().replace('ё', "е");
    lower.split([' ', '-', '_']).filter(|part| !part.is_empty()).collect::<Vec<&str>>().join("-")
}

/// The small Latin letter that `c` is, or looks just like.
pub fn latin_letter(c: char) -> Option<char> {
    const CYRILLIC: &str = "АВСЕНКМОРТХУІЈЅасеорхуіјѕ";
    const LATIN: &str = "abcehkmoptxyijsaceopxyijs";
    if c.is_ascii_alphabetic() {
        return Some(c.to_ascii_lowercase());
    }
    CYRILLIC.chars().zip(LATIN.chars()).find(|&(twin, _)| twin == c).map(|(_, latin)| latin)
}

/// A Latin word may hide a Cyrillic twin of one of its letters.
fn as_it_looks(text: &str) -> String {
    word(&text.chars().map(|c| latin_letter(c).unwrap_or(c)).collect::<String>())
}

/// Whether a key as typed is the one that the format calls `name`.
pub fn is_key(typed: &str, name: &str) -> bool {
    match name {
        _ if typed == name => true,
        _ if Colour::ALL.map(Colour::id).contains(&name) => colour(typed).is_ok_and(|colour| colour.id() == name),
        _ if Side::ALL.map(Side::id).contains(&name) => side(typed).is_ok_and(|side| side.id() == name),
        _ => {
            !typed.bytes().all(|byte| byte.is_ascii_lowercase()) && (word(typed) == name || as_it_looks(typed) == name)
        }
    }
}

/// The place of `text` among `known` words, or a message that suggests the nearest and lists them all.
pub fn one_of(text: &str, known: &[&str], what: Message) -> Result<usize, Message> {
    if let Some(index) = known.iter().position(|&name| name == text) {
        return Ok(index);
    }
    let typed = word(text);
    let as_it_looks = as_it_looks(text);
    known.iter().position(|&name| name == typed || name == as_it_looks).ok_or_else(|| {
        let start = excerpt(&typed);
        let distance = |name: &str| {
            if start.len() > 3 && name.starts_with(&start) { 1 } else { strsim::damerau_levenshtein(&start, name) }
        };
        match known.iter().min_by_key(|name| distance(name)).filter(|name| distance(name) <= name.len().div_ceil(3)) {
            Some(&nearest) => {
                msg!("unknown-word-near", what = what, word = excerpt(text), nearest = nearest, known = known)
            }
            None => msg!("unknown-word", what = what, word = excerpt(text), known = known),
        }
    })
}

/// Whether `word` is a Russian adjective with this stem, in any gender or number.
pub fn is_adjective(word: &str, stem: &str) -> bool {
    word.strip_prefix(stem)
        .is_some_and(|ending| ["ый", "ые", "ая", "ое", "ой", "ий", "ие", "яя", "ее", "о", "ых"].contains(&ending))
}

fn russian_colour(word: &str) -> Option<Colour> {
    let stems = [
        ("красн", Colour::Red),
        ("черн", Colour::Black),
        ("серебрист", Colour::Silver),
        ("серебрян", Colour::Silver),
        ("золот", Colour::Gold),
        ("золотист", Colour::Gold),
    ];
    stems
        .into_iter()
        .find(|(stem, _)| is_adjective(word, stem) || (word == "серебро" && stem.starts_with("сереб")))
        .map(|(_, colour)| colour)
}

pub fn colour(text: &str) -> Result<Colour, Message> {
    russian_colour(&word(text)).map_or_else(
        || one_of(text, &Colour::ALL.map(Colour::id), msg!("what-colour")).map(|index| Colour::ALL[index]),
        Ok,
    )
}

/// A side by its name, by one of its colours, or by both in any order.
pub fn side(text: &str) -> Result<Side, Message> {
    let sides: Option<Vec<Side>> =
        word(text).split(['-', '/']).take(3).map(|part| colour(part).ok().map(Colour::side)).collect();
    match sides.as_deref() {
        Some(&[side]) => Ok(side),
        Some(&[side, other]) if side == other => Ok(side),
        _ => one_of(text, &Side::ALL.map(Side::id), msg!("what-side")).map(|index| Side::ALL[index]),
    }
}

pub fn direction(text: &str) -> Result<Direction, Message> {
    match word(text).as_str() {
        "вверх" | "наверх" | "↑" => Ok(Direction::Up),
        "вниз" | "↓" => Ok(Direction::Down),
        "влево" | "налево" => Ok(Direction::Left),
        "вправо" | "направо" => Ok(Direction::Right),
        _ => {
            one_of(text, &Direction::ALL.map(Direction::id), msg!("what-direction")).map(|index| Direction::ALL[index])
        }
    }
}

pub fn lang(text: &str) -> Result<Lang, Message> {
    // `ru-RU` and `en_GB` name a country too.
    let text =
        text.split_once(['-', '_']).filter(|(_, country)| country.len() == 2).map_or(text, |(language, _)| language);
    one_of(text, &Lang::ALL.map(Lang::id), msg!("what-language")).map(|index| Lang::ALL[index])
}

pub fn rule(text: &str) -> Result<Rule, Message> {
    one_of(text, &Rule::ALL.iter().map(|rule| rule.id()).collect::<Vec<&str>>(), msg!("what-rule"))
        .map(|index| Rule::ALL[index])
}

pub fn reading(text: &str) -> Result<Reading, Message> {
    one_of(text, &Reading::ALL.map(Reading::id), msg!("what-reading")).map(|index| Reading::ALL[index])
}

pub fn reading_choice(reading: Reading, text: &str) -> Result<usize, Message> {
    one_of(text, reading.values(), msg!("what-reading-value", reading = reading.id()))
}

pub fn yes_or_no(text: &str) -> Result<bool, Message> {
    match word(text).as_str() {
        "yes" | "on" | "да" => Ok(true),
        "no" | "off" | "нет" => Ok(false),
        _ => one_of(text, &["false", "true"], msg!("what-value")).map(|index| index == 1),
    }
}

pub fn is_all(text: &str) -> bool {
    matches!(word(text).as_str(), "all" | "все")
}

pub fn is_none(text: &str) -> bool {
    matches!(word(text).as_str(), "none" | "нет" | "никто" | "никого")
}
