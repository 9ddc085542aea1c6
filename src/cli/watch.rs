//! `--watch`: does a job again for whatever has been saved.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, SystemTime};

use notify::{Event, RecursiveMode, Watcher};

use super::console::{Console, Exit, Printout};
use super::inputs::{self, Input};
use crate::digest::digest;
use crate::disk::Disk;
use crate::error::Error;
use crate::files::Files;
use crate::limits;
use crate::words::msg;

/// An editor's save can be several writes and a rename.
const SETTLING: Duration = Duration::from_millis(40);
/// Network drives send no events, so files are also looked at this often.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// Changes with every save. The bytes count too, since some disks keep time in whole seconds.
type Stamp = Option<([Option<SystemTime>; 2], u64)>;

fn stamp(path: &Path) -> Stamp {
    let about = path.metadata().ok()?;
    let bytes = Disk.read(path, limits::FILE_BYTES).ok()?;
    Some(([about.modified().ok(), about.created().ok()], digest(bytes)))
}

/// `needs` gives the other files that an input's pictures are made from.
pub fn watch(
    console: &Console,
    paths: &[PathBuf],
    collect: impl Fn() -> Result<Vec<Input>, Error>,
    needs: impl Fn(&Input) -> Vec<PathBuf>,
    job: impl Fn(&[Input]) -> Exit,
) -> Result<Exit, Error> {
    if paths.iter().any(|path| inputs::is_stream(path)) {
        return Err(msg!("watch-stdin").into());
    }
    let (wake, events) = mpsc::channel();
    let waker = wake.clone();
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        if event.is_ok_and(|event| !event.kind.is_access()) {
            let _ = waker.send(());
        }
    });
    let mut seen = BTreeMap::<PathBuf, Vec<(PathBuf, Stamp)>>::new();
    let mut refusal = String::new();
    loop {
        let (mut inputs, complaints) = match collect() {
            Ok(inputs) => (inputs, String::new()),
            Err(error) if seen.is_empty() => return Err(error),
            Err(error) => (Vec::new(), console.refusal(&error).complaints),
        };
        if std::mem::replace(&mut refusal, complaints.clone()) != complaints {
            console.print(&Printout { complaints, ..Printout::default() });
        }
        inputs.retain(|input| {
            let is_same = |files: &Vec<(PathBuf, Stamp)>| files.iter().all(|(path, old)| stamp(path) == *old);
            let is_new = !seen.get(&input.path).is_some_and(is_same);
            if is_new {
                let own = (input.path.clone(), stamp(&input.path));
                let others = needs(input).into_iter().map(|path| (path.clone(), stamp(&path)));
                seen.insert(input.path.clone(), others.chain([own]).collect());
            }
            is_new
        });
        // Folders are watched, not files, since many editors save by renaming a new file over the old.
        // They are named anew each time, since one may have been deleted and made again.
        let files = seen.values().flatten().map(|(path, _)| path).chain(paths);
        let folders: BTreeSet<&Path> = files.flat_map(|path| path.ancestors().take(2)).collect();
        for folder in folders.into_iter().map(|folder| Path::new(".").join(folder)).filter(|folder| folder.is_dir()) {
            let _ = watcher.as_mut().map(|watcher| watcher.watch(&folder, RecursiveMode::NonRecursive));
        }
        if !inputs.is_empty() {
            job(&inputs);
            let complaints = console.lang().sentence(&msg!("watching")) + "\n";
            console.print(&Printout { complaints, ..Printout::default() });
        }
        let _ = events.recv_timeout(LONGEST_WAIT);
        std::thread::sleep(SETTLING);
        while events.try_recv().is_ok() {}
    }
}
