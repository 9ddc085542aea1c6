//! The one way in which the core asks for a file, and what a file's name says of it.

use std::io::{self, Read};
use std::path::Path;

use crate::error::Error;
use crate::scenario::{Source, yaml};

pub trait Files: Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    fn read(&self, path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
        read_up_to(self.open(path), limit).map_err(|error| Error::reading(path, &error))
    }
}

/// Stops just past `limit` bytes, so that a huge file is refused at once.
pub fn read_up_to(opened: io::Result<impl Read>, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    opened?.take(limit as u64 + 1).read_to_end(&mut bytes).map(|_| bytes)
}

/// A file's text. `name` is for the error.
pub fn decoded(name: &str, bytes: &[u8]) -> Result<Source, Error> {
    yaml::decode(bytes).map_err(|problem| Error::at(name, &Source::default(), problem))
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub fn is_yaml(path: &Path) -> bool {
    has_extension(path, "yaml") || has_extension(path, "yml")
}
