//! Files are made in a hidden folder and moved into place only when all of them are whole.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use tempfile::TempPath;

use crate::Error;
use crate::words::msg;

/// The hidden folders now in use. Whoever holds the lock cannot be interrupted.
static FOLDERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn folders() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Ends the process, leaving nothing half-made behind.
pub fn abandon_all(exit_code: i32) -> ! {
    let folders = folders();
    for folder in folders.iter() {
        let _ = fs::remove_dir_all(folder);
    }
    std::process::exit(exit_code)
}

pub struct Staging {
    folder: PathBuf,
    /// Each is staged under its place in this list.
    targets: Vec<PathBuf>,
    stale: Vec<PathBuf>,
}

impl Staging {
    /// For files in the folder of `target` or below it.
    pub fn beside(target: &Path) -> Result<Self, Error> {
        let parent = target.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let mut folders = folders();
        let made =
            fs::create_dir_all(parent).and_then(|()| tempfile::Builder::new().prefix(".batog-").tempdir_in(parent));
        let folder = made.map_err(|error| Error::writing(parent, &error))?.keep();
        folders.insert(folder.clone());
        Ok(Self { folder, targets: Vec::new(), stale: Vec::new() })
    }

    fn staged(&self, index: usize) -> PathBuf {
        self.folder.join(index.to_string())
    }

    /// Where to make the file that will become `target`.
    pub fn path_for(&mut self, target: &Path) -> PathBuf {
        self.targets.push(target.to_owned());
        self.staged(self.targets.len() - 1)
    }

    pub fn stream(
        &mut self,
        target: &Path,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<(), Error> {
        let created = {
            let _uninterrupted = folders();
            File::create(self.path_for(target))
        };
        let written = created.map(BufWriter::new).and_then(|mut file| write(&mut file).and_then(|()| file.flush()));
        written.map_err(|error| Error::writing(target, &error))
    }

    pub fn write(&mut self, target: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.stream(target, |file| file.write_all(bytes))
    }

    /// Has a file deleted once the new ones are in place.
    pub fn remove(&mut self, path: PathBuf) {
        self.stale.push(path);
    }

    /// Puts the files in place, unless something has their name.
    pub fn commit_new(self) -> Result<(), Error> {
        let _uninterrupted = folders();
        for (index, target) in self.targets.iter().enumerate() {
            let moved =
                TempPath::try_from_path(self.staged(index)).and_then(|file| Ok(file.persist_noclobber(target)?));
            moved.map_err(|error| match error.kind() {
                io::ErrorKind::AlreadyExists => msg!("file-exists", path = target.display().to_string()).into(),
                _ => Error::writing(target, &error),
            })?;
        }
        Ok(())
    }

    pub fn commit(self) -> Result<(), Error> {
        let _uninterrupted = folders();
        // Whatever can be foreseen to fail does so before the first file is replaced.
        for target in &self.targets {
            let ready = match fs::metadata(target) {
                Ok(found) if found.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
                Ok(found) if !found.is_file() => Err(io::ErrorKind::Unsupported.into()),
                Ok(_) => Ok(()),
                Err(_) => target.parent().map_or(Ok(()), fs::create_dir_all),
            };
            ready.map_err(|error| Error::writing(target, &error))?;
        }
        for (index, target) in self.targets.iter().enumerate() {
            fs::rename(self.staged(index), target).map_err(|error| Error::writing(target, &error))?;
        }
        self.stale.iter().try_for_each(|path| fs::remove_file(path).map_err(|error| Error::writing(path, &error)))
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        let mut folders = folders();
        let _ = fs::remove_dir_all(&self.folder);
        folders.remove(&self.folder);
    }
}
