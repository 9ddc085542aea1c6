//! The one folder that the editor may read and write.

use std::hash::BuildHasher;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxBuildHasher;
use serde::Serialize;

use crate::cli::inputs;
use crate::cli::output::Staging;
use crate::disk::Disk;
use crate::error::Error;
use crate::files::{Files, is_yaml};
use crate::limits;
use crate::scenario::{Source, yaml};
use crate::words::{excerpt, msg};

pub struct Folder {
    /// With links followed.
    pub root: PathBuf,
    saving: Mutex<()>,
}

/// A file as the page sees it, with plain line ends. One that is missing has neither.
#[derive(Serialize)]
pub struct Revision {
    pub text: Option<String>,
    pub version: Option<String>,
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
    format!("{:x}-{:x}", bytes.len(), FxBuildHasher.hash_one(bytes))
}

impl Folder {
    pub fn new(root: &Path) -> Result<Self, Error> {
        let root = root.canonicalize().map_err(|error| Error::reading(root, &error))?;
        Ok(Self { root, saving: Mutex::new(()) })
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
        match is_plain && is_yaml(&path) && real.is_some_and(|real| real.starts_with(&self.root)) {
            true => Ok(path),
            false => Err(msg!("edit-outside", name = excerpt(name)).into()),
        }
    }

    fn load(&self, name: &str) -> Result<Option<(Source, String)>, Error> {
        let path = self.path(name)?;
        let Some(bytes) = path.exists().then(|| self.read(&path, limits::FILE_BYTES)).transpose()? else {
            return Ok(None);
        };
        let source = yaml::decode(&bytes).map_err(|problem| Error::at(name, &Source::default(), problem))?;
        Ok(Some((source, version(&bytes))))
    }

    pub fn revision(&self, name: &str) -> Result<Revision, Error> {
        let plain = |(source, version): (Source, String)| (source.lines().collect::<Vec<&str>>().join("\n"), version);
        let (text, version) = self.load(name)?.map(plain).unzip();
        Ok(Revision { text, version })
    }

    /// Gives the new version; or none, if the file is no longer at the version that `text` was made from.
    pub fn save(&self, name: &str, text: &str, base: Option<&str>) -> Result<Option<String>, Error> {
        let _alone = self.saving.lock().unwrap_or_else(PoisonError::into_inner);
        let (path, found) = (self.path(name)?, self.load(name)?);
        if found.as_ref().map(|(_, version)| version.as_str()) != base {
            return Ok(None);
        }
        let bytes = found.as_ref().map_or_else(|| text.into(), |(source, _)| rewritten(source, text));
        // What could not be opened again is not written.
        yaml::decode(&bytes).map_err(|problem| Error::at(name, &Source::default(), problem))?;
        if path.metadata().is_ok_and(|about| about.permissions().readonly()) {
            return Err(Error::writing(&path, &io::ErrorKind::PermissionDenied.into()));
        }
        if base != Some(&version(&bytes)) {
            let mut staging = Staging::beside(&path)?;
            staging.write(&path, &bytes)?;
            if found.is_some() { staging.commit() } else { staging.commit_new() }?;
        }
        Ok(Some(version(&bytes)))
    }
}

/// The lines before and after the change keep their bytes. An encoding that lacks a new letter gives way to UTF-8.
fn rewritten(source: &Source, text: &str) -> Vec<u8> {
    let (old, new): (Vec<&str>, Vec<&str>) = (source.lines().collect(), text.split('\n').collect());
    // One line always counts as changed, so that both stretches have a first and a last.
    let most = old.len().min(new.len()) - 1;
    let head = old.iter().zip(&new).take(most).take_while(|(old, new)| old == new).count();
    let tail = old.iter().rev().zip(new.iter().rev()).take(most - head).take_while(|(old, new)| old == new).count();
    let bytes = source.bytes_with(source.stretch(head..old.len() - tail), &new[head..new.len() - tail].join("\n"));
    if yaml::decode(&bytes).is_ok_and(|saved| saved.lines().eq(new)) { bytes } else { text.into() }
}
