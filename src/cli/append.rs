//! `plan --append`, which changes the file that it has read.

use super::inputs::Input;
use super::output::{Saved, save_scenario};
use crate::analysis::plan::advice::Proposal;
use crate::error::Error;
use crate::replay::Replay;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print;
use crate::scenario::{Scenario, yaml};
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
    let mut draft = Draft::new(script.source.clone())?;
    draft.push(&key_of(0, &["turns"]), print::turn(proposal.record.side, &proposal.orders))?;
    let (bytes, _) = yaml::encode(draft.source());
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

/// Refuses if the file has been saved since it was read, which a long search leaves time for.
pub fn save(input: &Input, scenario: &Scenario, bytes: &[u8]) -> Result<(), Error> {
    match save_scenario(&input.path, Some(&yaml::encode(&scenario.script.source).0), bytes)? {
        Saved::OnDisk => Ok(()),
        Saved::Overtaken => Err(msg!("append-overtaken", path = input.name()).into()),
    }
}
