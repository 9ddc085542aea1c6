//! `--append`: the one case in which a file that was read is changed.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::inputs::Input;
use super::output::Staging;
use crate::analysis::advice::proposal::Proposal;
use crate::error::Error;
use crate::replay::Replay;
use crate::scenario::Scenario;
use crate::scenario::write::append::with_turn;
use crate::words::{Message, msg, phrases};

/// What forbids any turn to be added, and is best said before a search.
pub fn check(input: &Input, replay: &Replay, turn: Option<usize>) -> Result<(), Message> {
    if !input.is_regular_file() {
        Err(msg!("append-needs-file"))
    } else if replay.history.stop().is_some() {
        Err(msg!("append-after-foul"))
    } else if turn.is_some_and(|turn| turn != replay.history.turns.len()) {
        Err(msg!("append-not-last"))
    } else {
        Ok(())
    }
}

/// The file with the turn added, once it has been replayed just as `check` will replay it.
pub fn extended(input: &Input, scenario: &Scenario, proposal: &Proposal) -> Result<Vec<u8>, Error> {
    let script = &scenario.script;
    let bytes = with_turn(script, proposal.record.side, &proposal.orders)
        .map_err(|problem| Error::at(&scenario.name, &script.source, problem))?;
    let longer = Scenario::from_bytes(&input.path, &bytes)?;
    let history = longer.replay()?.history;
    let has_own_readings = history.readings == script.readings.or_defaults();
    match history.stop() {
        None if history.end.position == proposal.end => Ok(bytes),
        Some((_, foul)) if has_own_readings => {
            Err(msg!("append-illegal", reason = phrases::violation(&foul.violation)).into())
        }
        _ => Err(msg!("append-differs").into()),
    }
}

/// Replaces a file whole or not at all, through any link, and keeps its mode.
///
/// [`Staging::commit`] refuses to replace an input, so the staged file is moved here.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let failed = |error: io::Error| Error::writing(path, &error);
    let real = path.canonicalize().map_err(failed)?;
    // A rename would get past a file's being read-only.
    let mode = File::options().append(true).open(&real).and_then(|file| file.metadata()).map_err(failed)?.permissions();
    let mut staging = Staging::beside(&real)?;
    let staged = staging.path_for(&real);
    File::create(&staged).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all())).map_err(failed)?;
    // Some disks have no modes to set.
    let _ = fs::set_permissions(&staged, mode);
    fs::rename(&staged, &real).map_err(failed)
}
