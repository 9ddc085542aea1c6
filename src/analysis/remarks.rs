//! What a referee should know about a replay besides its verdict.

use crate::replay::course::{self, Slot};
use crate::replay::{Node, PlayedTurn, Replay};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::TurnRecord;
use crate::rules::{Aim, Cell, Judge, Reading, Readings};
use crate::scenario::{Address, Script};
use crate::words::{Message, msg};

/// An army entered with no more pieces than this is more likely a part of one.
const HANDFUL: usize = 12;

/// The readings, each changed alone, under which the scenario is legal up to and including `turn`.
pub fn allowing_readings(replay: &Replay, turn: Address) -> Vec<(Reading, Readings)> {
    // One allowance for all the tries, so that a remark costs no more search than the replay did.
    let mut work = Work::default();
    // What went before the last reset has no bearing.
    let way = course::leading_to(replay.script(), Some(turn));
    let way = &way[way.iter().rposition(|slot| slot.reset.is_some()).unwrap_or(0)..];
    let mut is_legal = |judge: &Judge| {
        let mut game = replay.opening().start();
        way.iter().all(|slot| {
            slot.begin(&mut game);
            game.play(slot.side, &slot.turn.orders, judge, &mut work).is_ok_and(|record| record.foul.is_none())
        })
    };
    let own_judge = Judge::new(replay.readings);
    is_legal(&own_judge);
    Reading::ALL
        .into_iter()
        .flat_map(|reading| replay.readings.rivals(reading).map(move |rival| (reading, rival)))
        .filter(|&(_, rival)| !own_judge.agrees_with(rival) && is_legal(&Judge::new(rival)))
        .collect()
}

/// The Rams that fired by default although no piece of theirs moved in a turn that had moves.
pub fn standing_rams(turn: &PlayedTurn) -> Vec<Aim> {
    let record = &turn.record;
    if turn.slot.turn.orders.rams.is_some() || record.moves.is_empty() {
        return Vec::new();
    }
    let standing = record.strike.rams.iter().filter(|ram| !record.walks().any(|walk| ram.body.contains(&walk.end())));
    standing.map(|ram| ram.aim).collect()
}

/// How many pieces the loser was entered with, if a win by annihilation looks like an excerpt taken for a whole game.
pub fn annihilated_handful(script: &Script, slot: &Slot, record: &TurnRecord) -> Option<usize> {
    let loser = record.victory.as_ref().filter(|victory| victory.siege.is_none())?.side.enemy();
    let entered =
        slot.last_reset.iter().map(|reset| reset.pieces.iter().filter(|(_, colour)| colour.side() == loser).count());
    let most = entered.fold(script.position.pieces_of(loser).count(), usize::max);
    (most <= HANDFUL && !script.is_from_camps && !script.is_said_to_be_whole).then_some(most)
}

/// A cell outside the file's window that a move crossed, though nobody has said what stands there.
pub fn unseen_cell(script: &Script, turn: &PlayedTurn) -> Option<Cell> {
    let window = script.window?;
    turn.record.walks().flat_map(|walk| &walk.cells).copied().find(|&cell| !window.contains(cell))
}

/// A variation's turn that has no roll may take more steps than were rolled for the turn that it replaces.
pub fn other_roll(node: Node) -> Option<Message> {
    let played = node.played.filter(|played| played.slot.opens.is_some() && played.slot.turn.orders.roll.is_none())?;
    let (steps, budget) = (played.record.steps(), node.replay.find(node.address().parent().parent())?.record()?.budget);
    (1..steps).contains(&budget).then(|| msg!("note-other-roll", steps = msg!("steps", steps = steps), budget = budget))
}

/// For an answer about the whole game, which is the main line.
pub fn skipped_variations(script: &Script) -> Option<Message> {
    let number = script.turns.iter().position(|turn| !turn.variations.is_empty())? + 1;
    Some(msg!("variations-skipped", turn = Address::from_iter([number, 1, 1])))
}
