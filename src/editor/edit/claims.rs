//! Writes a claim under `expect`, when the author asks for that.

use serde_yaml::Value as Data;

use super::after;
use crate::replay::Node;
use crate::rules::table::cell;
use crate::rules::turn::contour;
use crate::rules::{Cell, Side};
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

/// An `illegal` whose turn has become legal has no true value, and goes.
pub fn update(draft: &mut Draft, node: Node, key: &str) -> Result<(), Message> {
    if let Some(table) = node.played.and_then(|played| played.slot.turn.reach.as_ref()).filter(|_| key == "reach") {
        let end = node.end().position;
        return after::write(draft, node, &table.on(end.board()), &end);
    }
    let claims = node.played.iter().flat_map(|played| &played.slot.turn.claims);
    let claim = claims.map(|(_, claim)| claim).find(|claim| claim.key() == key);
    let (claim, record) = claim.zip(node.record()).ok_or_else(|| msg!("editor-no-such-item"))?;
    let (path, end, strike) = (key_of(node.address(), &["expect", key]), node.end().position, &record.strike);
    let (board, removed) = (end.board(), strike.removed());
    let value: Data = match claim {
        Claim::Steps(_) => record.steps().into(),
        Claim::RemovedCount(_) => removed.len().into(),
        Claim::Removed(_) if !removed.is_empty() => return draft.set_cells(&path, &removed, board, board),
        Claim::Spared(_) if !strike.spared.is_empty() => return draft.set_cells(&path, &strike.spared, board, board),
        Claim::Rams(_) if !strike.rams.is_empty() => strike.rams.iter().map(|ram| print::aim(ram.aim)).collect(),
        Claim::Removed(_) | Claim::Spared(_) | Claim::Rams(_) => "none".into(),
        Claim::Winner(_) => record.victory.as_ref().map_or("none", |victory| victory.side.id()).into(),
        Claim::Position(_) => print::armies(&end),
        Claim::Illegal(_) => {
            return draft.put(&path, record.foul.as_ref().map(|foul| foul.violation.rule().id().into()));
        }
        Claim::Contour(states) => {
            let mut wrong = states.iter().filter(|&&(side, is_closed)| contour::is_closed(&end, side) != is_closed);
            return wrong.try_for_each(|&(side, was_closed): &(Side, bool)| {
                draft.set(
                    &key_of(node.address(), &["expect", key, side.id()]),
                    if was_closed { "open" } else { "closed" }.into(),
                )
            });
        }
    };
    draft.set(&path, value)
}
