//! What a referee should know about a replay besides its verdict.

use crate::replay::{History, PlayedTurn, course};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Aim, Cell, Judge, Reading, Readings};
use crate::scenario::Script;

/// An army entered with no more pieces than this is more likely a part of one.
const HANDFUL: usize = 12;

/// The readings, each changed alone, under which the scenario is legal up to and including `turn`.
pub fn allowing_readings(script: &Script, history: &History, turn: usize) -> Vec<(Reading, Readings)> {
    // One allowance for all the tries, so that a remark costs no more search than the replay did.
    let mut work = Work::default();
    // What went before the last reset has no bearing.
    let is_reset = |played: &&PlayedTurn| played.reset.is_some() && (!played.is_what_if || played.number == turn);
    let first = history.turns[..turn].iter().rfind(is_reset).map_or(1, |played| played.number);
    let mut is_legal = |judge: &Judge| {
        let mut game = history.before(script, 0);
        course::leading_to(script, Some(turn))
            .skip_while(|slot| slot.number < first)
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

/// How many pieces the loser was entered with, if a win by annihilation looks like an excerpt taken for a whole game.
pub fn annihilated_handful(script: &Script, turn: usize, record: &TurnRecord) -> Option<usize> {
    let loser = record.victory.as_ref().filter(|victory| victory.siege.is_none())?.side.enemy();
    let reset = script.turns[..turn].iter().rev().find_map(|turn| turn.reset.as_deref());
    let entered = reset.iter().map(|reset| reset.pieces.iter().filter(|(_, colour)| colour.side() == loser).count());
    let most = entered.fold(script.position.pieces_of(loser).count(), usize::max);
    (most <= HANDFUL && !script.is_from_camps && !script.is_said_to_be_whole).then_some(most)
}

/// A cell outside the file's window that a move crossed, though nobody has said what stands there.
pub fn unseen_cell(script: &Script, turn: &PlayedTurn) -> Option<Cell> {
    let window = script.window?;
    turn.record.walks().flat_map(|walk| &walk.cells).copied().find(|&cell| !window.contains(cell))
}
