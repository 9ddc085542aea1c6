//! Settles how a replay is drawn, from the caller's settings over the scenario's `view`.

use std::collections::BTreeSet;
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use super::png::PngWriter;
use super::timing::Timing;
use crate::files::Files;
use crate::picture::film::Film;
use crate::picture::look::{Look, Size};
use crate::picture::scene::Scene;
use crate::picture::sheet::Sheet;
use crate::picture::storyboard::{Pace, Story};
use crate::picture::theme::Theme;
use crate::picture::{font, stills, svg};
use crate::scenario::{Crop, THEME_NAMES, View, names_theme_file};
use crate::words::{Message, msg};
use crate::{Error, Replay, Scenario, limits};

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
pub struct Settings {
    pub view: View,
    /// As typed, since its cells can only be checked against a board.
    pub crop: Option<String>,
    pub size: Size,
    pub dpi: Option<f64>,
    /// The width on paper, if it was asked for so.
    pub millimetres: Option<f64>,
    pub is_transparent: bool,
    pub turns: Option<RangeInclusive<usize>>,
    pub pace: Pace,
    pub timing: Timing,
}

impl Settings {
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

/// A replay, ready to be drawn.
pub struct Drawing<'a> {
    pub replay: &'a Replay<'a>,
    pub settings: &'a Settings,
    pub look: Look,
    /// Animations are never transparent.
    opaque_look: Look,
}

impl<'a> Drawing<'a> {
    pub fn new(replay: &'a Replay<'a>, settings: &'a Settings, files: &dyn Files) -> Result<Self, Error> {
        Ok(Self::with_look(replay, settings, settings.look(replay.scenario, files)?))
    }

    pub fn with_look(replay: &'a Replay<'a>, settings: &'a Settings, look: Look) -> Self {
        Self { replay, settings, opaque_look: Look { is_transparent: false, ..look.clone() }, look }
    }

    /// The turn that the diagram tells, if one was chosen.
    pub fn chosen_turn(&self) -> Option<usize> {
        self.settings.view.turn.or(self.replay.scenario.script.view.turn)
    }

    /// The turn asked for, or else the last one shown.
    pub fn diagram(&self) -> Result<Scene, Error> {
        let (script, history) = (&self.replay.scenario.script, &self.replay.history);
        let last = *self.turns()?.end();
        // A file that has become illegal is drawn up to the broken rule, whatever turn its `view` names.
        let turn = self.settings.view.turn.or(script.view.turn.map(|turn| turn.min(history.turns.len())));
        Ok(self.sheet(history.turn_or_last(script, turn.or(Some(last)))?).scene(&self.look)?)
    }

    pub fn sheet(&self, turn: usize) -> Sheet<'a> {
        let script = &self.replay.scenario.script;
        stills::turn(script, &self.replay.history, turn, self.settings.view.panel.or(script.view.panel), self.look.lang)
    }

    pub fn turns(&self) -> Result<RangeInclusive<usize>, Message> {
        let (script, history) = (&self.replay.scenario.script, &self.replay.history);
        let Some(turns) = &self.settings.turns else { return Ok(1..=history.turns.len()) };
        let first = history.turn_or_last(script, Some(*turns.start()))?;
        match *turns.end() {
            last if last > script.turns.len() && last != usize::MAX => {
                Err(msg!("no-such-turn", turn = last, last = script.turns.len()))
            }
            last => Ok(first..=last.min(history.turns.len())),
        }
    }

    fn story(&self, pace: Pace) -> Result<Story<'a>, Message> {
        Ok(Story {
            script: &self.replay.scenario.script,
            history: &self.replay.history,
            turns: self.turns()?,
            pace,
            lang: self.look.lang,
        })
    }

    pub fn film(&self) -> Result<Film<'_>, Error> {
        Ok(Film::new(self.story(self.settings.pace)?, &self.opaque_look)?)
    }

    pub fn film_of_stills(&self, pace: Pace) -> Result<Film<'_>, Error> {
        Ok(Film::new(self.story(pace)?, &self.look)?)
    }
}

/// A warning, if the scenario's texts have characters that the font lacks.
pub fn missing_characters(scenario: &Scenario, look: &Look) -> Option<Message> {
    let texts: BTreeSet<&str> = scenario.script.texts().filter_map(|text| text.get(look.lang)).collect();
    let missing: BTreeSet<char> = texts.into_iter().flat_map(str::chars).filter(|&c| !font::has(c)).collect();
    let names: Vec<String> = missing.into_iter().map(|c| format!("{c} (U+{:04X})", u32::from(c))).collect();
    (!names.is_empty()).then(|| msg!("font-lacks", file = scenario.name.as_str(), characters = names))
}
