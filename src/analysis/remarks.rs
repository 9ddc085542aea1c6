//! What a referee should know about a replay besides its verdict.

use crate::replay::{History, PlayedTurn, course};
use crate::rules::kills::work::Work;
use crate::rules::{Aim, Judge, Reading, Readings};
use crate::scenario::Script;

/// The readings, each changed alone, under which the scenario is legal up to and including `turn`.
pub fn allowing_readings(script: &Script, history: &History, turn: usize) -> Vec<(Reading, Readings)> {
    // One allowance for all the tries, so that a remark costs no more search than the replay did.
    let mut work = Work::default();
    let mut is_legal = |judge: &Judge| {
        let mut game = history.before(script, 0);
        course::leading_to(script, Some(turn))
            .all(|slot| slot.play(&mut game, judge, &mut work).is_ok_and(|record| record.foul.is_none()))
    };
    let own_judge = Judge::new(history.readings);
    is_legal(&own_judge);
    Reading::ALL
        .into_iter()
        .flat_map(|reading| history.readings.rivals(reading).map(move |rival| (reading, rival)))
        .filter(|&(_, rival)| !own_judge.agrees_with(rival) && is_legal(&Judge::new(rival)))
        .collect()
}

/// The Rams that fired by default although no piece of theirs moved in a turn that had moves.
pub fn standing_rams(script: &Script, turn: &PlayedTurn) -> Vec<Aim> {
    let record = &turn.record;
    if script.turns[turn.number - 1].orders.rams.is_some() || record.moves.is_empty() {
        return Vec::new();
    }
    let standing = record.strike.rams.iter().filter(|ram| !record.walks().any(|walk| ram.body.contains(&walk.end())));
    standing.map(|ram| ram.aim).collect()
}
