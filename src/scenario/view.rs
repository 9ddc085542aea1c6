//! How a scenario is to be drawn: the keys of `view`, which flags override.

use std::collections::BTreeMap;

use super::notation::length::Length;
use super::spelling;
use crate::rules::Range;
use crate::words::{Lang, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crop {
    Whole,
    Auto,
    /// An animation moves to the action of each turn.
    Follow,
    To(Range),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panels {
    Before,
    After,
    Both,
    /// The position in which the turn begins, with its `ask`.
    Question,
}

impl Panels {
    pub const ALL: [Panels; 4] = [Self::Before, Self::After, Self::Both, Self::Question];
    pub const NAMES: [&str; 4] = ["before", "after", "both", "question"];
}

/// The built-in themes. Any other theme is a file.
pub const THEME_NAMES: [&str; 3] = ["classic", "print", "dark"];

pub fn names_theme_file(theme: &str) -> bool {
    theme.contains(['.', '/', '\\'])
}

/// A built-in theme's name, or the path of a theme file.
pub fn theme_name(text: &str) -> Result<String, Message> {
    if names_theme_file(text) {
        return Ok(text.trim().to_owned());
    }
    spelling::one_of(text, &THEME_NAMES, msg!("what-theme")).map(|index| THEME_NAMES[index].to_owned())
}

/// What a picture can do without.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Title,
    Status,
    Headings,
    Routes,
    Numbers,
    Unfired,
    Legend,
    Caption,
    Verdict,
    Narration,
}

impl Part {
    pub const ALL: [Part; 10] = [
        Self::Title,
        Self::Status,
        Self::Headings,
        Self::Routes,
        Self::Numbers,
        Self::Unfired,
        Self::Legend,
        Self::Caption,
        Self::Verdict,
        Self::Narration,
    ];
    pub const NAMES: [&str; 10] =
        ["title", "status", "headings", "routes", "numbers", "unfired", "legend", "caption", "verdict", "narration"];

    /// The others are all that `bare` hides.
    pub fn is_on_board(self) -> bool {
        matches!(self, Self::Routes | Self::Numbers | Self::Unfired)
    }

    /// Names parted by commas or spaces.
    pub fn list(text: &str) -> Result<Vec<Part>, Message> {
        let names = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|name| !name.is_empty());
        names
            .map(|name| spelling::one_of(name, &Self::NAMES, msg!("what-part")).map(|index| Self::ALL[index]))
            .collect()
    }
}

/// The parts that have been asked for or hidden.
#[derive(Clone, Debug, Default)]
pub struct Parts(pub BTreeMap<Part, bool>);

impl Parts {
    pub fn of(hide: &[Part], show: &[Part]) -> Result<Self, Message> {
        match hide.iter().find(|part| show.contains(part)) {
            Some(&both) => Err(msg!("hidden-and-shown", part = Part::NAMES[both as usize])),
            None => {
                Ok(Self(hide.iter().map(|&part| (part, false)).chain(show.iter().map(|&part| (part, true))).collect()))
            }
        }
    }
}

/// What is left out has its default.
#[derive(Clone, Debug, Default)]
pub struct View {
    pub crop: Option<Crop>,
    pub flip: Option<bool>,
    pub theme: Option<String>,
    pub coordinates: Option<bool>,
    pub lang: Option<Lang>,
    pub bare: Option<bool>,
    pub turn: Option<usize>,
    pub panel: Option<Panels>,
    pub cell: Option<Length>,
    pub text: Option<Length>,
    pub parts: Parts,
}

impl View {
    pub const KEYS: [&str; 12] =
        ["crop", "flip", "theme", "coordinates", "lang", "bare", "turn", "panel", "cell", "text", "hide", "show"];

    pub fn overridden_by(&self, flags: &View) -> View {
        let kept = self.parts.0.iter().filter(|(part, _)| flags.bare != Some(true) || part.is_on_board());
        View {
            crop: flags.crop.or(self.crop),
            flip: flags.flip.or(self.flip),
            theme: flags.theme.clone().or_else(|| self.theme.clone()),
            coordinates: flags.coordinates.or(self.coordinates),
            lang: flags.lang.or(self.lang),
            bare: flags.bare.or(self.bare),
            turn: flags.turn.or(self.turn),
            panel: flags.panel.or(self.panel),
            cell: flags.cell.or(self.cell),
            text: flags.text.or(self.text),
            parts: Parts(kept.chain(&flags.parts.0).map(|(&part, &is_shown)| (part, is_shown)).collect()),
        }
    }
}
