//! The one folder that the editor may read and write.

use std::io;
use std::path::{Component, Path, PathBuf};

use serde::Serialize;

use crate::cli::inputs;
use crate::cli::output::{Saved, delete_scenario, save_scenario};
use crate::digest::digest;
use crate::disk::Disk;
use crate::error::Error;
use crate::files::{Files, decoded, has_extension, is_yaml};
use crate::limits;
use crate::words::{Message, excerpt, msg};

pub struct Folder {
    /// With links followed.
    pub root: PathBuf,
    /// The file named on the command line. It alone may be a `.json`, since most of those are no scenarios.
    pub start: Option<String>,
}

/// A file as the page sees it, with plain line ends. One that is missing has neither.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Revision {
    pub text: Option<String>,
    pub version: Option<String>,
}

pub struct Receipt {
    pub version: String,
    /// What else the save has changed.
    pub notice: Option<Message>,
}

impl Files for Folder {
    fn open(&self, path: &Path) -> io::Result<Box<dyn io::Read>> {
        match path.canonicalize() {
            Ok(real) if real.starts_with(&self.root) && real.is_file() => Disk.open(&real),
            _ => Err(io::ErrorKind::NotFound.into()),
        }
    }
}

fn version(bytes: &[u8]) -> String {
    format!("{:x}", digest(bytes))
}

impl Folder {
    pub fn new(root: &Path, start: Option<String>) -> Result<Self, Error> {
        let root = root.canonicalize().map_err(|error| Error::reading(root, &error))?;
        Ok(Self { root, start })
    }

    pub fn scenarios(&self) -> Vec<String> {
        let found = inputs::scenarios_in(&self.root).into_iter();
        let names = found.filter_map(|path| {
            Some(path.strip_prefix(&self.root).ok()?.to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
        });
        names.filter(|name| self.path(name).is_ok()).collect()
    }

    /// The path of a scenario, which need not exist yet. No link on the way may lead out of the folder.
    pub fn path(&self, name: &str) -> Result<PathBuf, Error> {
        let path = self.root.join(name);
        let is_plain = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let real =
            path.ancestors().find(|part| part.symlink_metadata().is_ok()).and_then(|part| part.canonicalize().ok());
        let is_scenario = is_yaml(&path) || (has_extension(&path, "json") && self.start.as_deref() == Some(name));
        let is_inside = real.is_some_and(|real| real.starts_with(&self.root));
        if is_plain && is_scenario && is_inside {
            Ok(path)
        } else {
            Err(msg!("edit-outside", name = excerpt(name)).into())
        }
    }

    /// None if it is missing.
    fn bytes(&self, name: &str) -> Result<Option<Vec<u8>>, Error> {
        let path = self.path(name)?;
        path.exists().then(|| self.read(&path, limits::FILE_BYTES)).transpose()
    }

    pub fn revision(&self, name: &str) -> Result<Revision, Error> {
        let Some(bytes) = self.bytes(name)? else { return Ok(Revision { text: None, version: None }) };
        let text = decoded(name, &bytes)?.plain_text();
        Ok(Revision { text: Some(text), version: Some(version(&bytes)) })
    }

    /// None if the file is no longer at the version that `text` was made from.
    pub fn save(&self, name: &str, text: &str, base: Option<&str>) -> Result<Option<Receipt>, Error> {
        let old = self.bytes(name)?;
        if old.as_deref().map(version).as_deref() != base {
            return Ok(None);
        }
        let source = decoded(name, old.as_deref().unwrap_or_default())?;
        let new = source.with_lines(text);
        if let Some(old) = old.as_ref().filter(|_| new.text() == source.text()) {
            return Ok(Some(Receipt { version: version(old), notice: None }));
        }
        let bytes = new.bytes_to_save();
        // What could not be opened again is not written.
        decoded(name, bytes)?;
        let saved = save_scenario(&self.path(name)?, old.as_deref(), bytes)?;
        Ok((saved == Saved::OnDisk).then(|| Receipt { version: version(bytes), notice: source.recoding() }))
    }

    /// Byte for byte. False if the name is taken.
    pub fn copy(&self, name: &str, to: &str) -> Result<bool, Error> {
        let from = self.path(name)?;
        let to = self.path(to)?;
        let bytes = self.read(&from, limits::FILE_BYTES)?;
        // Only the start of a file that is too large has been read.
        decoded(name, &bytes)?;
        let is_made = save_scenario(&to, None, &bytes)? == Saved::OnDisk;
        if is_made {
            // Some disks have no modes to set.
            let _ = from.metadata().and_then(|old| std::fs::set_permissions(&to, old.permissions()));
        }
        Ok(is_made)
    }

    /// False if the file is no longer at this version.
    pub fn delete(&self, name: &str, base: &str) -> Result<bool, Error> {
        let Some(old) = self.bytes(name)?.filter(|bytes| version(bytes) == base) else { return Ok(false) };
        Ok(delete_scenario(&self.path(name)?, &old)? == Saved::OnDisk)
    }
}
