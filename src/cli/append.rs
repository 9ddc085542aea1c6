//! `plan --append`, which changes the file that it has read.

use super::inputs::Input;
use super::output::{Saved, save_scenario};
use super::question::refused;
use crate::analysis::dispute::Photo;
use crate::analysis::plan::proposal::Proposal;
use crate::analysis::question;
use crate::editor::edit::tree;
use crate::error::Error;
use crate::replay::{Node, Place, Replay};
use crate::rules::table::cell;
use crate::scenario::notation::diagram;
use crate::scenario::write::draft::Draft;
use crate::scenario::write::print;
use crate::scenario::{Address, Scenario, yaml};
use crate::wording::remarks;
use crate::words::{Message, msg, phrases};

/// What forbids any turn to be added, and is best said before a search.
pub fn check(input: &Input, replay: &Replay, turn: Option<Address>) -> Result<(), Message> {
    if !input.is_regular_file() {
        return Err(msg!("append-needs-file"));
    }
    let node = question::subject(replay, turn).map_err(|refusal| refused(refusal, replay.script()))?;
    // Only the players can decide to go on from a table that a foul has left.
    let is_foul = node.played.is_some_and(|played| !played.has_known_end() || played.has_unexpected_foul());
    if is_foul { Err(msg!("append-after-foul")) } else { Ok(()) }
}

/// The file with the turn added after `node`, once it has been replayed just as `check` will replay it; and what to say.
/// The `photo` of its end is written too.
pub fn extended(
    input: &Input,
    node: Node,
    proposal: &Proposal,
    photo: Option<&Photo>,
) -> Result<(Vec<u8>, Vec<Message>), Error> {
    let mut draft = Draft::new(node.replay.script().source.clone())?;
    let mut written = print::turn(proposal.record.side, &proposal.orders);
    if let Some(Photo { position: photo, unsure }) = photo {
        // A list of pieces would be read as showing what the first position shows.
        written["reach"] = if photo.window() == proposal.end.window() {
            print::armies(&proposal.end)
        } else {
            let shown = photo.window().unwrap_or(photo.board().range());
            diagram::write_window(photo, shown, |_, text| text.to_owned()).into()
        };
        if let Some(cells) = unsure.as_ref().filter(|cells| !cells.is_empty()) {
            written["unsure"] = cell::ranges(cells).into();
        }
    }
    let (turn, _) = tree::play(&mut draft, node, Place::After, written)?;
    let bytes = draft.source().bytes_to_save().to_vec();
    let longer =
        Scenario::from_bytes(&input.path, &bytes).map_err(|error| msg!("append-illegal", reason = error.0.message))?;
    let replay = longer.replay()?;
    match replay.nearest(turn).stop() {
        None if replay.nearest(turn).end().position == proposal.end => {
            let done = msg!("append-done", path = input.name(), turn = turn);
            let notes = [Some(done), remarks::higher_roll(replay.nearest(turn)), draft.source().recoding()];
            Ok((bytes, notes.into_iter().flatten().collect()))
        }
        Some(foul) if replay.readings == node.replay.readings => {
            Err(msg!("append-illegal", reason = phrases::violation(&foul.violation)).into())
        }
        _ => Err(msg!("append-differs").into()),
    }
}

/// Refuses if the file has been saved since it was read, which a long search leaves time for.
pub fn save(input: &Input, scenario: &Scenario, bytes: &[u8]) -> Result<(), Error> {
    let old = input.bytes().ok();
    let is_as_read = |old: &Vec<u8>| yaml::decode(old).is_ok_and(|now| now.text() == scenario.script.source.text());
    match old.filter(is_as_read).map(|old| save_scenario(&input.path, Some(&old), bytes)).transpose()? {
        Some(Saved::OnDisk) => Ok(()),
        _ => Err(msg!("append-overtaken", path = input.name()).into()),
    }
}
