//! A Typst source and its figures, which the user is invited to adjust. Only what is still as we wrote it is replaced.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::staging::Staging;
use crate::error::Error;
use crate::words::msg;

/// In the figures' folder: a line for each file that we wrote.
const RECORD: &str = ".made-by-batog";

fn line_for(path: &Path, bytes: &[u8]) -> String {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    format!("{:08x} {} {}", sum.sum(), bytes.len(), path.file_name().unwrap_or_default().display())
}

pub fn stage(staging: &mut Staging, files: &[(PathBuf, &[u8])], folder: &Path) -> Result<(), Error> {
    let record = fs::read_to_string(folder.join(RECORD)).unwrap_or_default();
    let mut ours: BTreeSet<String> = record.lines().map(str::to_owned).collect();
    let mut theirs = Vec::new();
    for (path, bytes) in files {
        // A pipe or a folder in the way is refused later, and must not be read.
        match path.is_file().then(|| fs::read(path)) {
            Some(Ok(found)) if !ours.remove(&line_for(path, &found)) && found != *bytes => {
                theirs.push(path.display().to_string());
            }
            Some(Err(error)) if error.kind() != ErrorKind::NotFound => return Err(Error::reading(path, &error)),
            _ => staging.write(path, bytes)?,
        }
        ours.insert(line_for(path, bytes));
    }
    if !theirs.is_empty() {
        return Err(msg!("book-adjusted", paths = theirs).into());
    }
    staging.write(&folder.join(RECORD), ours.into_iter().map(|line| line + "\n").collect::<String>().as_bytes())
}
