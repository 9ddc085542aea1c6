//! A Typst source and its figures, which the user is invited to adjust. Only what is still as we wrote it is replaced.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::record::Record;
use super::staging::Staging;
use crate::error::Error;
use crate::words::msg;

/// The record lies in `folder`, that of the figures.
pub fn stage(staging: &mut Staging, files: &[(PathBuf, &[u8])], folder: &Path) -> Result<(), Error> {
    let mut ours = Record::in_folder(folder);
    let mut theirs = Vec::new();
    for (path, bytes) in files {
        // A pipe or a folder in the way is refused later, and must not be read.
        match path.is_file().then(|| fs::read(path)) {
            Some(Ok(found)) if !ours.remove(path, &found) && found != *bytes => {
                theirs.push(path.display().to_string());
            }
            Some(Err(error)) if error.kind() != ErrorKind::NotFound => return Err(Error::reading(path, &error)),
            _ => staging.write(path, bytes)?,
        }
        ours.add(path, bytes);
    }
    if !theirs.is_empty() {
        return Err(msg!("book-adjusted", paths = theirs).into());
    }
    // What the book no longer has may have been taken out for a reason, and must not go to the printer with the folder.
    let wanted = BTreeSet::from_iter(files.iter().map(|(path, _)| path));
    let others = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    for path in others.filter(|path| !wanted.contains(path) && path.is_file()) {
        if fs::read(&path).is_ok_and(|found| ours.remove(&path, &found)) {
            staging.remove(path);
        }
    }
    ours.stage(staging)
}
