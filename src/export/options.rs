//! Settles how a replay is drawn, from the caller's options over the scenario's `view`.

use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::png::PngWriter;
use crate::error::Error;
use crate::files::Files;
use crate::limits;
use crate::picture::animate::timing::Timing;
use crate::picture::scene::model::Scene;
use crate::picture::scene::svg;
use crate::picture::style::look::{Look, Size};
use crate::picture::style::theme::Theme;
use crate::scenario::{Crop, Scenario, THEME_NAMES, View, names_theme_file};
use crate::words::msg;

pub const MILLIMETRES_AN_INCH: f64 = 25.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StillFormat {
    Svg,
    Png,
}

impl StillFormat {
    pub const ALL: [StillFormat; 2] = [Self::Svg, Self::Png];

    pub fn extension(self) -> &'static str {
        ["svg", "png"][self as usize]
    }
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub view: View,
    /// As typed, since its cells can only be checked against a board.
    pub crop: Option<String>,
    pub size: Size,
    pub dpi: Option<f64>,
    /// The width on paper, if it was asked for so.
    pub millimetres: Option<f64>,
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
            Some(path) => read_theme(&path, files)?,
            None => Theme::built_in(view.theme.as_deref().unwrap_or(THEME_NAMES[0]))?,
        };
        Ok(Look {
            theme,
            lang: view.lang.unwrap_or_default(),
            crop: crop
                .transpose()
                .map_err(|wrong| msg!("in-option", option = "--crop", reason = wrong.message))?
                .or(view.crop)
                .unwrap_or(Crop::Whole),
            is_flipped: view.flip.unwrap_or(false),
            has_coordinates: view.coordinates.unwrap_or(true),
            is_bare: view.bare.unwrap_or(false),
            has_prose: true,
            is_transparent: self.is_transparent,
            size: self.size,
        })
    }

    pub fn svg(&self, scene: &Scene) -> String {
        let millimetres = self.millimetres.or(self.dpi.map(|dpi| f64::from(scene.width) / dpi * MILLIMETRES_AN_INCH));
        svg::document(scene, millimetres.map(|wide| wide as f32))
    }

    pub fn still(&self, scene: &Scene, format: StillFormat) -> io::Result<Vec<u8>> {
        match format {
            StillFormat::Svg => Ok(self.svg(scene).into_bytes()),
            StillFormat::Png => PngWriter::default().encode(scene, self.dpi),
        }
    }
}

fn read_theme(path: &Path, files: &dyn Files) -> Result<Theme, Error> {
    Theme::read(&files.read(path, limits::FILE_BYTES)?)
        .map_err(|refusal| Error::at(&path.display().to_string(), &refusal.1, refusal.0))
}
