//! Settles how a replay is drawn, from the caller's options over the scenario's `view`.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use rustc_hash::FxHashSet;

use crate::error::Error;
use crate::files::Files;
use crate::picture::animate::timing::Timing;
use crate::picture::style::look::Look;
use crate::picture::style::sizes::Size;
use crate::picture::style::theme_file;
use crate::scenario::notation::length::Length;
use crate::scenario::{Crop, Scenario, THEME_NAMES, View, names_theme_file};
use crate::words::msg;

/// A picture's exact width and height.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub full: (i32, i32),
    /// Where only a shape was asked for, a GIF is smaller.
    pub gif: (i32, i32),
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub view: View,
    /// As typed, since its cells can only be checked against a board.
    pub crop: Option<String>,
    pub width: Option<Length>,
    pub dpi: Option<f64>,
    pub canvas: Option<Canvas>,
    pub is_transparent: bool,
    pub turns: Option<RangeInclusive<usize>>,
    pub timing: Timing,
}

impl Options {
    /// The theme file that a scenario is drawn with. One that the scenario names lies beside it.
    fn theme_file(&self, scenario: &Scenario) -> Option<PathBuf> {
        match (&self.view.theme, &scenario.script.view.theme) {
            (Some(name), _) => names_theme_file(name).then(|| PathBuf::from(name)),
            (None, name) => name.as_ref().filter(|name| names_theme_file(name)).map(|name| scenario.folder.join(name)),
        }
    }

    pub fn look(&self, scenario: &Scenario, files: &dyn Files) -> Result<Look, Error> {
        let view = scenario.script.view.overridden_by(&self.view);
        let crop = self.crop.as_ref().map(|text| Crop::parse(text, scenario.script.position.board()));
        let theme = match self.theme_file(scenario) {
            Some(path) => theme_file::read(&path, files)?,
            None => theme_file::built_in(view.theme.as_deref().unwrap_or(THEME_NAMES[0]))?,
        };
        let (lang, mut seen) = (view.lang.unwrap_or_default(), FxHashSet::default());
        Ok(Look {
            theme,
            lang,
            crop: crop
                .transpose()
                .map_err(|wrong| msg!("in-option", option = "--crop", reason = wrong.message))?
                .or(view.crop)
                .unwrap_or(Crop::Whole),
            is_flipped: view.flip.unwrap_or(false),
            has_coordinates: view.coordinates.unwrap_or(true),
            is_bare: view.bare.unwrap_or(false),
            parts: view.parts,
            is_transparent: self.is_transparent,
            size: Size {
                cell: view.cell.filter(|_| self.width.is_none()).or(self.view.cell),
                text: view.text,
                width: self.width,
                dpi: self.dpi,
                canvas: self.canvas.map(|canvas| canvas.full),
            },
            short_labels: scenario
                .script
                .texts()
                .filter_map(|text| text.get(lang))
                .filter(|text| text.len() < 12)
                .map(str::to_owned)
                .collect(),
            mark_colours: scenario
                .script
                .notes()
                .flat_map(|note| &note.marks)
                .map(|mark| mark.colour)
                .filter(|&colour| seen.insert(colour))
                .collect(),
        })
    }
}
