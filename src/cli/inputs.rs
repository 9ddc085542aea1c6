//! From the paths on a command line to scenario files.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::sources::{self, Sources};
use crate::error::Error;
use crate::files::{Files, has_extension, is_yaml, read_up_to};
use crate::limits;
use crate::words::msg;

pub struct Input {
    pub path: PathBuf,
    /// What its pictures are called under the output folder: its subfolders and its name, less `.yaml`.
    pub stem: PathBuf,
    /// Why it cannot be read, if that is known already.
    fault: Option<Error>,
}

/// `-` stands for standard input or output.
pub fn is_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

impl Input {
    pub fn file(path: &Path) -> Self {
        let stem = if is_stream(path) { "stdin".as_ref() } else { path.file_stem().unwrap_or_default() };
        sources::note_input(if is_stream(path) { "/dev/stdin".as_ref() } else { path });
        Self { path: path.to_owned(), stem: stem.into(), fault: None }
    }

    pub fn name(&self) -> String {
        self.path.display().to_string()
    }

    /// A pipe can be read only once.
    pub fn is_regular_file(&self) -> bool {
        !is_stream(&self.path) && self.path.is_file()
    }

    pub fn bytes(&self) -> Result<Vec<u8>, Error> {
        self.bytes_up_to(limits::FILE_BYTES)
    }

    /// Stops just past `limit`.
    pub fn bytes_up_to(&self, limit: usize) -> Result<Vec<u8>, Error> {
        match &self.fault {
            Some(error) => Err(error.clone()),
            None if is_stream(&self.path) => {
                read_up_to(Ok(io::stdin()), limit).map_err(|error| Error::reading(&self.path, &error))
            }
            None => Sources::default().read(&self.path, limit),
        }
    }

    /// `folder/STEM` with `ending` added; a dot in the name stays.
    pub fn output(&self, folder: &Path, ending: &str) -> PathBuf {
        let mut path = folder.join(&self.stem).into_os_string();
        path.push(ending);
        path.into()
    }
}

/// Folders give their scenarios in the order of their names, 2 before 10.
pub fn collect(paths: &[PathBuf]) -> Vec<Input> {
    paths
        .iter()
        .flat_map(|path| if !is_stream(path) && path.is_dir() { in_folder(path) } else { vec![Input::file(path)] })
        .collect()
}

/// They are not noted as inputs, so they may be written.
pub fn scenarios_in(folder: &Path) -> Vec<PathBuf> {
    walk(folder, false).flatten().map(DirEntry::into_path).filter(|path| path.is_file() && is_scenario(path)).collect()
}

fn walk(folder: &Path, follows_links: bool) -> impl Iterator<Item = walkdir::Result<DirEntry>> {
    WalkDir::new(folder)
        .follow_links(follows_links)
        .sort_by(|a, b| alphanumeric_sort::compare_os_str(a.file_name(), b.file_name()))
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b"."))
}

fn in_folder(folder: &Path) -> Vec<Input> {
    let input = |found: walkdir::Result<DirEntry>| match found {
        Ok(entry) => (entry.file_type().is_file() && is_scenario(entry.path())).then(|| {
            let stem = entry.path().strip_prefix(folder).unwrap_or(entry.path()).with_extension("");
            Input { stem, ..Input::file(entry.path()) }
        }),
        // A link back to a folder above has nothing new, and a broken link to something else is not our concern.
        Err(error) => {
            let path = error.path().filter(|path| is_scenario(path) || !path.is_symlink())?;
            Some(Input { fault: Some(Error::reading(path, error.io_error()?)), ..Input::file(path) })
        }
    };
    let found: Vec<Input> = walk(folder, true).filter_map(input).collect();
    if found.is_empty() {
        return vec![Input {
            fault: Some(msg!("empty-folder", path = folder.display().to_string()).into()),
            ..Input::file(folder)
        }];
    }
    found
}

/// A theme lies beside the scenarios that use it, and is told from them by its name, `NAME.theme.yaml`.
fn is_scenario(path: &Path) -> bool {
    is_yaml(path) && !has_extension(&path.with_extension(""), "theme")
}

/// Refuses inputs that would write one name, or write over an input.
pub fn check_outputs(inputs: &[Input], outputs: impl Fn(&Input) -> Vec<PathBuf>) -> Result<(), Error> {
    let mut writers = rustc_hash::FxHashMap::default();
    for input in inputs.iter().filter(|input| input.fault.is_none()) {
        for output in outputs(input) {
            let path = output.display().to_string();
            sources::refuse_if_input(&output)?;
            let key = if cfg!(any(windows, target_os = "macos")) { path.to_lowercase() } else { path.clone() };
            if let Some(first) = writers.insert(key, input) {
                return Err(msg!("same-output", first = first.name(), second = input.name(), path = path).into());
            }
        }
    }
    Ok(())
}
