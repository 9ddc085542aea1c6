//! Puts a film's subtitles beside it, without losing any that the author has corrected.

use std::fs;
use std::path::Path;

use super::record::Record;
use super::staging::{Staging, folder_of};
use crate::error::Error;
use crate::words::{Message, msg};

/// Without `text`, ours are removed and the author's stay. Says where the author's have gone, if they had to.
pub fn stage(staging: &mut Staging, path: &Path, text: Option<&str>) -> Result<Option<Message>, Error> {
    let mut record = Record::in_folder(folder_of(path));
    let old = path.is_file().then(|| fs::read(path)).transpose().map_err(|error| Error::reading(path, &error))?;
    let is_ours = old.as_ref().is_some_and(|old| record.remove(path, old));
    let Some(text) = text else {
        if is_ours {
            staging.remove(path.to_owned());
            record.stage(staging)?;
        }
        return Ok(None);
    };
    let theirs = old.filter(|old| !is_ours && old != text.as_bytes());
    let copy = (1..).map(|number| path.with_extension(format!("old{number}.srt"))).find(|copy| !copy.exists());
    let kept = copy.zip(theirs).map(|(copy, old)| {
        let said = msg!("film-subtitles-kept", path = path.display().to_string(), copy = copy.display().to_string());
        staging.write(&copy, &old).map(|()| said)
    });
    staging.write(path, text.as_bytes())?;
    record.add(path, text.as_bytes());
    record.stage(staging).and(kept.transpose())
}
