//! `--watch`: renders again whatever has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::{Event, RecursiveMode, Watcher};

use super::Outcome;
use super::console::{Answer, Console, Exit};
use super::inputs::{self, Input};
use crate::scenario::read_bytes;
use crate::words::msg;
use crate::{Error, Scenario};

/// An editor's save can be several writes and a rename.
const SETTLING: Duration = Duration::from_millis(40);
/// Network drives send no events, so files are also looked at this often.
const LONGEST_WAIT: Duration = Duration::from_secs(1);

/// What a picture is made from: the scenario's bytes and its theme file's, where they can be read.
type Sources = [Option<Vec<u8>>; 2];

pub fn watch(
    console: &Console,
    paths: &[PathBuf],
    collect: impl Fn() -> Result<Vec<Input>, Error>,
    theme_file: impl Fn(&Scenario) -> Option<PathBuf>,
    render: impl Fn(&[Input]) -> Exit,
) -> Outcome {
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
    let (mut seen, mut watched) = (BTreeMap::<PathBuf, Sources>::new(), BTreeSet::new());
    let mut refusal = String::new();
    loop {
        let (mut inputs, complaints) = match collect() {
            Ok(inputs) => (inputs, String::new()),
            Err(error) if seen.is_empty() => return Err(error),
            Err(error) => (Vec::new(), console.refusal(&error).complaints),
        };
        if std::mem::replace(&mut refusal, complaints.clone()) != complaints {
            console.print(&Answer { complaints, ..Answer::default() });
        }
        inputs.retain(|input| {
            let bytes = input.bytes().ok();
            let theme = bytes.as_ref().and_then(|bytes| theme_file(&Scenario::from_bytes(&input.path, bytes).ok()?));
            // Folders are watched, not files, since many editors save by renaming a new file over the old.
            for folder in
                theme.iter().chain([&input.path]).map(|path| Path::new(".").join(path.parent().unwrap_or(path)))
            {
                if let (Ok(watcher), true) = (&mut watcher, watched.insert(folder.clone())) {
                    let _ = watcher.watch(&folder, RecursiveMode::NonRecursive);
                }
            }
            let sources = [bytes, theme.and_then(|path| read_bytes(&path, std::fs::File::open(&path)).ok())];
            seen.insert(input.path.clone(), sources.clone()) != Some(sources)
        });
        if !inputs.is_empty() {
            render(&inputs);
            console
                .print(&Answer { complaints: console.lang().sentence(&msg!("watching")) + "\n", ..Answer::default() });
        }
        let _ = events.recv_timeout(LONGEST_WAIT);
        std::thread::sleep(SETTLING);
        while events.try_recv().is_ok() {}
    }
}
