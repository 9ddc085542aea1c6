//! All the files of one scenario, written together or not at all.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::staging::Staging;
use super::{ffmpeg, frames, ownership};
use crate::error::Error;
use crate::export::illustrator::Illustrator;
use crate::export::still::StillFormat;
use crate::export::video::Video;
use crate::export::{gif, warnings};
use crate::picture::animate::animation::Animation;
use crate::picture::animate::footage::Footage;
use crate::picture::animate::timing::Pace;
use crate::picture::scene::model::Scene;
use crate::progress::Progress;
use crate::words::{Message, msg};

/// Pictures of more pixels than this are drawn one at a time, however many cores there are.
const LARGE_PICTURE: i64 = 8_000_000;
static TURN_OF_LARGE: Mutex<()> = Mutex::new(());

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Still(StillFormat),
    Gif,
    Mp4,
}

impl Format {
    pub const ALL: [Format; 5] = [
        Self::Still(StillFormat::Svg),
        Self::Still(StillFormat::Png),
        Self::Still(StillFormat::Pdf),
        Self::Gif,
        Self::Mp4,
    ];
    pub const NAMES: [&str; 5] = ["svg", "png", "pdf", "gif", "mp4"];
    pub const USUAL: [Format; 3] = [Self::ALL[0], Self::ALL[1], Self::Gif];

    /// `stem` with this format's extension added; a dot in the name stays.
    fn path(self, stem: &Path) -> PathBuf {
        stem.with_added_extension(Self::NAMES[Self::ALL.iter().position(|&format| format == self).unwrap_or(0)])
    }
}

pub struct Outputs {
    pub formats: Vec<Format>,
    pub frames: Option<Pace>,
}

impl Outputs {
    pub fn has_still(&self) -> bool {
        self.formats.iter().any(|format| matches!(format, Format::Still(_)))
    }

    pub fn has_animation(&self) -> bool {
        self.frames.is_some() || self.formats.iter().any(|format| !matches!(format, Format::Still(_)))
    }

    pub fn paths(&self, stem: &Path) -> Vec<PathBuf> {
        self.formats.iter().map(|format| format.path(stem)).chain(self.frames.map(|_| stem.join(""))).collect()
    }

    /// Gives warnings.
    pub fn write(
        &self,
        illustrator: &Illustrator,
        stem: &Path,
        progress: &dyn Progress,
    ) -> Result<Vec<Message>, Error> {
        let stills: Vec<StillFormat> = self
            .formats
            .iter()
            .filter_map(|format| if let Format::Still(still) = format { Some(*still) } else { None })
            .collect();
        // Everything is laid out first, so that a picture past a limit is refused before any work.
        let diagram = (!stills.is_empty()).then(|| illustrator.diagram()).transpose()?;
        let gif = self.formats.contains(&Format::Gif).then(|| illustrator.gif()).transpose()?;
        let film = self.formats.contains(&Format::Mp4).then(|| illustrator.video()).transpose()?;
        let numbered = self.frames.map(|pace| illustrator.numbered_stills(pace)).transpose()?;

        let video = film.as_ref().map(|film| Video::new(film, illustrator.options.rate)).transpose()?;
        let films = gif.iter().chain(&film).chain(&numbered).map(Animation::size);
        let mut sizes = films.chain(diagram.iter().map(|scene| (scene.width, scene.height)));
        let is_large = sizes.any(|(width, height)| i64::from(width) * i64::from(height) > LARGE_PICTURE);
        let _turn = is_large.then(|| TURN_OF_LARGE.lock().unwrap_or_else(PoisonError::into_inner));
        let mut staging = Staging::beside(stem)?;
        let mut complaint = None;
        for &format in &self.formats {
            let target = format.path(stem);
            match (format, &diagram, &gif, &video) {
                (Format::Still(format), Some(scene), ..) => stage_still(&mut staging, scene, format, &target)?,
                (Format::Gif, _, Some(animation), _) => {
                    ownership::refuse_if_not_ours(&target)?;
                    staging.stream(&target, |file| gif::write(animation, file, progress))?
                }
                (Format::Mp4, .., Some(video)) => {
                    complaint = ffmpeg::write(video, &[], &staging.path_for(&target), &target, progress)?
                }
                _ => {}
            }
        }
        if let Some(animation) = &numbered {
            let formats = if stills.is_empty() { &[StillFormat::Png] } else { &stills[..] };
            frames::write(animation, formats, stem, &mut staging, progress)?;
        }
        let opaque =
            (illustrator.look.is_transparent && (gif.is_some() || film.is_some())).then(|| msg!("opaque-animation"));
        let small_text = diagram.and_then(|scene| warnings::small_text(illustrator.replay.scenario, &scene));
        staging.commit()?;
        Ok([small_text, opaque, video.and_then(|video| video.warning()), complaint].into_iter().flatten().collect())
    }
}

fn stage_still(staging: &mut Staging, scene: &Scene, format: StillFormat, target: &Path) -> Result<(), Error> {
    ownership::refuse_if_not_ours(target)?;
    staging.write(target, &format.encode(scene).map_err(|error| Error::writing(target, &error))?)
}

const ANSWER_FORMATS: [StillFormat; 2] = [StillFormat::Svg, StillFormat::Png];

/// For an answer with several pictures, so that it is refused before the first is written.
pub fn refuse_foreign_stills(stem: &Path) -> Result<(), Error> {
    ANSWER_FORMATS.into_iter().try_for_each(|format| ownership::refuse_if_not_ours(&Format::Still(format).path(stem)))
}

/// Writes one scene as SVG and PNG, and gives the paths.
pub fn write_stills(scene: &Scene, stem: &Path) -> Result<[PathBuf; 2], Error> {
    let (mut staging, paths) = (Staging::beside(stem)?, ANSWER_FORMATS.map(|format| Format::Still(format).path(stem)));
    for (format, target) in ANSWER_FORMATS.into_iter().zip(&paths) {
        stage_still(&mut staging, scene, format, target)?;
    }
    staging.commit().map(|()| paths)
}
