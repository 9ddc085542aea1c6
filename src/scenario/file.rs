//! A scenario together with the file that it came from.

use std::path::{Path, PathBuf};

use super::{Problem, Script, read, spelling};
use crate::disk::Disk;
use crate::files::Files;
use crate::rules::ReadingChoices;
use crate::{Error, limits};

/// A position and a script of turns, read and checked but not yet played.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) name: String,
    /// Where a theme file that it names is looked for.
    pub(crate) folder: PathBuf,
    pub(crate) script: Script,
}

impl Scenario {
    /// Reads a scenario's YAML, in any encoding that a file may have.
    pub fn parse(yaml: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::from_bytes(Path::new("-"), yaml.as_ref())
    }

    /// Reads a scenario file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        Self::from_bytes(path, &Disk.read(path, limits::FILE_BYTES)?)
    }

    /// Overrides a reading, as `--rule NAME=VALUE` does.
    pub fn with_reading(self, name: &str, value: &str) -> Result<Self, Error> {
        let (reading, mut choices) = (spelling::reading(name)?, ReadingChoices::default());
        choices.set(reading, spelling::reading_choice(reading, value)?);
        Ok(self.with_readings(choices))
    }

    pub(crate) fn with_readings(mut self, choices: ReadingChoices) -> Self {
        self.script.readings = self.script.readings.overridden_by(choices);
        self
    }

    pub(crate) fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, Error> {
        let name = path.display().to_string();
        let script = read::scenario(bytes).map_err(|refusal| Error::at(&name, &refusal.1, refusal.0))?;
        Ok(Self { name, folder: path.parent().unwrap_or(Path::new("")).to_owned(), script })
    }

    pub(crate) fn error(&self, problem: Problem) -> Error {
        Error::at(&self.name, &self.script.source, problem)
    }
}
