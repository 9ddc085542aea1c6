//! Reading a theme, and the fonts and pieces that it names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde_yaml::Mapping;

use super::artwork::Artwork;
use super::theme::Theme;
use crate::error::Error;
use crate::files::{Files, decoded};
use crate::limits;
use crate::picture::scene::font::{Font, Typeface};
use crate::rules::{Colour, Side};
use crate::scenario::notation::paint;
use crate::scenario::read::Reader;
use crate::scenario::{Problem, Source, Span, THEME_NAMES, spelling, yaml};
use crate::words::{Message, msg};

const BUILT_IN: [&str; 3] =
    [include_str!("themes/classic.yaml"), include_str!("themes/print.yaml"), include_str!("themes/dark.yaml")];

const PIECES: [&str; 4] = ["red-piece", "black-piece", "silver-piece", "gold-piece"];
const CASTLES: [&str; 2] = ["red-black-castle", "silver-gold-castle"];
const WEIGHTS: [u16; 2] = [400, 700];

/// A built-in theme's keys and values.
fn values_of(name: &str) -> Result<Mapping, Message> {
    let text = BUILT_IN[spelling::one_of(name, &THEME_NAMES, msg!("what-theme"))?];
    Ok(serde_yaml::from_str(text).expect("the built-in themes are YAML"))
}

fn theme_of(values: Mapping) -> Theme {
    serde_yaml::from_value(values.into()).expect("every value has been checked")
}

pub fn built_in(name: &str) -> Result<Theme, Message> {
    values_of(name).map(theme_of)
}

/// The theme files of one job. Each is loaded once, however many pictures use it.
pub struct Themes<'a> {
    files: &'a dyn Files,
    loaded: Mutex<BTreeMap<PathBuf, Result<Theme, Error>>>,
}

impl<'a> Themes<'a> {
    pub fn new(files: &'a dyn Files) -> Self {
        Self { files, loaded: Mutex::default() }
    }

    pub fn at(&self, path: PathBuf) -> Result<Theme, Error> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        loaded.entry(path).or_insert_with_key(|path| read(path, self.files)).clone()
    }
}

fn read(path: &Path, files: &dyn Files) -> Result<Theme, Error> {
    let name = path.display().to_string();
    let source = decoded(&name, &files.read(path, limits::FILE_BYTES)?)?;
    let load = |named: &str, megabytes: usize| {
        let path = path.with_file_name(named.trim());
        let bytes = files.read(&path, megabytes << 20).map_err(|error| error.0.message)?;
        if bytes.len() > megabytes << 20 { Err(msg!("limit-theme-file", limit = megabytes)) } else { Ok(bytes) }
    };
    overridden(&source, load).map_err(|problem| Error::at(&name, &source, problem))
}

/// The values of a theme file over those of its `base`.
fn overridden(source: &Source, load: impl Fn(&str, usize) -> Result<Vec<u8>, Message>) -> Result<Theme, Problem> {
    let (reader, root) = (Reader::new(source), yaml::parse(source)?);
    let entries = root.as_ref().map(|root| reader.entries(root, "paper: \"#ffffff\"", |name| Ok(name.to_owned())));
    let mut entries = entries.transpose()?.unwrap_or_default();
    entries.sort_by_key(|entry| (spelling::word(&entry.key) != "base", entry.key.clone()));
    let classic = values_of(THEME_NAMES[0]).map_err(|message| Span::START.problem(message))?;
    let names: Vec<&str> = classic
        .keys()
        .filter_map(serde_yaml::Value::as_str)
        .chain(["base", "heading", "font", "font-bold", "font-italic"])
        .chain(PIECES)
        .chain(CASTLES)
        .collect();
    let (mut values, [mut regular, mut bold, mut italic]) = (classic.clone(), [None; 3]);
    let (mut artwork, mut castles) = (BTreeMap::new(), BTreeMap::new());
    for entry in entries {
        let text = reader.scalar(entry.value)?;
        let font = |weight| {
            Font::load(load(text, limits::FONT_MEGABYTES)?, weight).ok_or_else(|| msg!("bad-font", path = text))
        };
        let drawn = || {
            Artwork::read(&load(text, limits::ARTWORK_MEGABYTES)?)
                .map_err(|reason| msg!("in-file", file = text, reason = reason))
        };
        let set = spelling::one_of(&entry.key, &names, msg!("what-key")).and_then(|index| match names[index] {
            "base" => values_of(text).map(|base| values = base),
            "greyscale" => spelling::yes_or_no(text).map(|flag| values["greyscale"] = flag.into()),
            "font" => font(WEIGHTS[0]).map(|font| regular = Some(font)),
            "font-bold" => font(WEIGHTS[1]).map(|font| bold = Some(font)),
            "font-italic" => font(WEIGHTS[0]).map(|font| italic = Some(font)),
            key if let Some(index) = PIECES.iter().position(|&piece| piece == key) => {
                drawn().map(|drawn| _ = artwork.insert(Colour::ALL[index], drawn))
            }
            key if let Some(index) = CASTLES.iter().position(|&castle| castle == key) => {
                drawn().map(|drawn| _ = castles.insert(Side::ALL[index], drawn))
            }
            key => paint(text).map(|_| _ = values.insert(key.into(), text.into())),
        });
        set.map_err(|message| Span { end_column: entry.key_span.end_column + 1, ..entry.key_span }.problem(message))?;
    }
    // Headings in another family would look worse than headings that are not bold.
    let bold = bold.or_else(|| Font::load(regular?.bytes.to_vec(), WEIGHTS[1]));
    let (regular, bold) = (Typeface::regular().led_by(regular), Typeface::bold().led_by(bold));
    Ok(Theme { regular, bold, italic, artwork, castles, ..theme_of(values) })
}
