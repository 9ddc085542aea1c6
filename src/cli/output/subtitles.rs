//! Puts a film's subtitles beside it, without losing any that the author has corrected.

use std::fs;
use std::path::{Path, PathBuf};

use super::record::Record;
use super::staging::{Staging, folder_of};
use crate::error::Error;
use crate::words::{Message, msg};

/// `files` lie in one folder. Where one has no text, ours is removed and the author's stays. Says where the author's have gone, if they had to.
pub fn stage(staging: &mut Staging, files: &[(PathBuf, Option<String>)]) -> Result<Vec<Message>, Error> {
    let Some((first, _)) = files.first() else { return Ok(Vec::new()) };
    let (mut record, mut is_changed, mut kept) = (Record::in_folder(folder_of(first)), false, Vec::new());
    for (path, text) in files {
        let old = path.is_file().then(|| fs::read(path)).transpose().map_err(|error| Error::reading(path, &error))?;
        let is_ours = old.as_ref().is_some_and(|old| record.remove(path, old));
        is_changed |= is_ours || text.is_some();
        let Some(text) = text else {
            if is_ours {
                staging.remove(path.clone());
            }
            continue;
        };
        if let Some(theirs) = old.filter(|old| !is_ours && old != text.as_bytes()) {
            let copy = free_copy_of(path);
            staging.write(&copy, &theirs)?;
            kept.push(msg!(
                "film-subtitles-kept",
                path = path.display().to_string(),
                copy = copy.display().to_string()
            ));
        }
        staging.write(path, text.as_bytes())?;
        record.add(path, text.as_bytes());
    }
    if is_changed {
        record.stage(staging)?;
    }
    Ok(kept)
}

fn free_copy_of(path: &Path) -> PathBuf {
    let kind = path.extension().unwrap_or_default().display();
    (1..)
        .map(|number| path.with_extension(format!("old{number}.{kind}")))
        .find(|copy| !copy.exists())
        .unwrap_or_default()
}
