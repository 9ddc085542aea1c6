//! How a scenario is to be drawn: the keys of `view`, which flags override.

use std::collections::BTreeMap;

use super::notation::length::Length;
use super::notation::{self, Misspelt};
use super::{Address, spelling};
use crate::rules::{Board, Range};
use crate::words::{Lang, Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crop {
    Whole,
    Auto,
    /// An animation moves to the action of each turn.
    Follow,
    To(Range),
}

impl Crop {
    pub fn parse(text: &str, board: &Board) -> Result<Self, Misspelt> {
        match spelling::word(text).as_str() {
            "auto" | "авто" => Ok(Self::Auto),
            "follow" => Ok(Self::Follow),
            _ if spelling::is_none(text) => Ok(Self::Whole),
            _ => notation::range(text, board).map(Self::To),
        }
    }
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
fn theme_name(text: &str) -> Result<String, Message> {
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
    Variations,
    Subtitles,
}

impl Part {
    pub const ALL: [Part; 12] = [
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
        Self::Variations,
        Self::Subtitles,
    ];
    pub const NAMES: [&str; 12] = [
        "title",
        "status",
        "headings",
        "routes",
        "numbers",
        "unfired",
        "legend",
        "caption",
        "verdict",
        "narration",
        "variations",
        "subtitles",
    ];

    /// The others are all that `bare` hides.
    pub fn is_on_board(self) -> bool {
        matches!(self, Self::Routes | Self::Numbers | Self::Unfired | Self::Variations)
    }
}

/// The parts that have been asked for or hidden.
#[derive(Clone, Debug, Default)]
pub struct Parts(pub BTreeMap<Part, bool>);

impl Parts {
    /// `names` are parted by commas or spaces.
    fn set(&mut self, names: &str, is_shown: bool) -> Result<(), Message> {
        for name in names.split(|c: char| c == ',' || c.is_whitespace()).filter(|name| !name.is_empty()) {
            let index = spelling::one_of(name, &Part::NAMES, msg!("what-part"))?;
            if self.0.insert(Part::ALL[index], is_shown) == Some(!is_shown) {
                return Err(msg!("hidden-and-shown", part = Part::NAMES[index]));
            }
        }
        Ok(())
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
    pub turn: Option<Address>,
    pub panel: Option<Panels>,
    pub cell: Option<Length>,
    pub text: Option<Length>,
    pub parts: Parts,
}

impl View {
    pub const KEYS: [&str; 12] =
        ["crop", "flip", "theme", "coordinates", "lang", "bare", "turn", "panel", "cell", "text", "hide", "show"];

    pub const SWITCHES: [&str; 3] = ["flip", "coordinates", "bare"];
    /// These add to what they were given before.
    pub const LISTS: [&str; 2] = ["hide", "show"];

    /// The one reader of these options, for a file, a book, a flag and the editor alike.
    pub fn set(&mut self, key: &str, text: &str, board: &Board) -> Result<(), Misspelt> {
        match Self::KEYS[spelling::one_of(key, &Self::KEYS, msg!("what-key"))?] {
            "crop" => self.crop = Some(Crop::parse(text, board)?),
            "flip" => self.flip = Some(spelling::yes_or_no(text)?),
            "theme" => self.theme = Some(theme_name(text)?),
            "coordinates" => self.coordinates = Some(spelling::yes_or_no(text)?),
            "lang" => self.lang = Some(spelling::lang(text)?),
            "bare" => self.bare = Some(spelling::yes_or_no(text)?),
            "turn" => self.turn = Some(Address::parse(text)?),
            "panel" => self.panel = Some(Panels::ALL[spelling::one_of(text, &Panels::NAMES, msg!("what-value"))?]),
            "cell" => self.cell = Some(Length::parse(text)?),
            "text" => self.text = Some(Length::parse_with_unit(text)?),
            list => self.parts.set(text, list == "show")?,
        }
        Ok(())
    }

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
