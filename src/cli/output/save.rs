//! The one way in which a scenario is replaced or deleted.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use same_file::Handle;

use super::hidden;
use super::staging::{Staging, folder_of, links_followed, place_new};
use crate::error::Error;
use crate::files::read_up_to;
use crate::limits;

/// The scenario cannot hold the lock itself: a save gives its name to another file, and on Windows a lock keeps readers out.
const LOCK: &str = ".batog-lock";
const LONGEST_WAIT: Duration = Duration::from_secs(10);
const PAUSE: Duration = Duration::from_millis(2);

#[must_use]
#[derive(PartialEq, Eq)]
pub enum Saved {
    OnDisk,
    /// The file is no longer what the new bytes were made from, and was left alone.
    Overtaken,
}

/// Replaces a file that still holds `old`, or makes one that is still missing: whole or not at all, through any link.
pub fn save_scenario(path: &Path, old: Option<&[u8]>, new: &[u8]) -> Result<Saved, Error> {
    let failed = |error: io::Error| Error::writing(path, &error);
    let real = links_followed(path);
    let mut staging = Staging::beside(&real)?;
    let staged = staging.path_for(&real);
    let mut file = hidden::uninterrupted(|| File::create(&staged)).map_err(failed)?;
    file.write_all(new).and_then(|()| sync(&file)).map_err(failed)?;
    drop(file);
    let saved = in_turn(&real, || swap(&staged, &real, old))?.map_err(failed)?;
    // The new name outlasts a power cut only once its folder is on the disk. Not every system can be asked for that.
    let _ = File::open(folder_of(&real)).and_then(|folder| folder.sync_all());
    Ok(saved)
}

/// A disk that cannot be asked to, such as a network share under macOS, still takes the file. One that fails at it does not.
fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

#[cfg(unix)]
fn is_unsupported(error: &io::Error) -> bool {
    use nix::errno::Errno;
    let refusals = [Errno::ENOTSUP, Errno::EOPNOTSUPP, Errno::ENOTTY, Errno::EINVAL, Errno::ENOSYS];
    error.raw_os_error().is_some_and(|code| refusals.contains(&Errno::from_raw(code)))
}

#[cfg(not(unix))]
fn is_unsupported(error: &io::Error) -> bool {
    error.kind() == io::ErrorKind::Unsupported
}

/// Deletes a file that still holds `old`. Of a link, only the link goes.
pub fn delete_scenario(path: &Path, old: &[u8]) -> Result<Saved, Error> {
    let delete = || match read_up_to(File::open(path), limits::FILE_BYTES)? == old {
        true => fs::remove_file(path).map(|()| Saved::OnDisk),
        false => Ok(Saved::Overtaken),
    };
    in_turn(&links_followed(path), delete)?.map_err(|error| Error::writing(path, &error))
}

/// Waits for the other programs that save in this file's folder.
fn in_turn<T>(real: &Path, work: impl Fn() -> T) -> Result<T, Error> {
    let (lock, start) = (real.with_file_name(LOCK), Instant::now());
    loop {
        match hidden::uninterrupted(|| under_lock(&lock, &work)) {
            Ok(done) => return Ok(done),
            Err(error) if start.elapsed() > LONGEST_WAIT => return Err(Error::writing(&lock, &error)),
            Err(_) => std::thread::sleep(PAUSE),
        }
    }
}

/// Fails if the lock is not to be had just now.
fn under_lock<T>(path: &Path, work: impl FnOnce() -> T) -> io::Result<T> {
    let file =
        File::create_new(path).or_else(|_| File::options().write(true).open(path)).or_else(|_| File::open(path))?;
    // On a disk without locks, the recheck alone has to serve.
    let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    // Each holder deletes the file, so a lock on one that has lost its name keeps nobody out.
    let held = Handle::from_file(file)?;
    if is_taken || held != Handle::from_path(path)? {
        return Err(io::ErrorKind::ResourceBusy.into());
    }
    let result = work();
    let _ = fs::remove_file(path);
    Ok(result)
}

fn swap(staged: &Path, real: &Path, old: Option<&[u8]>) -> io::Result<Saved> {
    let Some(old) = old else {
        return match place_new(staged, real) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Ok(Saved::Overtaken),
            placed => placed.map(|()| Saved::OnDisk),
        };
    };
    // A rename would get past a file's being read-only.
    let mode = match File::options().append(true).open(real) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Saved::Overtaken),
        opened => opened?.metadata()?.permissions(),
    };
    if mode.readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // Some disks have no modes to set.
    let _ = fs::set_permissions(staged, mode);
    if read_up_to(File::open(real), limits::FILE_BYTES)? != old {
        return Ok(Saved::Overtaken);
    }
    fs::rename(staged, real).map(|()| Saved::OnDisk)
}
