//! By default any line of nine strikes, even a wall that merely stands there. An edit must not set one off unasked.

use crate::replay::course::{self, Slot};
use crate::replay::{History, Replay};
use crate::rules::kills::work::Work;
use crate::rules::turn::ram::Ram;
use crate::rules::turn::record::{Orders, TurnRecord};
use crate::rules::turn::strike::Choice;
use crate::rules::{Aim, Game, Judge};
use crate::scenario::write::draft::key_of;
use crate::scenario::write::edit::{Edit, Key};
use crate::scenario::write::print;
use crate::scenario::{Problem, Turn};

/// Names the Rams of each turn in which a wall would now fire by default, all in one pass over the game.
///
/// `fired_before` gives the Rams that a turn fired before the edit, if that is known.
pub fn held<'a>(
    new: &Replay,
    fired_before: impl Fn(usize) -> Option<&'a [Ram]>,
) -> Result<Vec<(Vec<Key<'static>>, Edit)>, Problem> {
    let (script, history) = (&new.scenario.script, &new.history);
    let is_news = |number: usize, ram: &Ram| {
        script.turns[number - 1].orders.rams.is_none()
            && fired_before(number).is_some_and(|old| old.iter().all(|old| old.aim != ram.aim))
    };
    let first = history.turns.iter().find(|turn| turn.record.strike.rams.iter().any(|ram| is_news(turn.number, ram)));
    let Some(first) = first.map(|turn| turn.number) else { return Ok(Vec::new()) };
    let (judge, mut work, mut edits) = (Judge::new(history.readings), Work::default(), Vec::new());
    let hold = |slot: Slot, game: &Game| {
        let mut start = (slot.number >= first && slot.turn.orders.rams.is_none()).then(|| game.clone())?;
        course::restart(&mut start, slot.turn.reset.as_deref());
        let TurnRecord { strike, .. } = slot.play(&mut start.clone(), &judge, &mut work).ok()?;
        let is_asked = |ram: &&Ram| !is_news(slot.number, ram) || !ram.stood_in(&start.position, slot.side);
        let asked: Vec<Aim> = strike.rams.iter().filter(is_asked).map(|ram| ram.aim).collect();
        let rams = Some(Choice::Listed(Some(asked).filter(|asked| asked.len() < strike.rams.len())?));
        let orders = Orders { rams, ..slot.turn.orders.clone() };
        edits.push((key_of(slot.number, &["rams"]), Edit::Set(print::turn(slot.side, &orders)["rams"].clone())));
        Some(Turn { orders, ..slot.turn.clone() })
    };
    History::play_amended(script, history.readings, hold)?;
    Ok(edits)
}
