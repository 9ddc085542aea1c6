//! `batog book`, where it makes a film.

use std::path::Path;

use crate::book::Edition;
use crate::book::film::{Film, Medium};
use crate::cli::console::Printout;
use crate::cli::output::soundtrack::Recordings;
use crate::cli::output::{Staging, ffmpeg, mp4, subtitles};
use crate::cli::progress::Bar;
use crate::cli::proofreading::remarks;
use crate::error::Error;
use crate::export::gif;
use crate::export::video::Video;
use crate::report::diagnostic::Kind;
use crate::scenario::notation::length::Length;
use crate::words::msg;

/// Writes it and its subtitles together, or neither.
pub fn write(
    edition: &Edition,
    medium: Medium,
    text: Option<Length>,
    target: &Path,
    answer: &mut Printout,
) -> Result<(), Error> {
    let (mut staging, bar) = (Staging::beside(target)?, Bar::new());
    let recordings = Recordings::decode(edition.manuscript, &staging, target)?;
    let film = Film::new(edition, medium, text, &recordings.lengths)?;
    if medium == Medium::Gif {
        staging.stream(target, |file| gif::write(&film, file, &bar))?;
    } else {
        let video = Video::new(&film, edition.options.rate)?;
        let more =
            recordings.for_ffmpeg(&film, edition.printed_title()).map_err(|error| Error::writing(target, &error))?;
        let file = staging.path_for(target);
        let complaint = ffmpeg::write(&video, &more, &file, target, &bar)?;
        // A player would write the track over the same words.
        if film.has_words_in_picture() && film.subrip().is_some() {
            mp4::switch_off_subtitles(&file).map_err(|error| Error::writing(target, &error))?;
        }
        answer.warn(video.warning().into_iter().chain(complaint), edition.lang);
    }
    let files =
        [("srt", film.subrip()), ("vtt", film.web_vtt())].map(|(kind, text)| (target.with_extension(kind), text));
    let kept = subtitles::stage(&mut staging, &files)?;
    drop(recordings);
    staging.commit()?;
    answer.complaints += &remarks(edition, Kind::Note, film.notes.iter());
    answer.complaints += &remarks(edition, Kind::Warning, film.warnings.iter());
    answer.warn(
        film.omissions().chain(kept).chain(edition.options.is_transparent.then(|| msg!("opaque-animation"))),
        edition.lang,
    );
    answer.wrote(target);
    files.iter().filter(|(_, text)| text.is_some()).for_each(|(path, _)| answer.wrote(path));
    Ok(())
}
