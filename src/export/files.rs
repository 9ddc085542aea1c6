//! All the files of one scenario, written together or not at all.

use std::path::{Path, PathBuf};

use super::drawing::{Drawing, Settings, StillFormat};
use super::progress::Progress;
use super::staging::Staging;
use super::{frames, gif, mp4};
use crate::Error;
use crate::picture::scene::Scene;
use crate::picture::storyboard::Pace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Still(StillFormat),
    Gif,
    Mp4,
}

impl Format {
    pub const ALL: [Format; 4] = [Self::Still(StillFormat::Svg), Self::Still(StillFormat::Png), Self::Gif, Self::Mp4];
    pub const NAMES: [&str; 4] = ["svg", "png", "gif", "mp4"];

    /// `stem` with this format's extension added; a dot in the name stays.
    fn path(self, stem: &Path) -> PathBuf {
        stem.with_added_extension(Self::NAMES[Self::ALL.iter().position(|&format| format == self).unwrap_or(0)])
    }
}

pub struct Order {
    pub formats: Vec<Format>,
    pub frames: Option<Pace>,
}

impl Order {
    pub fn paths(&self, stem: &Path) -> Vec<PathBuf> {
        self.formats.iter().map(|format| format.path(stem)).chain(self.frames.map(|_| stem.join(""))).collect()
    }

    /// Gives the paths written.
    pub fn write(&self, drawing: &Drawing, stem: &Path, progress: &dyn Progress) -> Result<Vec<PathBuf>, Error> {
        let settings = drawing.settings;
        let stills: Vec<StillFormat> = self
            .formats
            .iter()
            .filter_map(|format| if let Format::Still(still) = format { Some(*still) } else { None })
            .collect();
        // Everything is laid out first, so that a picture past a limit is refused before any work.
        let diagram = (!stills.is_empty()).then(|| drawing.diagram()).transpose()?;
        let film = (stills.len() < self.formats.len()).then(|| drawing.film()).transpose()?;
        let numbered = self.frames.map(|pace| drawing.film_of_stills(pace)).transpose()?;

        let mut staging = Staging::beside(stem)?;
        for &format in &self.formats {
            let target = format.path(stem);
            match (format, &diagram, &film) {
                (Format::Still(format), Some(scene), _) => stage_still(&mut staging, settings, scene, format, &target)?,
                (Format::Gif, _, Some(film)) => {
                    staging.stream(&target, |file| gif::write(film, settings.timing, file, progress))?
                }
                (Format::Mp4, _, Some(film)) => {
                    mp4::write(film, settings.timing, &staging.path_for(&target), &target, progress)?
                }
                _ => {}
            }
        }
        if let Some(film) = &numbered {
            let formats = if stills.is_empty() { &[StillFormat::Png] } else { &stills[..] };
            frames::write(settings, film, formats, stem, &mut staging, progress)?;
        }
        staging.commit().map(|()| self.paths(stem))
    }
}

fn stage_still(
    staging: &mut Staging,
    settings: &Settings,
    scene: &Scene,
    format: StillFormat,
    target: &Path,
) -> Result<(), Error> {
    staging.write(target, &settings.still(scene, format).map_err(|error| Error::writing(target, &error))?)
}

pub fn still_paths(stem: &Path) -> Vec<PathBuf> {
    StillFormat::ALL.map(|format| Format::Still(format).path(stem)).to_vec()
}

/// Writes one scene in both still formats, and gives the paths.
pub fn write_stills(settings: &Settings, scene: &Scene, stem: &Path) -> Result<Vec<PathBuf>, Error> {
    let (mut staging, paths) = (Staging::beside(stem)?, still_paths(stem));
    for (format, target) in StillFormat::ALL.into_iter().zip(&paths) {
        stage_still(&mut staging, settings, scene, format, target)?;
    }
    staging.commit().map(|()| paths)
}
