//! What a referee should know about a replay besides its verdict.

use crate::replay::{History, PlayedTurn};
use crate::rules::ram::Aim;
use crate::rules::work::Work;
use crate::rules::{Judge, Reading, Readings};
use crate::scenario::Script;

/// The readings, each changed alone, under which the scenario is legal up to and including `turn`.
pub fn allowing_readings(script: &Script, history: &History, turn: usize) -> Vec<(Reading, Readings)> {
    let orders = || {
        script.turns[..turn]
            .iter()
            .zip(1..)
            .filter(|&(other, number)| !other.is_what_if || number == turn)
            .map(|(turn, _)| &turn.orders)
    };
    // One allowance for all the tries, so that a remark costs no more search than the replay did.
    let mut work = Work::default();
    let mut is_legal = |judge: &Judge| {
        let mut game = history.before(script, 0);
        orders().all(|orders| game.play(orders, judge, &mut work).is_ok_and(|record| record.foul.is_none()))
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
