//! The file in which a game against the computer begins.

use crate::analysis::player::level::Level;
use crate::editor::edit::tree;
use crate::error::Error;
use crate::replay::{Node, Place};
use crate::rules::turn::record::Orders;
use crate::scenario::write::print::{self, mapping};
use crate::scenario::write::setting;
use crate::words::msg;

/// It starts from the position shown: after that turn, or before one in which nothing has happened yet.
pub fn from(node: Node, level: Level) -> Result<String, Error> {
    let place = if node.played.is_some_and(|played| played.is_blank()) { Place::Instead } else { Place::After };
    if place == Place::After && node.played.is_some_and(|played| !played.has_known_end()) {
        return Err(msg!("game-after-foul").into());
    }
    let to_move = node.to_move(place);
    let position = &to_move.game.position;
    let first_turn = tree::blank(node.replay, &to_move.game, to_move.side, Orders::default())?;
    if let Some((side, _)) = position.army_sizes().iter().find(|&(_, &count)| count == 0) {
        return Err(msg!("game-needs-pieces", side = side).into());
    }
    let script = node.replay.script();
    let title = msg!("game-title", level = level as usize);
    let mut keys = vec![("title", setting::in_each_language(|lang| lang.heading(&title)))];
    keys.extend(setting::keys(position, script.readings));
    if script.is_from_camps && *position == script.position {
        keys.retain(|&(key, _)| key != "position");
    }
    keys.push(("turns", vec![first_turn].into()));
    Ok(print::block(&mapping(keys), 0) + "\n")
}
