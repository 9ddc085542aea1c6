//! By default any line of nine strikes, even a wall that merely stands there. An edit may set one off in other turns.

use std::collections::BTreeMap;

use super::shift::Shift;
use crate::replay::course::Slot;
use crate::replay::{PlayedTurn, Replay};
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::Orders;
use crate::rules::turn::strike::Choice;
use crate::rules::{Aim, Game, Judge};
use crate::scenario::write::draft::key_of;
use crate::scenario::write::edit::{Edit, Key};
use crate::scenario::write::print;
use crate::scenario::{Address, Problem};

/// What would hold the walls that now fire by default, all found in one pass. Turn `chosen` fires what its user chose.
pub fn holds(
    old: &Replay,
    new: &Replay,
    shift: Shift,
    chosen: Option<Address>,
) -> Result<Vec<(Vec<Key<'static>>, Edit)>, Problem> {
    if new.turns.iter().all(|turn| turn.record.strike.rams.is_empty()) {
        return Ok(Vec::new());
    }
    let before: BTreeMap<Address, &PlayedTurn> =
        old.turns.iter().filter_map(|was| Some((shift.of(was.slot.address)?, was))).collect();
    let is_newly_set_off = |slot: &Slot, ram: &Ram| {
        // Of a turn that was not reached, there is no telling what it used to do.
        let Some(was) = before.get(&slot.address) else { return false };
        let fires_by_default =
            slot.turn.orders.rams.is_none() && !slot.turn.is_known_by_tables() && Some(slot.address) != chosen;
        fires_by_default && was.record.strike.rams.iter().all(|old| old.aim != ram.aim)
    };
    let sets_one_off = |turn: &&PlayedTurn| turn.record.strike.rams.iter().any(|ram| is_newly_set_off(&turn.slot, ram));
    let Some(first) = new.turns.iter().find(sets_one_off) else { return Ok(Vec::new()) };

    let judge = Judge::new(new.readings);
    let mut work = Work::default();
    let mut edits = Vec::new();
    // Holding a wall changes the game for the turns after it, so each is judged with the earlier ones held.
    new.amended(|slot: &Slot, start: &Game| {
        let orders = &slot.turn.orders;
        if slot.address < first.slot.address || orders.rams.is_some() {
            return None;
        }
        let fired = start.clone().play(slot.side, orders, &judge, &mut work).ok()?.strike.rams;
        let is_wall = |ram: &Ram| is_newly_set_off(slot, ram) && ram.stood_in(&start.position, slot.side);
        let meant: Vec<Aim> = fired.iter().filter(|ram| !is_wall(ram)).map(|ram| ram.aim).collect();
        if meant.len() == fired.len() {
            return None;
        }
        let held = Orders { rams: Some(Choice::Listed(meant)), ..orders.clone() };
        edits.push((key_of(slot.address, &["rams"]), Edit::Set(print::turn(slot.side, &held)["rams"].clone())));
        Some(held)
    })?;
    Ok(edits)
}
