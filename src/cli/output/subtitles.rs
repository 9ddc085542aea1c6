//! Puts a film's subtitles beside it, without losing any that the author has corrected.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::staging::Staging;
use crate::error::Error;
use crate::words::{Message, msg};

/// We write them just after the film, and some disks count time in steps of two seconds.
const SAME_RUN: Duration = Duration::from_secs(2);

/// The format has no place for a signature, so those are ours that are as old as a film of their name.
fn are_ours(path: &Path) -> bool {
    let written = |extension| fs::metadata(path.with_extension(extension)).and_then(|found| found.modified()).ok();
    let is_as_old = |(film, own)| Ord::max(film, own) <= Ord::min(film, own) + SAME_RUN;
    ["mp4", "gif"].into_iter().filter_map(|film| written(film).zip(written("srt"))).any(is_as_old)
}

/// Without `text`, ours are removed and the author's stay. Says where the author's have gone, if they had to.
pub fn stage(staging: &mut Staging, path: &Path, text: Option<&str>) -> Result<Option<Message>, Error> {
    let is_ours = are_ours(path);
    let Some(text) = text else {
        is_ours.then(|| staging.remove(path.to_owned()));
        return Ok(None);
    };
    let theirs = fs::read(path).ok().filter(|old| !is_ours && old != text.as_bytes());
    let copy = (1..).map(|number| path.with_extension(format!("old{number}.srt"))).find(|copy| !copy.exists());
    let kept = copy.zip(theirs).map(|(copy, old)| {
        let said = msg!("film-subtitles-kept", path = path.display().to_string(), copy = copy.display().to_string());
        staging.write(&copy, &old).map(|()| said)
    });
    staging.write(path, text.as_bytes()).and(kept.transpose())
}
