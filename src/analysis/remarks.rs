//! What a referee should know about a replay besides its verdict.

use std::collections::BTreeSet;

use super::plan::budget::WorkBudget;
use super::unseen::{self, Doubt, Unseen};
use super::{between, dispute};
use crate::replay::course::{self, Slot};
use crate::replay::{Fate, Node, PlayedTurn, Replay};
use crate::rules::kills::work::Work;
use crate::rules::turn::record::{Foul, TurnRecord};
use crate::rules::{Aim, Cell, Judge, Reading, Readings, Side, Violation};
use crate::scenario::{Address, Script};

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
            let Some(table) = slot.only_table(&game.position) else {
                return game
                    .play(slot.side, &slot.turn.orders, judge, &mut work)
                    .is_ok_and(|record| record.foul.is_none());
            };
            let Some(record) = between::find(&game, slot, &table, judge) else { return false };
            slot.finish(&mut game, &record);
            record.foul.is_none()
        })
    };
    // This play is only to learn which readings the turns ask the judge about. No other can help.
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
    if turn.orders().rams.is_some() || record.moves.is_empty() {
        return Vec::new();
    }
    let standing = record.strike.rams.iter().filter(|ram| !record.walks().any(|walk| ram.body.contains(&walk.end())));
    standing.map(|ram| ram.aim).collect()
}

/// How many pieces the loser was entered with, if a win by annihilation looks like an excerpt taken for a whole game.
pub fn annihilated_handful(script: &Script, slot: &Slot, record: &TurnRecord) -> Option<usize> {
    let loser = record.victory.as_ref().filter(|victory| victory.siege.is_none())?.side.enemy();
    handful(script, slot, loser)
}

/// The same for the mover, if the number of its pieces has changed, as it may in an excerpt.
pub fn miscounted_handful(script: &Script, slot: &Slot, record: &TurnRecord) -> Option<usize> {
    let is_miscounted = matches!(record.foul.as_ref()?.violation, Violation::ArmyChanged { .. });
    handful(script, slot, record.side).filter(|_| is_miscounted && !script.position.is_fragment())
}

fn handful(script: &Script, slot: &Slot, side: Side) -> Option<usize> {
    let mut most = script.position.pieces_of(side).count();
    if let Some(reset) = slot.last_reset {
        most = most.max(reset.pieces.iter().filter(|(_, colour)| colour.side() == side).count());
    }
    (most <= HANDFUL && !script.is_from_camps && !script.is_said_to_be_whole).then_some(most)
}

/// What a turn takes for empty, though nobody saw it. Doubts that nothing in sight points to are left to a dispute.
pub fn unseen_cells(node: Node) -> Unseen {
    let Some(played) = node.played else { return Unseen::default() };
    if played.slot.last_reset.is_none() && node.replay.script().window.is_none() && !played.ends_in_a_leap() {
        return Unseen::default();
    }
    let start = node.start().position;
    let table = played.slot.turn.table_after(&start, played.slot.side);
    let judge = Judge::new(node.replay.readings);
    let mut unseen = unseen::of_turn(&start, &played.orders(), &played.record, table.as_ref(), &judge);
    unseen.dismiss(Doubt::Edge);
    unseen
}

/// The turn is known by its tables, and is not proven to be either legal or illegal.
pub fn is_open(node: Node) -> bool {
    let Some(played) = node.played.filter(|played| played.ends_in_a_leap()) else { return false };
    let Some(foul) = &played.record.foul else { return true };
    let turns_on_a_doubt = || {
        let ruling = dispute::about(node.replay.script(), Some(node.address()), WorkBudget::default());
        ruling.is_ok_and(|ruling| ruling.by_default().is_in_doubt(&played.slot, foul))
    };
    unseen_cells(node).behind(&foul.violation).is_some() || (!unchecked_cells(node).is_empty() && turns_on_a_doubt())
}

/// The turn surely breaks a rule, and its file does not expect that.
pub fn is_surprising_foul(node: Node) -> bool {
    node.played.is_some_and(PlayedTurn::has_unexpected_foul) && !is_open(node)
}

/// The doubtful cells of the tables that an answer about the turn rests on.
pub fn unchecked_cells(node: Node) -> BTreeSet<Cell> {
    node.tables_behind().into_iter().flat_map(Node::doubts).collect()
}

/// The fouls that were played on, on the way to a turn. Those that may be none are left out.
pub fn fouls_before<'a>(node: Node<'a>) -> impl Iterator<Item = (&'a Slot<'a>, &'a Foul)> {
    let is_before = move |turn: &&PlayedTurn| turn.fate == Fate::PlayedOn && turn.slot.address.leads_to(node.address());
    let is_sure = move |turn: &&PlayedTurn| !is_open(node.replay.node(turn));
    node.replay.turns.iter().filter(is_before).filter(is_sure).filter_map(|turn| Some((&turn.slot, turn.foul()?)))
}

/// A turn that takes more steps than were rolled for the turn that it replaces.
pub struct HigherRoll {
    pub steps: usize,
    pub replaced_budget: usize,
}

/// The first turn of a variation may need one, if it has no roll of its own.
pub fn higher_roll(node: Node) -> Option<HigherRoll> {
    let played = node.played.filter(|played| played.slot.opens.is_some() && played.slot.turn.orders.roll.is_none())?;
    let replaced = node.replay.find(node.address().parent().parent())?.record()?;
    let steps = played.record.steps();
    // A budget of 0 is that of an impossible roll.
    (replaced.budget > 0 && replaced.budget < steps).then_some(HigherRoll { steps, replaced_budget: replaced.budget })
}

/// The first turn of the first variation, which an answer about the main line leaves out.
pub fn first_variation(script: &Script) -> Option<Address> {
    let number = script.turns.iter().position(|turn| !turn.variations.is_empty())? + 1;
    Some(Address::MAIN.child(number).child(1).child(1))
}
