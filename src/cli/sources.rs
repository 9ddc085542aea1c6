//! Reads the disk for a command, and remembers what was read, so that no output replaces it.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::disk::Disk;
use crate::files::Files;
use crate::words::{Message, msg};

/// With links followed.
fn inputs() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn note_input(path: &Path) {
    inputs().extend(path.canonicalize());
}

pub fn refuse_if_input(output: &Path) -> Result<(), Message> {
    match output.canonicalize().is_ok_and(|real| inputs().contains(&real)) {
        true => Err(msg!("output-is-input", path = output.display().to_string())),
        false => Ok(()),
    }
}

#[derive(Default)]
pub struct Sources {
    asked: Mutex<Vec<PathBuf>>,
}

impl Sources {
    /// Every file asked for, even in vain.
    pub fn asked(self) -> Vec<PathBuf> {
        self.asked.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Files for Sources {
    fn open(&self, path: &Path) -> io::Result<Box<dyn io::Read>> {
        note_input(path);
        self.asked.lock().unwrap_or_else(PoisonError::into_inner).push(path.to_owned());
        Disk.open(path)
    }
}
