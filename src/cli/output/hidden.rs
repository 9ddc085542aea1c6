//! The `.batog-*` folders in which files are made. A run holds a lock in each of its own, so one without is left over.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const PREFIX: &str = ".batog-";
const LOCK: &str = "lock";
/// Begins the name of a folder in which another program works.
pub const WORK_PREFIX: &str = ".tmp";
/// Another run may sweep a folder in the instant before it is locked.
const TRIES: usize = 8;
/// A network disk lets go of a closed file a moment later. The pauses, in milliseconds, before each further try to remove it.
const PAUSES: [u64; 4] = [2, 10, 50, 250];

struct Folders {
    /// Each with its lock.
    in_use: BTreeMap<PathBuf, File>,
    swept: BTreeSet<PathBuf>,
}

static FOLDERS: Mutex<Folders> = Mutex::new(Folders { in_use: BTreeMap::new(), swept: BTreeSet::new() });

fn folders() -> MutexGuard<'static, Folders> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A signal waits until `work` is done.
pub fn uninterrupted<T>(work: impl FnOnce() -> T) -> T {
    let _held = folders();
    work()
}

/// Leaves nothing half-made behind, and lets nothing more be made while `end` ends the process.
pub fn abandon_all(end: impl FnOnce()) {
    let mut folders = folders();
    std::mem::take(&mut folders.in_use).into_iter().for_each(|(folder, lock)| remove(&folder, lock));
    end();
}

/// The lock loses its name while it is held, so that no run takes it. Some disks keep the folder until it is closed as well.
fn remove(folder: &Path, lock: File) {
    let _ = fs::remove_dir_all(folder);
    drop(lock);
    for pause in PAUSES {
        if !folder.exists() {
            return;
        }
        std::thread::sleep(Duration::from_millis(pause));
        let _ = fs::remove_dir_all(folder);
    }
}

pub struct HiddenFolder {
    parent: PathBuf,
    path: PathBuf,
}

impl HiddenFolder {
    pub fn new(parent: &Path) -> io::Result<Self> {
        let mut folders = folders();
        if folders.swept.insert(parent.to_owned()) {
            sweep(parent);
        }
        for _ in 0..TRIES {
            let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(parent)?;
            let lock = match File::create(folder.path().join(LOCK)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => continue,
                created => created?,
            };
            // On a disk without locks, no run can take this one either.
            let _ = lock.lock();
            if folder.path().join(LOCK).exists() {
                let path = folder.keep();
                folders.in_use.insert(path.clone(), lock);
                return Ok(Self { parent: parent.to_owned(), path });
            }
        }
        Err(io::ErrorKind::ResourceBusy.into())
    }

    pub fn parent(&self) -> &Path {
        &self.parent
    }

    pub fn file(&self, number: usize) -> PathBuf {
        self.path.join(number.to_string())
    }
}

impl Drop for HiddenFolder {
    fn drop(&mut self) {
        let mut folders = folders();
        if let Some(lock) = folders.in_use.remove(&self.path) {
            remove(&self.path, lock);
        }
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = fs::DirEntry> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten()
}

/// Removes the folders of runs that were killed. One that holds anything but our files is somebody else's.
pub fn sweep(parent: &Path) {
    // Typst and the editor's exports work in folders of their own within it.
    let is_staged = |entry: fs::DirEntry| match (entry.file_name().to_str(), entry.file_type()) {
        (Some(name), Ok(kind)) if kind.is_file() => name == LOCK || name.parse::<usize>().is_ok(),
        (Some(name), Ok(kind)) if kind.is_dir() && entry.path().with_file_name(LOCK).exists() => {
            name.starts_with(WORK_PREFIX) || name.parse::<usize>().is_ok()
        }
        _ => false,
    };
    for entry in entries(parent).filter(|entry| entry.file_name().as_encoded_bytes().starts_with(PREFIX.as_bytes())) {
        let folder = entry.path();
        if entry.file_type().is_ok_and(|kind| kind.is_dir())
            && entries(&folder).all(is_staged)
            && let Ok(lock) = File::create(folder.join(LOCK))
            && lock.try_lock().is_ok()
        {
            remove(&folder, lock);
        }
    }
}
