//! Which files of a folder are still as we wrote them. It goes by their bytes, so it outlasts a copy of the folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::staging::Staging;
use crate::error::Error;

pub struct Record {
    file: PathBuf,
    /// One for each file that we wrote.
    lines: BTreeSet<String>,
}

fn line_for(path: &Path, bytes: &[u8]) -> String {
    let mut sum = flate2::Crc::new();
    sum.update(bytes);
    format!("{:08x} {} {}", sum.sum(), bytes.len(), path.file_name().unwrap_or_default().display())
}

impl Record {
    pub fn in_folder(folder: &Path) -> Self {
        let file = folder.join(".made-by-batog");
        Self { lines: fs::read_to_string(&file).unwrap_or_default().lines().map(str::to_owned).collect(), file }
    }

    /// Says whether we wrote these bytes under this name.
    pub fn remove(&mut self, path: &Path, bytes: &[u8]) -> bool {
        self.lines.remove(&line_for(path, bytes))
    }

    pub fn add(&mut self, path: &Path, bytes: &[u8]) {
        self.lines.insert(line_for(path, bytes));
    }

    pub fn stage(self, staging: &mut Staging) -> Result<(), Error> {
        staging.write(&self.file, self.lines.into_iter().map(|line| line + "\n").collect::<String>().as_bytes())
    }
}
