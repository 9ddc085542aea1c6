//! Files are made in a hidden folder and moved into place only when all of them are whole.

use std::collections::btree_map::{BTreeMap, Entry};
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::{TempDir, TempPath};

use super::hidden::{self, HiddenFolder};
use crate::cli::sources;
use crate::error::Error;
use crate::words::msg;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub struct Staging {
    folder: HiddenFolder,
    /// Each is staged under its place in this list.
    targets: Vec<PathBuf>,
    stale: Vec<PathBuf>,
}

impl Staging {
    /// For files in the folder of `target` or below it.
    pub fn beside(target: &Path) -> Result<Self, Error> {
        let parent = folder_of(target);
        let folder = fs::create_dir_all(parent).and_then(|()| HiddenFolder::new(parent));
        Ok(Self {
            folder: folder.map_err(|error| Error::writing(parent, &error))?,
            targets: Vec::new(),
            stale: Vec::new(),
        })
    }

    /// Where to make the file that will become `target`.
    pub fn path_for(&mut self, target: &Path) -> PathBuf {
        self.targets.push(target.to_owned());
        self.folder.file(self.targets.len() - 1)
    }

    /// A folder for another program to work in.
    pub fn desk(&self) -> io::Result<TempDir> {
        hidden::uninterrupted(|| TempDir::with_prefix_in(hidden::WORK_PREFIX, folder_of(&self.folder.file(0))))
    }

    pub fn stream(
        &mut self,
        target: &Path,
        write: impl FnOnce(&mut BufWriter<File>) -> io::Result<()>,
    ) -> Result<(), Error> {
        let created = hidden::uninterrupted(|| File::create(self.path_for(target)));
        let written = created.map(BufWriter::new).and_then(|mut file| write(&mut file).and_then(|()| file.flush()));
        written.map_err(|error| Error::writing(target, &error))
    }

    pub fn write(&mut self, target: &Path, bytes: &[u8]) -> Result<(), Error> {
        self.stream(target, |file| file.write_all(bytes))
    }

    /// Has a file deleted once the new ones are in place.
    pub fn remove(&mut self, path: PathBuf) {
        self.stale.extend(sources::refuse_if_input(&path).ok().map(|()| path));
    }

    /// Puts the files in place, unless something has their name.
    pub fn commit_new(self) -> Result<(), Error> {
        self.targets.iter().enumerate().try_for_each(|(index, target)| {
            hidden::uninterrupted(|| place_new(&self.folder.file(index), target)).map_err(|error| match error.kind() {
                io::ErrorKind::AlreadyExists => msg!("file-exists", path = target.display().to_string()).into(),
                _ => Error::writing(target, &error),
            })
        })
    }

    pub fn commit(self) -> Result<(), Error> {
        // Whatever can be foreseen to fail does so before the first file is replaced.
        let (mut nearer, mut moves) = (BTreeMap::new(), Vec::new());
        for (index, target) in self.targets.iter().enumerate() {
            sources::refuse_if_input(target)?;
            moves.push(self.bring_near(index, target, &mut nearer).map_err(|error| Error::writing(target, &error))?);
        }
        hidden::uninterrupted(|| {
            for (staged, real) in &moves {
                fs::rename(staged, real).map_err(|error| Error::replacing(real, &error))?;
            }
            self.stale.iter().try_for_each(|path| fs::remove_file(path).map_err(|error| Error::writing(path, &error)))
        })
    }

    /// Gives a staged file and the file that it is to replace, one rename apart even if a link leads to another disk.
    fn bring_near(
        &self,
        index: usize,
        target: &Path,
        nearer: &mut BTreeMap<PathBuf, HiddenFolder>,
    ) -> io::Result<(PathBuf, PathBuf)> {
        let mode = match fs::metadata(target) {
            Ok(found) if found.is_dir() => return Err(io::ErrorKind::IsADirectory.into()),
            Ok(found) if !found.is_file() => return Err(io::ErrorKind::Unsupported.into()),
            Ok(found) => Some(found.permissions()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(error),
        };
        let real = links_followed(target);
        let mut staged = self.folder.file(index);
        if folder_of(&real) != self.folder.parent() {
            let folder = match nearer.entry(folder_of(&real).to_owned()) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let made = fs::create_dir_all(new.key()).and_then(|()| HiddenFolder::new(new.key()))?;
                    new.insert(made)
                }
            };
            let near = folder.file(index);
            hidden::uninterrupted(|| fs::rename(&staged, &near).or_else(|_| fs::copy(&staged, &near).map(drop)))?;
            staged = near;
        }
        // Some disks have no modes to set.
        let _ = mode.map(|mode| fs::set_permissions(&staged, mode));
        Ok((staged, real))
    }
}

/// Moves a file to a name that nothing has, or fails with `AlreadyExists`.
pub fn place_new(staged: &Path, target: &Path) -> io::Result<()> {
    let Err(refusal) = TempPath::try_from_path(staged)?.persist_noclobber(target) else { return Ok(()) };
    // FAT and some network disks cannot do it in one step. There an empty file takes the name first.
    drop(File::create_new(target)?);
    fs::rename(&refusal.path, target).inspect_err(|_| _ = fs::remove_file(target))
}

/// The file that a write to `path` reaches, which need not exist.
pub fn links_followed(path: &Path) -> PathBuf {
    let followed = |link: &PathBuf| Some(folder_of(link).join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), followed).take(MOST_LINKS + 1).last().unwrap_or_default()
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
