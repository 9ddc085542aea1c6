//! Programs that work for us, such as Typst. None outlives a run that is interrupted.

use std::collections::BTreeSet;
use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError};

fn running() -> MutexGuard<'static, BTreeSet<u32>> {
    static RUNNING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// In a process group of its own, which the terminal's Ctrl-C does not reach. On Windows it reaches all who share the console.
pub fn apart(command: &mut Command) -> &mut Command {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    command
}

/// Starts a program, which `finish` must wait for.
///
/// It is we who end it on a signal. That takes along whatever it has started, and its death is not taken for a failure.
pub fn run<T>(command: &mut Command, finish: impl FnOnce(Child) -> io::Result<T>) -> io::Result<T> {
    let mut groups = running();
    let child = apart(command).spawn()?;
    let group = child.id();
    groups.insert(group);
    drop(groups);
    let result = finish(child);
    running().remove(&group);
    result
}

/// Kills them all, and lets no other start while `end` ends the process.
pub fn kill_all(end: impl FnOnce()) {
    let _groups = running();
    #[cfg(unix)]
    for group in _groups.iter() {
        let _ = nix::sys::signal::killpg(nix::unistd::Pid::from_raw(group.cast_signed()), nix::sys::signal::SIGKILL);
    }
    end();
}
