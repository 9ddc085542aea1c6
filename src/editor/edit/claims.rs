//! Writes a claim under `expect`, when the author asks for that.

use super::tables;
use crate::replay::{Node, PlayedTurn};
use crate::rules::Cell;
use crate::rules::table::cell;
use crate::rules::turn::contour;
use crate::scenario::Claim;
use crate::scenario::write::draft::{Draft, key_of};
use crate::scenario::write::print;
use crate::words::{Message, msg};

/// An exercise then asks for the author's own victims.
pub fn name_victims(draft: &mut Draft, node: Node) -> Result<(), Message> {
    draft.set(&key_of(node.address(), &["expect", "removed"]), cell::ranges(&removed_in(node)?).into())
}

/// An exercise then asks only for as many victims.
pub fn count_victims(draft: &mut Draft, node: Node) -> Result<(), Message> {
    draft.set(&key_of(node.address(), &["expect", "removed"]), removed_in(node)?.len().into())
}

fn removed_in(node: Node) -> Result<Vec<Cell>, Message> {
    Ok(node.record().ok_or_else(|| msg!("editor-needs-turn"))?.strike.removed())
}

/// Makes a claim true. An `illegal` whose turn has become legal has no true value, and goes.
pub fn update(draft: &mut Draft, node: Node, key: &str) -> Result<(), Message> {
    let missing = || msg!("editor-no-such-item");
    let PlayedTurn { slot, record, .. } = node.played.ok_or_else(missing)?;
    let end = node.end().position;
    let board = end.board();
    if key == "reach" && slot.turn.is_known_by_tables() {
        // Only its own list of victims can be at odds with such a turn's tables.
        return draft.put(&key_of(slot.address, &["remove"]), None);
    }
    if key == "reach" {
        let table = slot.turn.reach.as_ref().ok_or_else(missing)?;
        return tables::write_table(draft, &key_of(slot.address, &["reach"]), &table.on(board), &end);
    }
    let (_, claim) = slot.turn.claims.iter().find(|(_, claim)| claim.key() == key).ok_or_else(missing)?;
    let path = key_of(slot.address, &["expect", key]);
    let strike = &record.strike;
    let removed = strike.removed();
    match claim {
        Claim::Steps(_) => draft.set(&path, record.steps().into()),
        Claim::RemovedCount(_) => draft.set(&path, removed.len().into()),
        Claim::Removed(_) if !removed.is_empty() => draft.set_cells(&path, &removed, board, board),
        Claim::Spared(_) if !strike.spared.is_empty() => draft.set_cells(&path, &strike.spared, board, board),
        Claim::Rams(_) if !strike.rams.is_empty() => {
            draft.set(&path, strike.rams.iter().map(|ram| print::aim(ram.aim)).collect())
        }
        Claim::Removed(_) | Claim::Spared(_) | Claim::Rams(_) => draft.set(&path, "none".into()),
        Claim::Winner(_) => {
            draft.set(&path, record.victory.as_ref().map_or("none", |victory| victory.side.id()).into())
        }
        Claim::Position(_) => draft.set(&path, print::armies(&end)),
        Claim::Illegal(_) => draft.put(&path, record.foul.as_ref().map(|foul| foul.violation.rule().id().into())),
        Claim::Contour(states) => {
            for &(side, was_closed) in states {
                if contour::is_closed(&end, side) != was_closed {
                    let state = if was_closed { "open" } else { "closed" };
                    draft.set(&key_of(slot.address, &["expect", key, side.id()]), state.into())?;
                }
            }
            Ok(())
        }
    }
}
