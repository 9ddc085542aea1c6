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
    let before: BTreeMap<Address, &PlayedTurn> =
        old.turns.iter().filter_map(|was| Some((shift.of(was.slot.address)?, was))).collect();
    // Of a turn that was not reached, there is no telling what it used to do.
    let is_news = |slot: &Slot, ram: &Ram| {
        let was = before.get(&slot.address).filter(|_| slot.turn.orders.rams.is_none() && Some(slot.address) != chosen);
        was.is_some_and(|was| was.record.strike.rams.iter().all(|old| old.aim != ram.aim))
    };
    let first = new.turns.iter().find(|turn| turn.record.strike.rams.iter().any(|ram| is_news(&turn.slot, ram)));
    let Some(first) = first.map(|turn| turn.slot.address) else { return Ok(Vec::new()) };
    let (judge, mut work, mut edits) = (Judge::new(new.readings), Work::default(), Vec::new());
    let hold = |slot: &Slot, start: &Game| {
        let orders = Some(&slot.turn.orders).filter(|orders| slot.address >= first && orders.rams.is_none())?;
        let fired = start.clone().play(slot.side, orders, &judge, &mut work).ok()?.strike.rams;
        let is_asked = |ram: &&Ram| !is_news(slot, ram) || !ram.stood_in(&start.position, slot.side);
        let asked: Vec<Aim> = fired.iter().filter(is_asked).map(|ram| ram.aim).collect();
        let orders = Orders {
            rams: Some(Choice::Listed(Some(asked).filter(|asked| asked.len() < fired.len())?)),
            ..orders.clone()
        };
        edits.push((key_of(slot.address, &["rams"]), Edit::Set(print::turn(slot.side, &orders)["rams"].clone())));
        Some(orders)
    };
    Replay::play(new.scenario, hold)?;
    Ok(edits)
}
