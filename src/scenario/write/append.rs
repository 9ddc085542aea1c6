//! Adds a turn at the end of a game.

use super::edit::{Edit, Key, edited};
use super::print;
use crate::rules::Side;
use crate::rules::turn::record::Orders;
use crate::scenario::{Problem, Script};

/// The file's new bytes.
pub fn with_turn(script: &Script, side: Side, orders: &Orders) -> Result<Vec<u8>, Problem> {
    let (turns, turn) = (Key::Name("turns"), print::turn(side, orders));
    match script.turns.len() {
        0 => edited(&script.source, &[turns], &Edit::Set(vec![turn].into())),
        count => edited(&script.source, &[turns, Key::Item(count)], &Edit::Insert(turn)),
    }
}
