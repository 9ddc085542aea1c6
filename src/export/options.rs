//! Settles how a replay is drawn, from the caller's options over the scenario's `view`.

use std::ops::RangeInclusive;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::video::FrameRate;
use crate::error::Error;
use crate::limits;
use crate::picture::animate::timing::Timing;
use crate::picture::style::look::Look;
use crate::picture::style::sizes::Size;
use crate::picture::style::theme::Theme;
use crate::picture::style::theme_file::{self, Themes};
use crate::scenario::notation::length::Length;
use crate::scenario::{Address, Crop, Scenario, THEME_NAMES, View, names_theme_file};
use crate::words::{Message, msg};

/// A picture's exact width and height.
#[derive(Clone, Copy, Debug)]
pub struct Canvas {
    pub full: (i32, i32),
    /// Where only a shape was asked for, a GIF is smaller.
    pub gif: (i32, i32),
}

impl Canvas {
    pub const WIDE: Self = Self { full: (1920, 1080), gif: (960, 540) };

    pub fn parse(text: &str) -> Result<Canvas, Message> {
        let side =
            |text: &str| text.trim().parse().ok().filter(|side| (1..=limits::PICTURE_SIDE as i32).contains(side));
        let (full, gif) = match text.trim() {
            "16:9" => return Ok(Self::WIDE),
            "9:16" => ((1080, 1920), (540, 960)),
            "1:1" => ((1080, 1080), (720, 720)),
            _ => {
                let size =
                    text.split_once(['x', 'X', 'х', '×']).and_then(|(width, height)| side(width).zip(side(height)));
                size.zip(size).ok_or_else(|| msg!("bad-canvas"))?
            }
        };
        Ok(Canvas { full, gif })
    }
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
    /// Of one line. An end that is left open has the greatest number.
    pub turns: Option<RangeInclusive<Address>>,
    /// An animation ends on the question of its last turn.
    pub is_riddle: bool,
    pub timing: Timing,
    /// Without one, each frame of a video has its own length.
    pub rate: Option<FrameRate>,
}

impl Options {
    /// A rate of its own catches motion between the usual frames.
    pub fn video_timing(&self) -> Timing {
        let tick = if self.rate.is_some() { 1 } else { self.timing.tick };
        Timing { tick, pan_tick: tick, ..self.timing }
    }

    /// A theme file that a scenario names lies beside it.
    pub fn theme(&self, scenario: Option<&Scenario>, themes: &Themes) -> Result<Theme, Error> {
        let own = scenario.and_then(|scenario| Some((scenario.script.view.theme.as_ref()?, scenario.folder.as_path())));
        match self.view.theme.as_ref().map(|name| (name, Path::new(""))).or(own) {
            Some((name, folder)) if names_theme_file(name) => themes.at(folder.join(name)),
            named => Ok(theme_file::built_in(named.map_or(THEME_NAMES[0], |(name, _)| name))?),
        }
    }

    /// For a picture without a scenario.
    pub fn plain_look(&self, theme: Theme) -> Look {
        self.look_of(self.view.clone(), theme)
    }

    fn look_of(&self, view: View, theme: Theme) -> Look {
        Look {
            theme,
            lang: view.lang.unwrap_or_default(),
            crop: view.crop.unwrap_or(Crop::Whole),
            is_crop_asked: view.crop.is_some() || self.crop.is_some(),
            is_flipped: view.flip.unwrap_or(false),
            has_coordinates: view.coordinates.unwrap_or(true),
            is_bare: view.bare.unwrap_or(false),
            parts: view.parts,
            parts_apart: Vec::new(),
            is_transparent: self.is_transparent,
            size: Size {
                cell: view.cell.filter(|_| self.width.is_none()).or(self.view.cell),
                text: view.text,
                width: self.width,
                dpi: self.dpi,
                canvas: self.canvas.map(|canvas| canvas.full),
                is_shrunk: false,
                has_large_text: false,
            },
            short_labels: FxHashSet::default(),
            mark_colours: Vec::new(),
        }
    }

    pub fn look(&self, scenario: &Scenario, themes: &Themes) -> Result<Look, Error> {
        let (script, mut seen) = (&scenario.script, FxHashSet::default());
        let look = self.look_of(script.view.overridden_by(&self.view), self.theme(Some(scenario), themes)?);
        let crop = self.crop.as_ref().map(|text| Crop::parse(text, script.position.board())).transpose();
        let texts = script.texts().filter_map(|text| text.get(look.lang));
        let colours = script.notes().flat_map(|note| &note.marks).map(|mark| mark.colour);
        Ok(Look {
            crop: crop
                .map_err(|wrong| msg!("in-option", option = "--crop", reason = wrong.message))?
                .unwrap_or(look.crop),
            short_labels: texts.filter(|text| text.len() < 12).map(str::to_owned).collect(),
            mark_colours: colours.filter(|&colour| seen.insert(colour)).collect(),
            ..look
        })
    }
}
